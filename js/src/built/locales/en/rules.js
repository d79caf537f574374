// Code generated from locales/en/rules.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "rule.goal.foundations": "To win, send every card to the foundations, by suit from the ace up to the king.",
  "rule.goal.foundations_from_base": "To win, send every card to the foundations, by suit. Each starts at the rank of the card that was dealt there, and goes up, with the ace after the king. The last rank does not go on the first, on the piles either.",
  "rule.goal.runs": "A run from king to ace in one suit leaves the table. To win, make all {count} of them.",
  "rule.goal.waste": "Play an uncovered card onto the waste if it is one rank above or below the card there. To win, clear the table.",
  "rule.goal.pairs": "Remove two uncovered cards that add up to 13, or a king alone. The ace counts 1, the jack 11 and the queen 12. To win, clear the table.",
  "rule.build.other-colour": "On the piles, a card goes on one of the other colour that is one rank higher.",
  "rule.build.same-colour": "On the piles, a card goes on one of its own colour that is one rank higher.",
  "rule.build.same-suit": "On the piles, a card goes on one of its own suit that is one rank higher.",
  "rule.build.any-suit": "On the piles, a card goes on any that is one rank higher.",
  "rule.build.none": "No card may go on another in the piles.",
  "rule.up_or_down": "The card beneath may also be one rank lower.",
  "rule.wrap": "King and ace are one rank apart.",
  "rule.no_wrap": "King and ace are not neighbours.",
  "rule.move.card": "Cards move one at a time. A run may move as one if there is room to carry it card by card.",
  "rule.move.run": "A run moves together, and so does any top part of it.",
  "rule.move.suit-run": "Only a run in one suit moves together.",
  "rule.move.any": "Any face-up card may move, with all that lies on it.",
  "rule.space.any": "Any card may fill an empty pile.",
  "rule.space.king": "Only a king may fill an empty pile.",
  "rule.space.none": "An empty pile stays empty.",
  "rule.cells": {"one": "The free cell holds one card.", "other": "Each of the {count} free cells holds one card."},
  "rule.reserve.open": "Every card of the reserve can be played. Nothing goes back to it.",
  "rule.reserve.stacked": "The top card of the reserve can be played. Nothing goes back to it.",
  "rule.reserve.fills_spaces": "While it lasts, the reserve fills an empty pile by itself.",
  "rule.draw": {"one": "The stock turns one card at a time onto the waste.", "other": "The stock turns {count} cards at a time onto the waste."},
  "rule.waste_in_play": "The top card of the waste can be played.",
  "rule.stock_in_play": "The top cards of the stock and the waste can be used too.",
  "rule.passes": {"one": "You may go through the stock once.", "other": "You may go through the stock {count} times."},
  "rule.passes.unlimited": "You may go through the stock as often as you like.",
  "rule.deal": "The stock deals a card onto each pile, empty or not.",
  "rule.deal.not_over_spaces": "The stock deals a card onto each pile, but not while one is empty.",
  "rule.returns": "A card may come back from a foundation.",
  "rule.no_returns": "No card comes back from a foundation."
};

export default data;
