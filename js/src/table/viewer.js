// Shows other positions than the player's own, for a review or a friend's win. The game waits meanwhile.
import { arrivalOf } from "./choices.js";
import { marksOf } from "./hand.js";
import { fromStart } from "./history.js";
import { message } from "./words.js";

/** @import { Game } from "../fairdeal.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Action } from "./panel.js" */
/** @import { Text } from "./words.js" */

const MILLISECONDS_A_MOVE = 900;

export class Viewer {
  isOpen = false;
  #table;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Controller} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Game} game
   * @param {Text} text
   * @param {Action[]} actions which Close follows
   * @param {{move?: string, blunder?: boolean, figure?: Element}} [more] a move to ring, which is about to be made, and a picture
   */
  show(game, text, actions, { move, blunder, figure } = {}) {
    const { board, panel, hand } = this.#table;
    clearTimeout(this.#timer);
    this.isOpen = true;
    hand.suggest(undefined);
    panel.showWin([]);
    board.show(game);
    if (move) board.mark(marksOf(board, move, blunder));
    panel.say(text, [...actions, [message("review.close"), () => this.#table.refresh()]], { figure });
    this.#table.lock();
  }

  /**
   * Plays a win, which can be paused and stepped through.
   * @param {Game} start
   * @param {string[]} line
   * @param {Action[]} [more] buttons to keep on show
   */
  watch(start, line, more = []) {
    const { board } = this.#table;
    /** @type {(count: number, playing: boolean) => void} count is of the moves to show as made */
    const go = (count, playing) => {
      const number = Math.max(Math.min(count, line.length), 1);
      const game = fromStart(start, [...start.history, ...line.slice(0, number - 1)]);
      const move = game.messageFor(line[number - 1]);
      game.play(line[number - 1]);
      const goesOn = playing && !game.won;
      this.show(game, message(game.won ? "review.last_step" : "review.step", { number, all: line.length, move }), [
        goesOn ? [message("review.pause"), () => go(number, false)] : [message("review.play"), () => go((number % line.length) + 1, true)],
        [message("review.back"), () => go(number - 1, false)],
        [message("review.next"), () => go(number + 1, false)],
        ...more,
      ]);
      const grip = arrivalOf(game, board.places);
      if (grip) board.mark([{ grip, kind: "from" }]);
      if (goesOn) this.#timer = setTimeout(() => go(number + 1, true), MILLISECONDS_A_MOVE);
    };
    go(1, true);
  }

  close() {
    clearTimeout(this.#timer);
    this.isOpen = false;
  }
}
