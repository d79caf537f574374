// Code generated from locales/es/links.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "link.cut_short": "El enlace del reto está cortado. Pídelo otra vez y cópialo entero.",
  "link.not_a_win": "Las jugadas del reto no ganan este reparto con estas reglas.",
  "link.too_long": "Un reto no puede tener más de {most} jugadas.",
  "link.newer": "El reto viene de una versión más reciente. Recarga o actualiza la aplicación.",
  "link.unreadable": "Eso no es un enlace a una partida ({reason})."
};

export default data;
