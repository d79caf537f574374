// The player's language. It is in each page's address, so caches keep a page for each, and the device remembers it.
import { isKept } from "../offline/keep.js";
import { DEVICE, read, write } from "../progress/storage.js";
import { language } from "./words.js";

const CHOSEN = `${DEVICE}language`;

/** @type {(address: string, lang?: string) => string} a link to another page, which keeps the language */
export function inLanguage(address, lang = language) {
  const url = new URL(address, location.href);
  if (lang !== "en") url.searchParams.set("lang", lang);
  return url.pathname + url.search + url.hash;
}

/** Remembers the language that the address names, or else leaves for the one that is remembered. It reports whether it left. */
export function followLanguage() {
  const menu = document.querySelectorAll(".languages a");
  for (const link of menu) link.addEventListener("click", () => Object.assign(link, { hash: location.hash }));
  const chosen = read(CHOSEN) ?? "en";
  if (new URLSearchParams(location.search).has("lang")) {
    // With no network, a page may have come in the only language that was kept.
    if (menu.length > 0 && !isKept && chosen !== language) write(CHOSEN, language);
    return false;
  }
  if (menu.length === 0 || chosen === "en") return false;
  location.replace(inLanguage(location.href, chosen));
  return true;
}
