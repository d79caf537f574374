// Moves that the coach has given, which the table shows one by one for as long as the player keeps to them.
import { message } from "../words.js";

/** @import { Advice } from "../../coach/types.js" */
/** @import { Game, Message } from "../../fairdeal.js" */

/** @param {Game} game */
const keyOf = (game) => JSON.stringify(game.position);

/** @param {number} chance only what is sure is 0 or 100 */
export const percentOf = (chance) => (chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance);

/** @type {(chance: number, rough?: boolean) => Message} */
export const chanceOf = (chance, rough) => message(rough ? "advice.rough_chance" : "advice.chance", { percent: percentOf(chance) });

/** @param {Message} reason its count of the moves that come first is left out, since the steps are counted in another way */
function aimOf(reason) {
  const { aim, how } = /** @type {Record<string, Message | undefined>} */ (reason.args);
  return aim && how?.code === "how.others" ? aim : reason;
}

export class Plan {
  #moves;
  /** The position before each move. */
  #keys;
  /** The index at which each step begins. Draws in a row are one step, since a plan may go through the stock several times. */
  #starts;

  /** @param {Game} game @param {string[]} moves @param {Advice} [advice] none, for a win that was found with every card in sight */
  constructor(game, moves, advice) {
    const ahead = game.clone();
    this.#moves = moves;
    this.#keys = moves.map((move) => {
      const key = keyOf(ahead);
      ahead.play(move);
      return key;
    });
    this.#starts = [...moves.keys()].filter((i) => moves[i] !== "draw" || moves[i - 1] !== "draw");
    this.advice = advice;
    this.peeks = !advice && game.view.unseen.length > 0;
    this.wins = !advice || advice.reason.code === "reason.wins";
  }

  /** Returns what is left of the step that a game is at, if it is on the plan. @param {Game} game */
  stepAt(game) {
    const [index, { advice }] = [this.#keys.lastIndexOf(keyOf(game)), this];
    if (index < 0) return undefined;
    if (this.wins || !advice) {
      const move = this.#moves[index];
      return { moves: [move], follows: false, text: [message("coach.hint", { move: game.messageFor(move) }), message("advice.wins", { count: this.#moves.length - index })] };
    }
    const [number, all] = [this.#starts.findLastIndex((start) => start <= index) + 1, this.#starts.length];
    const moves = this.#moves.slice(index, this.#starts[number]);
    const step = message(all > 1 ? "advice.step" : "coach.hint", { number, all, move: nameOf(game, moves, this.#moves[index + moves.length]) });
    // The reason for a lone draw has said all that there is.
    return { moves, follows: index > 0, text: [aimOf(advice.reason), ...(String(this.#moves) === "draw" ? [] : [step]), chanceOf(advice.win_chance, advice.rough)] };
  }
}

/** @type {(game: Game, moves: string[], next?: string) => Message} a move, or some draws. Only a plan's last move shows a new card. */
function nameOf(game, moves, next) {
  if (moves.length === 1) return game.messageFor(moves[0]);
  if (!next?.startsWith("w-")) return message("advice.draws", { count: moves.length });
  const ahead = game.clone();
  ahead.replay(moves);
  return message("advice.draw_until", { card: String(ahead.waste.at(-1)) });
}
