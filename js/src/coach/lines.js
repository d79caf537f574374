// The wins that the coach knows, so that a player who follows one needs no search, and is never led in a circle.

/** @import { Game } from "../engine/game.js" */

/** A game takes some hundreds, at about 500 bytes each. */
const MAX_POSITIONS = 20_000;

/** @type {(game: Game) => string} where passes have no limit, a trip through the stock comes back to the same position */
const keyOf = (game) => JSON.stringify({ ...game.position, rules: game.rules, stock_passes: game.spec.max_passes === Infinity ? 0 : game.passes });

/**
 * Holds, for each position, a move and the number of moves left to the win. Each move leads to a position with
 * fewer left, and an entry only ever gives way to one with fewer still. So following them always ends in the win.
 */
export class Lines {
  /** @type {Map<string, {move: string, left: number}>} */
  #steps = new Map();

  /** @param {Game} game */
  next(game) {
    return this.#steps.get(keyOf(game))?.move;
  }

  /**
   * @param {Game} game
   * @param {string[]} moves which win it
   */
  add(game, moves) {
    // Dropping some entries would break the lines that run through them, so all go at once.
    if (this.#steps.size > MAX_POSITIONS) this.#steps.clear();
    const walker = game.clone();
    const keys = moves.map((move) => {
      const key = keyOf(walker);
      walker.play(move);
      return key;
    });
    for (let i = moves.length - 1, left = 1; i >= 0; i--, left++) {
      const known = this.#steps.get(keys[i]);
      if (known && known.left <= left) left = known.left;
      else this.#steps.set(keys[i], { move: moves[i], left });
    }
  }

  /**
   * Looks for one move that leads onto a known line, and if there is one, adds it.
   * @param {Game} game
   */
  rejoin(game) {
    for (const move of game.legalMoves()) {
      const after = game.clone();
      after.play(move);
      const known = this.#steps.get(keyOf(after));
      if (known) return void this.#steps.set(keyOf(game), { move, left: known.left + 1 });
    }
  }
}
