// Code generated from locales/en/tutor.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "coach.hint": "Try {move}.",
  "coach.play": "Play it",
  "coach.lost": "This game can no longer be won.",
  "coach.undecided": "The coach cannot tell whether the game can still be won.",
  "coach.no_win_found": "The coach found no win from here, but there may be one.",
  "coach.no_need": "There is no need: this game can still be won.",
  "coach.rewound": {"one": "Took back {count} move. The game can be won from here.", "other": "Took back {count} moves. The game can be won from here."},
  "coach.peek": "Show me a win",
  "coach.taken_back": {"one": "Took back {count} move.", "other": "Took back {count} moves."},
  "review.lost_from_start": "No move was to blame: this deal cannot be won under these rules.",
  "review.no_win_found": "The coach found no win from any point of this game, but has not proven that there was none.",
  "review.nothing_lost": {"one": "Nothing is lost: this game can still be won, in {count} move.", "other": "Nothing is lost: this game can still be won, in {count} moves."},
  "review.lost_somewhere": "The game is lost, though it is not certain where.",
  "review.doubtful": "After move {number}, {move}, the coach finds no win, but there may be one. Instead: {better}.",
  "review.play_from": "Play from move {number}",
  "review.watch": "Watch the win",
  "review.progress": "Going over the game: move {number} of {all}…",
  "review.graph": "Your chance of winning, move by move",
  "review.key_mistake": "mistake",
  "review.key_bad_luck": "bad luck",
  "review.key_rough": "chances are rough",
  "review.no_mistakes": "The coach saw no mistake.",
  "review.move": "Move {number}: {move}.",
  "review.mistake": "Move {number}, {move}, was a mistake: your chance fell from {before}% to {after}%.",
  "review.fatal": "It lost the game.",
  "review.unpunished": "The game could still be won.",
  "review.better": "Instead: {better}.",
  "review.bad_luck": "Move {number}, {move}, lost the game, but that was bad luck: no move in sight was clearly better.",
  "review.next_mark": "Next mark",
  "advice.step": "Step {number} of {all}: {move}.",
  "advice.wins": {"one": "That wins the game.", "other": "That starts a win of {count} moves."},
  "advice.chance": "Chance of winning: {percent}%.",
  "advice.rough_chance": "Rough chance of winning: {percent}%.",
  "advice.draw_until": "draw until {card:card} is on top",
  "advice.draws": "draw {count} times"
};

export default data;
