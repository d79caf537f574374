// Code generated from locales/de/puzzles.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "cell": "Zeile {row}, Spalte {column}",
  "queens.region": "Gebiet {names}",
  "queens.row": "Zeile {names}",
  "queens.column": "Spalte {names}",
  "queens.last_cell": "In {units} ist nur noch ein Feld frei, also kommt die Dame auf {cell}.",
  "queens.blocking": "Eine Dame auf {cell} ließe in {units} kein Feld frei.",
  "queens.confined": "Alle freien Felder von {units} liegen in {within}. Ihre {count} Damen füllen {within}, also passt dort keine andere hin.",
  "queens.chain": "Eine Dame auf {cell} zwänge {forced}. Dann bliebe in {units} kein Feld frei.",
  "queens.forced": "die Dame von {units} auf {cell}",
  "queens.then_forced": "{before}, dann die von {units} auf {cell}",
  "queens.wrong": "Die Dame auf {cell} ist falsch: Mit ihr lässt sich das Brett nicht lösen.",
  "queens.clash": "Die Dame auf {cell} ist falsch: Sie berührt eine andere oder teilt mit ihr Zeile, Spalte oder Gebiet.",
  "queens.wrong_mark": "Die Markierung auf {cell} ist falsch: Dieses Feld lässt sich nicht ausschließen.",
  "queens.giveaway": "Ab hier hilft nur Ausprobieren. Um dir das zu ersparen: Eine Dame kommt auf {cell}.",
  "queens.all_blocking": "Eine Dame auf einem dieser Felder ließe in {units} kein Feld frei.",
  "mines.number": "{number} in {cell}",
  "mines.needs": {"one": "Die {clue} braucht {count} Mine", "other": "Die {clue} braucht {count} Minen"},
  "mines.needs_more": {"one": "Die {clue} braucht noch {count} Mine", "other": "Die {clue} braucht noch {count} Minen"},
  "mines.rest_safe": {"one": "ihr übriges verdecktes Nachbarfeld ist sicher", "other": "ihre übrigen verdeckten Nachbarfelder sind sicher"},
  "mines.satisfied": "Der {clue} fehlt keine Mine mehr, und {safe}.",
  "mines.all_mines": {"one": "{needs} und hat nur {count} verdecktes Nachbarfeld, also liegt dort eine.", "other": "{needs} und hat nur {count} verdeckte Nachbarfelder, also liegt auf jedem eine."},
  "mines.rest_mines": {"one": "{needs}, und die Felder, die sie mit der {other} teilt, fassen nur {shared}. Also ist ihr übriges verdecktes Nachbarfeld eine Mine.", "other": "{needs}, und die Felder, die sie mit der {other} teilt, fassen nur {shared}. Also sind ihre übrigen verdeckten Nachbarfelder Minen."},
  "mines.all_shared": "{needs}, und alle ihre verdeckten Nachbarfelder berühren die {other}. Mehr braucht diese Zahl nicht, und {safe}.",
  "mines.some_shared": "{needs} und hat abseits der {other} nur Platz für {own}. Also teilen sie sich {shared}; mehr braucht die zweite nicht, und {safe}.",
  "mines.all_flagged": "Alle Minen sind markiert, also sind alle verdeckten Felder sicher.",
  "mines.none_elsewhere": "{needs}, und weitere gibt es nicht. Also ist jedes verdeckte Feld sicher, das sie nicht berührt.",
  "mines.all_elsewhere": "{needs}, und insgesamt fehlen noch {left}. Damit bleibt eine Mine für jedes verdeckte Feld, das sie nicht berührt.",
  "mines.wrong_flag": "Die Flagge in {cell} ist falsch: Dort liegt keine Mine.",
  "mines.start": "Beginne in {cell}: Dort liegt keine Mine.",
  "mines.start_clear": "Beginne in {cell}: Dort und ringsum liegt keine Mine.",
  "mines.giveaway": "Keine Zahl, kein Zahlenpaar und auch nicht die Zahl der Minen entscheidet hier ein Feld. Damit du nicht raten musst: {cell} ist sicher."
};

export default data;
