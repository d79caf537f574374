// The review of a game: it shows the move that lost it, and plays the win from just before.
import { arrivalOf } from "./choices.js";
import { marksOf } from "./hand.js";
import { fromStart } from "./history.js";
import { words } from "./words.js";

/** @import { Review } from "../coach/types.js" */
/** @import { Game } from "../fairdeal.js" */
/** @import { Board } from "./board.js" */
/** @import { Action, Panel } from "./panel.js" */

const MILLISECONDS_A_MOVE = 900;

/** @type {(review: Review) => string} for one that found no win from any point */
export const withoutWin = ({ lost_from_start }) => words(lost_from_start ? "review.lost_from_start" : "review.no_win_found");

/** @type {(before: Game, review: Review) => string} only what is proven is called lost */
function findingOf(before, { losing_move, moves, verdict }) {
  if (!losing_move) return words("review.nothing_lost", { count: moves.length });
  const args = { number: losing_move.index + 1, move: before.describe(losing_move.move), better: before.describe(moves[0]) };
  if (losing_move.certain) return words("review.lost_by", args);
  return [...(verdict === "unwinnable" ? [words("review.lost_somewhere")] : []), words("review.doubtful", args)].join(" ");
}

export class ReviewPlayer {
  #board;
  #panel;
  #before;
  #line;
  #leave;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Board} board
   * @param {Panel} panel
   * @param {Game} before the game at its last winnable point
   * @param {Review} review
   * @param {Action[]} leave the ways out
   */
  constructor(board, panel, before, review, leave) {
    this.#board = board;
    this.#panel = panel;
    this.#before = before;
    this.#line = review.moves;
    this.#leave = leave;
    board.show(before);
    if (review.losing_move) board.mark(marksOf(board, review.losing_move.move, true));
    panel.say(findingOf(before, review), [[words("review.watch"), () => this.#go(1, true)], ...leave]);
  }

  /** @param {number} count of the win's moves to show as made @param {boolean} playing */
  #go(count, playing) {
    this.stop();
    const [line, board] = [this.#line, this.#board];
    const shown = Math.max(Math.min(count, line.length), 1);
    const game = fromStart(this.#before, [...this.#before.history, ...line.slice(0, shown - 1)]);
    const move = game.describe(line[shown - 1]);
    game.play(line[shown - 1]);
    board.show(game);
    const grip = arrivalOf(game, board.places);
    if (grip) board.mark([{ grip, kind: "from" }]);
    if (playing && !game.won) this.#timer = setTimeout(() => this.#go(shown + 1, true), MILLISECONDS_A_MOVE);
    this.#panel.say(words(game.won ? "review.last_step" : "review.step", { number: shown, all: line.length, move }), [
      this.#timer ? [words("review.pause"), () => this.#go(shown, false)] : [words("review.play"), () => this.#go((shown % line.length) + 1, true)],
      [words("review.back"), () => this.#go(shown - 1, false)],
      [words("review.next"), () => this.#go(shown + 1, false)],
      ...this.#leave,
    ]);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
