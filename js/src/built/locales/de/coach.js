// Code generated from locales/de/coach.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "reason.won": "Das Spiel ist gewonnen.",
  "reason.wins": {"one": "Dieser Zug gewinnt das Spiel.", "other": "Diese {count} Züge gewinnen das Spiel, ganz ohne Glück."},
  "reason.lost": "Alle Karten sind bekannt, und kein Weg führt zum Sieg.",
  "reason.stuck": "Kein Zug bringt eine neue Karte zum Vorschein oder gewinnt: Das Spiel ist verloren.",
  "reason.none_found": "Es wurde kein Weg zu einer neuen Karte oder zum Sieg gefunden, aber es kann einen geben.",
  "reason.look": "Sieh erst den Talon durch, bevor du einen Zug wählst. Seine Karten kommen wieder.",
  "reason.safe_then_look": "Lege {card:card} auf den Zielstapel; das kann nicht schaden. Sieh dann weiter den Talon durch.",
  "reason.only_draw": "Keine Karte ist spielbar, also ziehe vom Talon.",
  "reason.wait_and_draw": "Ziehe vom Talon. Kein Zug würde deine Chance jetzt verbessern.",
  "reason.waste_then_draw": "Spiele {card:card} von der Ablage, solange es geht, und ziehe dann vom Talon.",
  "reason.tidy_then_draw": {"one": "Bewege {card:card}, um für die nächste Karte besser zu stehen. Ziehe dann vom Talon.", "other": "Mach {count} Züge, zuerst mit {card:card}, um für die nächste Karte besser zu stehen. Ziehe dann vom Talon."},
  "reason.deal": "Kein Zug würde die Spalten verbessern, also gib vom Talon.",
  "reason.tidy_then_deal": {"one": "Bewege {card:card}, solange es geht, denn das Geben verdeckt die Spalten. Gib dann.", "other": "Ordne die Spalten in {count} Zügen, zuerst mit {card:card}, denn das Geben verdeckt sie. Gib dann."},
  "reason.finish_then_deal": "Vollende eine Folge vom König bis zum Ass, solange es geht, und gib dann.",
  "reason.fill_then_deal": "Solange eine Spalte leer ist, wird nicht gegeben. Ordne die Spalten, lass keine leer und gib dann.",
  "reason.turn_up": "Bewege {card:card}, um in Spalte {pile} eine Karte aufzudecken.",
  "reason.turn_up_deepest": "Bewege {card:card}, um in der Spalte mit den meisten verdeckten Karten eine aufzudecken.",
  "reason.turn_up_last": "Bewege {card:card}, um die letzte verdeckte Karte von Spalte {pile} aufzudecken.",
  "reason.finish_run": "Bewege {card:card}, um eine Folge vom König bis zum Ass zu vollenden und eine Karte aufzudecken.",
  "reason.reserve": "Spiele {card:card} aus der Reserve, um die Karte darunter zu sehen.",
  "reason.refill": "Bewege {card:card}, damit die Reserve die Spalte füllt und eine neue Karte zeigt.",
  "reason.discard_to_show": {"one": "Spiele {card:card}, um eine Karte aufzudecken.", "other": "Spiele {count} Karten nacheinander, zuerst {card:card}, um eine Karte aufzudecken."},
  "reason.discard_then_draw": {"one": "Spiele {card:card} und ziehe dann vom Talon.", "other": "Spiele {count} Karten nacheinander, zuerst {card:card}, und ziehe dann vom Talon."},
  "reason.remove_to_show": "Entferne {cards:card}; so kommt eine neue Karte zum Vorschein.",
  "reason.remove_then_draw": "Entferne {cards:card} und ziehe dann vom Talon.",
  "reason.prepared": "{aim} {how}",
  "reason.remove_many_to_show": "Entferne {count} Karten, zuerst {card:card}, um eine neue Karte zum Vorschein zu bringen.",
  "reason.remove_many_then_draw": "Entferne {count} Karten, zuerst {card:card}, und ziehe dann vom Talon.",
  "reason.play_on": "Das Spiel ist nicht zu gewinnen, wie die unbekannten Karten auch liegen. Eine davon kannst du noch aufdecken.",
  "how.space": "Räume dafür zuerst Spalte {pile}.",
  "how.host_from_stock": "Spiele dafür zuerst {host:card} aus dem Talon.",
  "how.host_from_foundation": "Hol dafür zuerst {host:card} vom Zielstapel zurück.",
  "how.host": "Bring dafür zuerst {host:card} ans Ende einer Spalte.",
  "how.foundation": "Bau zuerst den Zielstapel bis dorthin auf.",
  "how.uncover": "Räume zuerst die Karten darauf weg.",
  "how.others": {"one": "Davor kommt ein anderer Zug.", "other": "Davor kommen {count} andere Züge."}
};

export default data;
