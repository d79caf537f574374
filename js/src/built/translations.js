// Code generated from locales/. DO NOT EDIT.

/** @type {Record<string, (() => Promise<{default: import("../engine/types.js").Catalogue}>) | undefined>} */
export default {
  de: () => import("./locales/de.js"),
  es: () => import("./locales/es.js"),
  ja: () => import("./locales/ja.js"),
};
