// Code generated from locales/en/coach.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "reason.won": "The game is won.",
  "reason.wins": {"one": "This move wins the game.", "other": "These {count} moves win the game, with no luck needed."},
  "reason.lost": "Every card is known, and no way of playing them wins.",
  "reason.stuck": "No moves can bring a new card into view or win, so the game is lost.",
  "reason.none_found": "No way was found to bring a new card into view or to win, though there may be one.",
  "reason.look": "Look through the stock before you choose a move. Its cards will come round again.",
  "reason.safe_then_look": "Send {card:card} to its foundation, which can do no harm. Then go on looking through the stock.",
  "reason.only_draw": "No card can be played, so draw.",
  "reason.wait_and_draw": "Draw. No move now would improve your chance.",
  "reason.waste_then_draw": "Play {card:card} from the waste before it is covered, then draw.",
  "reason.tidy_then_draw": {"one": "Move {card:card}, to be better placed for the next card. Then draw.", "other": "Make {count} moves, starting with {card:card}, to be better placed for the next card. Then draw."},
  "reason.deal": "No move would leave the piles any better, so deal.",
  "reason.tidy_then_deal": {"one": "Move {card:card} while you can, since the deal will cover the piles. Then deal.", "other": "Tidy the piles in {count} moves, starting with {card:card}, since the deal will cover them. Then deal."},
  "reason.finish_then_deal": "Finish a run from king to ace while you can, then deal.",
  "reason.fill_then_deal": "The stock cannot deal while a pile is empty. Leave the piles tidy and none empty, then deal.",
  "reason.turn_up": "Move {card:card}, to turn up a card in pile {pile}.",
  "reason.turn_up_deepest": "Move {card:card}, to turn up a card in the deepest pile.",
  "reason.turn_up_last": "Move {card:card}, to turn up the last face-down card of pile {pile}.",
  "reason.finish_run": "Move {card:card}, to finish a run from king to ace and turn up a card.",
  "reason.reserve": "Play {card:card} from the reserve, to see the card beneath it.",
  "reason.refill": "Move {card:card}, so that the reserve fills its pile and shows a new card.",
  "reason.discard_to_show": {"one": "Play {card:card}, to turn up a card.", "other": "Play {count} cards in a row, starting with {card:card}, to turn up a card."},
  "reason.discard_then_draw": {"one": "Play {card:card}, then draw.", "other": "Play {count} cards in a row, starting with {card:card}, then draw."},
  "reason.remove_to_show": "Remove {cards:card}, which brings a new card into view.",
  "reason.remove_then_draw": "Remove {cards:card}, then draw.",
  "reason.prepared": "{aim} {how}",
  "reason.remove_many_to_show": "Remove {count} cards, starting with {card:card}, to bring a new card into view.",
  "reason.remove_many_then_draw": "Remove {count} cards, starting with {card:card}, then draw.",
  "reason.play_on": "The game cannot be won, however the unseen cards lie. You can still bring one more into view.",
  "how.space": "First empty pile {pile}, to give it somewhere to go.",
  "how.host_from_stock": "First play {host:card} from the stock, to give it somewhere to go.",
  "how.host_from_foundation": "First take {host:card} back from its foundation, to give it somewhere to go.",
  "how.host": "First get {host:card} to the top of a pile, to give it somewhere to go.",
  "how.foundation": "First build its foundation up to it.",
  "how.uncover": "First clear the cards that lie on it.",
  "how.others": {"one": "One other move comes first.", "other": "{count} other moves come first."}
};

export default data;
