// A review on the table: the graph, and for the move that is chosen there its position and what the coach makes of it.
import { message } from "../words.js";
import { Graph } from "./graph.js";
import { chanceOf, percentOf } from "./plan.js";

/** @import { Judgement, Review } from "../../coach/types.js" */
/** @import { Game, Message } from "../../fairdeal.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Action } from "../panel.js" */

/** @type {(review: Review) => Message} for one that found no win from any point */
export const withoutWin = ({ lost_from_start }) => message(lost_from_start ? "review.lost_from_start" : "review.no_win_found");

/** @type {(before: Game, judgement: Judgement, review: Review) => Message[]} only what is proven is called lost */
function commentOn(before, { index, kind, better, reason, lost_game, best_chance, win_chance, ...played }, review) {
  const args = { number: index + 1, move: before.messageFor(played.move) };
  if (kind === "bad_luck") return [message("review.bad_luck", args)];
  if (better && reason) {
    const outcome = lost_game ? ["review.fatal"] : index < (review.last_winnable ?? 0) ? ["review.unpunished"] : [];
    const mistake = message("review.mistake", { ...args, before: percentOf(best_chance), after: percentOf(win_chance) });
    const instead = better.slice(0, 1).map((move) => message("review.better", { better: before.messageFor(move) }));
    return [mistake, ...outcome.map((code) => message(code)), ...instead, ...(better.length > 0 && reason.code !== "reason.wins" ? [reason] : [])];
  }
  if (index !== review.losing_move?.index) return [message("review.move", args), chanceOf(win_chance, review.rough)];
  const doubt = message("review.doubtful", { ...args, better: before.messageFor(review.moves[0]) });
  return review.verdict === "unwinnable" ? [message("review.lost_somewhere"), doubt] : [doubt];
}

/** @type {(review: Review, won: boolean, marked: boolean) => Message[]} what there is to say of a game that no move lost */
function summaryOf(review, won, marked) {
  if (review.losing_move) return [];
  if (won) return marked ? [] : [message("review.no_mistakes")];
  return [review.last_winnable === null ? withoutWin(review) : message("review.nothing_lost", { count: review.moves.length })];
}

/** @type {(table: Controller, review: Review, goBack: (count: number) => void) => void} given a fair review of a move or more */
export function showReview({ session, viewer, words }, review, goBack) {
  const { judgements = [], last_winnable, losing_move } = review;
  const { won } = session.game;
  const marks = judgements.filter(({ kind }) => kind).map(({ index }) => index);
  const graph = new Graph(review, words, (index) => go(index));
  /** @type {(count: number) => Action[]} */
  const playFrom = (count) => (won || count === judgements.length ? [] : [[message("review.play_from", { number: count + 1 }), () => goBack(count)]]);
  /** @type {Action[]} */
  const watch = won || last_winnable === null ? [] : [[message("review.watch"), () => viewer.watch(session.at(last_winnable), review.moves, playFrom(last_winnable)), session.hidCards]];

  /** @param {number} index @param {Message[]} [summary] which is said in place of a comment on an unmarked move */
  function go(index, summary = []) {
    const [before, judgement] = [session.at(index), judgements[index]];
    const next = marks.find((mark) => mark > index) ?? marks.find((mark) => mark < index);
    /** @type {Action[]} */
    const onward = next === undefined ? [] : [[message("review.next_mark"), () => go(next)]];
    const text = [...summary, ...(summary.length === 0 || judgement.kind ? commentOn(before, judgement, review) : [])];
    graph.moveTo(index);
    viewer.show(before, text, [...watch, ...playFrom(index), ...onward], { move: judgement.move, blunder: judgement.kind === "mistake", figure: graph.element });
  }
  go(losing_move?.index ?? marks[0] ?? judgements.length - 1, summaryOf(review, won, marks.length > 0));
}
