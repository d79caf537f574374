// Code generated from locales/de/tutor.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "coach.hint": "Vorschlag: {move}.",
  "coach.play": "Ausführen",
  "coach.lost": "Dieses Spiel ist nicht mehr zu gewinnen.",
  "coach.undecided": "Der Trainer kann nicht sagen, ob das Spiel noch zu gewinnen ist.",
  "coach.no_win_found": "Der Trainer hat von hier keinen Sieg gefunden, aber es kann einen geben.",
  "coach.no_need": "Nicht nötig: Dieses Spiel ist noch zu gewinnen.",
  "coach.rewound": {"one": "{count} Zug zurückgenommen. Von hier ist das Spiel zu gewinnen.", "other": "{count} Züge zurückgenommen. Von hier ist das Spiel zu gewinnen."},
  "coach.peek": "Zeig mir einen Sieg",
  "coach.taken_back": {"one": "{count} Zug zurückgenommen.", "other": "{count} Züge zurückgenommen."},
  "review.lost_from_start": "Kein Zug war schuld: Dieses Blatt ist nach diesen Regeln nicht zu gewinnen.",
  "review.no_win_found": "Der Trainer hat an keiner Stelle dieses Spiels einen Sieg gefunden, aber nicht bewiesen, dass es keinen gab.",
  "review.nothing_lost": {"one": "Nichts ist verloren: Dieses Spiel ist noch in {count} Zug zu gewinnen.", "other": "Nichts ist verloren: Dieses Spiel ist noch in {count} Zügen zu gewinnen."},
  "review.lost_somewhere": "Das Spiel ist verloren, auch wenn nicht sicher ist, seit wann.",
  "review.doubtful": "Nach Zug {number}, {move}, findet der Trainer keinen Sieg, aber es kann einen geben. Stattdessen: {better}.",
  "review.play_from": "Ab Zug {number} spielen",
  "review.watch": "Den Sieg ansehen",
  "review.progress": "Das Spiel wird analysiert: Zug {number} von {all}…",
  "review.graph": "Deine Siegchance, Zug für Zug",
  "review.key_mistake": "Fehler",
  "review.key_bad_luck": "Pech",
  "review.key_rough": "Chancen grob geschätzt",
  "review.no_mistakes": "Der Trainer hat keinen Fehler gesehen.",
  "review.move": "Zug {number}: {move}.",
  "review.mistake": "Zug {number}, {move}, war ein Fehler: Deine Chance fiel von {before} % auf {after} %.",
  "review.fatal": "Er hat das Spiel gekostet.",
  "review.unpunished": "Das Spiel war trotzdem noch zu gewinnen.",
  "review.better": "Stattdessen: {better}.",
  "review.bad_luck": "Zug {number}, {move}, hat das Spiel gekostet, aber das war Pech: Kein sichtbarer Zug war klar besser.",
  "review.next_mark": "Nächste Marke",
  "advice.step": "Schritt {number} von {all}: {move}.",
  "advice.wins": {"one": "Damit ist das Spiel gewonnen.", "other": "So beginnt ein Sieg in {count} Zügen."},
  "advice.chance": "Siegchance: {percent} %.",
  "advice.rough_chance": "Grob geschätzte Siegchance: {percent} %.",
  "advice.draw_until": "vom Talon ziehen, bis {card:card} oben liegt",
  "advice.draws": "{count}-mal vom Talon ziehen"
};

export default data;
