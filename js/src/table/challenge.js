// A friend's win of the deal on the table, which the player tries to beat.
import { checkTexts, insist } from "../engine/check.js";
import { fromStart } from "./history.js";
import { message } from "./words.js";

/** @import { Game } from "../fairdeal.js" */

/** @param {Game} game */
const dealOf = (game) => JSON.stringify([game.rules, fromStart(game, []).position]);

export class Challenge {
  #deal;

  /** @param {Game | undefined} game @param {string[]} moves which must win it from its start */
  constructor(game, moves) {
    checkTexts("challenge", moves);
    insist(game, "the table has no game for a challenge: give it the game first");
    const { result, illegal, moves_played } = fromStart(game, []).replay(moves);
    insist(result === "won", `the challenge does not win this deal: ${illegal ? `its move ${moves_played + 1} is illegal, since ${illegal.reason}` : "it ends too soon"}`);
    this.moves = [...moves];
    this.#deal = dealOf(game);
  }

  /** @param {Game} game */
  isFor(game) {
    return dealOf(game) === this.#deal;
  }

  get target() {
    return message("challenge.target", { count: this.moves.length });
  }

  /** @param {Game} won */
  compare({ history }) {
    const lead = this.moves.length - history.length;
    return message(`challenge.${lead > 0 ? "beaten" : lead < 0 ? "missed" : "tied"}`, { theirs: this.moves.length, count: Math.abs(lead) });
  }
}
