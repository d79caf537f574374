// Code generated from locales/de/rules.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "rule.goal.foundations": "Du gewinnst, wenn alle Karten auf den Zielstapeln liegen, nach Spielfarben vom Ass bis zum König.",
  "rule.goal.foundations_from_base": "Du gewinnst, wenn alle Karten nach Spielfarben auf den Zielstapeln liegen. Jeder beginnt mit dem Wert der dorthin gegebenen Karte und steigt auf; auf den König folgt das Ass. Auch in den Spalten schließt der letzte Wert nicht an den ersten an.",
  "rule.goal.runs": "Eine Folge vom König bis zum Ass in einer Spielfarbe verlässt den Tisch. Du gewinnst, wenn du alle {count} bildest.",
  "rule.goal.waste": "Lege eine freie Karte auf die Ablage, wenn ihr Wert um eins höher oder niedriger ist als der dort. Du gewinnst, wenn der Tisch leer ist.",
  "rule.goal.pairs": "Entferne zwei freie Karten, die zusammen 13 ergeben, oder einen König allein. Das Ass zählt 1, der Bube 11 und die Dame 12. Du gewinnst, wenn der Tisch leer ist.",
  "rule.build.other-colour": "In den Spalten kommt Rot auf Schwarz und Schwarz auf Rot, jeweils auf den nächsthöheren Wert.",
  "rule.build.same-colour": "In den Spalten kommt Rot auf Rot und Schwarz auf Schwarz, jeweils auf den nächsthöheren Wert.",
  "rule.build.same-suit": "In den Spalten kommt eine Karte auf die nächsthöhere ihrer Spielfarbe.",
  "rule.build.any-suit": "In den Spalten kommt eine Karte auf jede mit dem nächsthöheren Wert.",
  "rule.build.none": "In den Spalten darf keine Karte auf eine andere gelegt werden.",
  "rule.up_or_down": "Die Karte darunter darf auch um eins niedriger sein.",
  "rule.wrap": "König und Ass sind Nachbarn.",
  "rule.no_wrap": "König und Ass sind keine Nachbarn.",
  "rule.move.card": "Karten ziehen einzeln. Eine Folge darf auf einmal ziehen, wenn Platz ist, sie Karte für Karte umzulegen.",
  "rule.move.run": "Eine Folge zieht gemeinsam, ebenso jeder obere Teil davon.",
  "rule.move.suit-run": "Nur eine Folge in einer Spielfarbe zieht gemeinsam.",
  "rule.move.any": "Jede offene Karte darf ziehen, mit allem, was auf ihr liegt.",
  "rule.space.any": "Jede Karte darf in eine leere Spalte.",
  "rule.space.king": "Nur ein König darf in eine leere Spalte.",
  "rule.space.none": "Eine leere Spalte bleibt leer.",
  "rule.cells": {"one": "Die freie Zelle fasst eine Karte.", "other": "Jede der {count} freien Zellen fasst eine Karte."},
  "rule.reserve.open": "Jede Karte der Reserve ist spielbar. Nichts kommt dorthin zurück.",
  "rule.reserve.stacked": "Die oberste Karte der Reserve ist spielbar. Nichts kommt dorthin zurück.",
  "rule.reserve.fills_spaces": "Solange sie reicht, füllt die Reserve eine leere Spalte von selbst.",
  "rule.draw": {"one": "Vom Talon kommt jeweils eine Karte auf die Ablage.", "other": "Vom Talon kommen jeweils {count} Karten auf die Ablage."},
  "rule.waste_in_play": "Die oberste Karte der Ablage ist spielbar.",
  "rule.stock_in_play": "Auch die obersten Karten von Talon und Ablage sind spielbar.",
  "rule.passes": {"one": "Du darfst den Talon einmal durchgehen.", "other": "Du darfst den Talon {count}-mal durchgehen."},
  "rule.passes.unlimited": "Du darfst den Talon beliebig oft durchgehen.",
  "rule.deal": "Der Talon gibt eine Karte auf jede Spalte, auch auf leere.",
  "rule.deal.not_over_spaces": "Der Talon gibt eine Karte auf jede Spalte, aber nicht, solange eine leer ist.",
  "rule.returns": "Eine Karte darf von einem Zielstapel zurückkommen.",
  "rule.no_returns": "Keine Karte kommt von einem Zielstapel zurück."
};

export default data;
