// Code generated from locales/de/house.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "house.max_passes": "Talon",
  "house.max_passes.0": "übliche Durchgänge",
  "house.max_passes.count": {"one": "1 Durchgang", "other": "{count} Durchgänge"},
  "house.foundation_returns": "Zielstapel",
  "house.foundation_returns.true": "mit Rücknahme",
  "house.foundation_returns.false": "ohne Rücknahme",
  "house.free_cells": "Freie Zellen",
  "house.free_cells.count": {"one": "1 Zelle", "other": "{count} Zellen"},
  "house.space": "Leere Spalten",
  "house.space.any": "jede Karte in Lücken",
  "house.space.king": "Könige in Lücken",
  "house.space.none": "Lücken bleiben leer",
  "house.draw": "Gezogene Karten",
  "house.draw.count": "{count} ziehen",
  "house.deal_over_spaces": "Geben",
  "house.deal_over_spaces.true": "auch bei Lücken geben",
  "house.deal_over_spaces.false": "erst Lücken füllen",
  "house.wrap": "König und Ass",
  "house.wrap.true": "König und Ass benachbart",
  "house.wrap.false": "König und Ass getrennt",
  "house.build": "Anlegen",
  "house.build.other-colour": "Rot und Schwarz im Wechsel",
  "house.build.same-colour": "Rot auf Rot, Schwarz auf Schwarz",
  "house.build.same-suit": "auf dieselbe Spielfarbe",
  "house.build.any-suit": "auf jede Spielfarbe",
  "house.build.none": "kein Anlegen",
  "house.up_or_down": "Richtung",
  "house.up_or_down.true": "auf- oder absteigend",
  "house.up_or_down.false": "absteigend",
  "house.move": "Ziehen",
  "house.move.card": "einzelne Karten ziehen",
  "house.move.run": "Folgen ziehen",
  "house.move.suit-run": "Folgen einer Spielfarbe ziehen",
  "house.move.any": "jede Gruppe zieht",
  "house.reserve_fills_spaces": "Reserve",
  "house.reserve_fills_spaces.true": "Reserve füllt Lücken",
  "house.reserve_fills_spaces.false": "du füllst Lücken"
};

export default data;
