// Moves that the coach has given, which the table shows one by one for as long as the player keeps to them.
import { message } from "../words.js";

/** @import { Advice } from "../../coach/types.js" */
/** @import { Game } from "../../fairdeal.js" */

/** @param {Game} game */
const keyOf = (game) => JSON.stringify(game.position);

/** @param {number} chance only what is sure is 0 or 100 */
export const percentOf = (chance) => (chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance);

/** @type {(chance: number, rough?: boolean) => import("../../fairdeal.js").Message} */
export const chanceOf = (chance, rough) => message(rough ? "advice.rough_chance" : "advice.chance", { percent: percentOf(chance) });

export class Plan {
  #moves;
  /** The position before each move. */
  #keys;

  /** @param {Game} game @param {string[]} moves @param {Advice} [advice] none, for a win that was found with every card in sight */
  constructor(game, moves, advice) {
    const ahead = game.clone();
    this.#moves = moves;
    this.#keys = moves.map((move) => {
      const key = keyOf(ahead);
      ahead.play(move);
      return key;
    });
    this.advice = advice;
    this.peeks = !advice && game.view.unseen.length > 0;
    this.wins = !advice || advice.reason.code === "reason.wins";
  }

  /** @param {Game} game */
  stepAt(game) {
    const [index, all, { advice }] = [this.#keys.lastIndexOf(keyOf(game)), this.#moves.length, this];
    if (index < 0) return undefined;
    const move = this.#moves[index];
    const hint = message(all > 1 && !this.wins ? "advice.step" : "coach.hint", { number: index + 1, all, move: game.messageFor(move) });
    if (this.wins || !advice) return { move, follows: false, text: [hint, message("advice.wins", { count: all - index })] };
    // The reason for a draw has said all that there is.
    return { move, follows: index > 0, text: [advice.reason, ...(all === 1 && move === "draw" ? [] : [hint]), chanceOf(advice.win_chance, advice.rough)] };
  }
}
