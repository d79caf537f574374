// Looks for a dead end after each move, a little at a time, so that the page never waits for it.

/** @import { Game } from "../fairdeal.js" */

/** Most games are shown to be alive, or dead, within the positions that are tried at once. */
const POSITIONS_AT_ONCE = 100;

/**
 * How many positions are tried before the search gives up. Where the player has seen every card, only a win ends it
 * early, so it would use the whole of a large budget at every move.
 * @param {Game} game
 */
export const budgetFor = (game) => (game.view.unseen.length > 0 ? 10_000 : 500);

export class DeadEnds {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * Reports whether a game is at a dead end, if that is quickly found. Otherwise it goes on looking, until the next call.
   * @param {Game} game
   * @param {() => void} foundLater
   */
  look(game, foundLater) {
    this.stop();
    const search = game.deadEndSearch();
    let left = budgetFor(game);
    const goOn = () => {
      for (let i = 0; i < POSITIONS_AT_ONCE; i++, left--) {
        const { done, value } = search.next();
        if (done) return value;
      }
      if (left > 0) this.#timer = setTimeout(() => goOn() && foundLater());
      return false;
    };
    return goOn();
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
