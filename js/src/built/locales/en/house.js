// Code generated from locales/en/house.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "house.max_passes": "Stock",
  "house.max_passes.0": "usual passes",
  "house.max_passes.count": {"one": "1 pass", "other": "{count} passes"},
  "house.foundation_returns": "Foundations",
  "house.foundation_returns.true": "cards back",
  "house.foundation_returns.false": "no cards back",
  "house.free_cells": "Free cells",
  "house.free_cells.count": {"one": "1 cell", "other": "{count} cells"},
  "house.space": "Empty piles",
  "house.space.any": "any card in a space",
  "house.space.king": "kings in spaces",
  "house.space.none": "spaces stay empty",
  "house.draw": "Cards turned",
  "house.draw.count": {"one": "turn 1", "other": "turn {count}"},
  "house.deal_over_spaces": "Dealing",
  "house.deal_over_spaces.true": "deal over spaces",
  "house.deal_over_spaces.false": "fill spaces first",
  "house.wrap": "King and ace",
  "house.wrap.true": "ranks wrap",
  "house.wrap.false": "ranks do not wrap",
  "house.build": "Building",
  "house.build.other-colour": "on the other colour",
  "house.build.same-colour": "on the same colour",
  "house.build.same-suit": "on the same suit",
  "house.build.any-suit": "on any suit",
  "house.build.none": "no building",
  "house.up_or_down": "Direction",
  "house.up_or_down.true": "build up or down",
  "house.up_or_down.false": "build down",
  "house.move": "Moving",
  "house.move.card": "one card moves",
  "house.move.run": "runs move",
  "house.move.suit-run": "runs in suit move",
  "house.move.any": "any group moves",
  "house.reserve_fills_spaces": "Reserve",
  "house.reserve_fills_spaces.true": "reserve fills spaces",
  "house.reserve_fills_spaces.false": "you fill spaces"
};

export default data;
