// What a review that sees every card has found: the move that lost the game, and the win from just before.
import { message } from "./words.js";

/** @import { Review } from "../coach/types.js" */
/** @import { Game, Message } from "../fairdeal.js" */
/** @import { Action } from "./panel.js" */
/** @import { Viewer } from "./viewer.js" */

/** @type {(review: Review) => Message} for one that found no win from any point */
export const withoutWin = ({ lost_from_start }) => message(lost_from_start ? "review.lost_from_start" : "review.no_win_found");

/** @type {(before: Game, review: Review) => Message[]} only what is proven is called lost */
function findingOf(before, { losing_move, moves, verdict }) {
  if (!losing_move) return [message("review.nothing_lost", { count: moves.length })];
  const args = { number: losing_move.index + 1, move: before.messageFor(losing_move.move), better: before.messageFor(moves[0]) };
  if (losing_move.certain) return [message("review.lost_by", args)];
  return [...(verdict === "unwinnable" ? [message("review.lost_somewhere")] : []), message("review.doubtful", args)];
}

/** @type {(viewer: Viewer, before: Game, review: Review, more: Action[]) => void} given the game at its last winnable point */
export function showFinding(viewer, before, review, more) {
  const ringed = review.losing_move ? { move: review.losing_move.move, blunder: true } : undefined;
  viewer.show(before, findingOf(before, review), [[message("review.watch"), () => viewer.watch(before, review.moves, more)], ...more], ringed);
}
