// Code generated from locales/de/links.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "link.cut_short": "Der Link zur Herausforderung ist abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn ganz.",
  "link.not_a_win": "Die Züge der Herausforderung gewinnen dieses Blatt nach diesen Regeln nicht.",
  "link.too_long": "Eine Herausforderung fasst höchstens {most} Züge.",
  "link.newer": "Die Herausforderung stammt aus einer neueren Version. Lade neu oder aktualisiere die App.",
  "link.unreadable": "Das ist kein Link zu einem Spiel ({reason})."
};

export default data;
