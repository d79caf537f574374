// The player's hand: it turns taps, and cards that are picked up and put down, into moves.
import { choicesOf, endsOf, homeFor, likeliestMoves, moveOnto, onlyDraws, refusal, waitsForSecondTap } from "./choices.js";
import { sameGrip, topOf } from "./places.js";
import { message } from "./words.js";

/** @import { Game } from "../fairdeal.js" */
/** @import { Board } from "./board.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Grip, Place } from "./places.js" */

export class Hand {
  /** @type {Grip | undefined} */
  held;
  /** @type {string | undefined} a hint, which a tap on its card makes */
  suggested;
  #board;
  #panel;
  #play;

  /** @param {Board} board @param {Panel} panel @param {(move: string) => void} play */
  constructor(board, panel, play) {
    this.#board = board;
    this.#panel = panel;
    this.#play = play;
  }

  /** There is nothing to tap until there is a game. */
  get game() {
    return /** @type {Game} */ (this.#board.game);
  }

  /** @param {Grip} grip @returns {Place[]} */
  destinations(grip) {
    const { places } = this.#board;
    return choicesOf(this.game, grip).flatMap(({ to }) => (to === "f" ? homeFor(this.game, places, grip.place.cards[grip.index]) : places.filter(({ name }) => name === to)));
  }

  /** Makes the card's move if it is plain which that is, and otherwise picks it up. @param {Grip} grip */
  tap(grip) {
    const { game, held, suggested } = this;
    if (this.#putDown(grip)) return;
    const moves = likeliestMoves(game, grip);
    const again = sameGrip(held, grip);
    if (suggested && sameGrip(endsOf(game, this.#board.places, suggested).from, grip)) this.#play(suggested);
    else if (onlyDraws(game, grip) || (grip.place.name === "s" && moves.length === 0 && !held)) this.#play("draw");
    else if (moves.length > 0 && (again || (moves.length === 1 && !waitsForSecondTap(game, grip)))) this.#play(moves[0]);
    else if (again) this.letGo();
    else this.#pickUp(grip);
  }

  /** Picks a card up or puts it down, and never guesses. @param {Grip} grip */
  choose(grip) {
    if (this.#putDown(grip)) return;
    if (sameGrip(this.held, grip)) this.letGo();
    else if (onlyDraws(this.game, grip)) this.#play("draw");
    else this.#pickUp(grip);
  }

  /** @param {Grip} grip */
  #putDown({ place }) {
    const move = this.held && moveOnto(this.game, this.held, place);
    if (move) this.#play(move);
    return Boolean(move);
  }

  /** @param {Grip} grip */
  #pickUp(grip) {
    this.letGo();
    if (grip.index < grip.place.faceDown) return;
    const destinations = this.destinations(grip);
    if (destinations.length === 0) {
      this.#board.sprites.shake(grip);
      return this.#panel.remark(refusal(this.game, grip));
    }
    this.held = grip;
    this.#board.mark([{ grip, kind: "from" }, ...this.marksOfDestinations(grip)]);
    this.#panel.speak(message("hand.picked_up", { card: grip.place.cards[grip.index], places: destinations.map(({ title }) => title) }));
  }

  /** @param {Grip} grip @returns {import("./board.js").Mark[]} */
  marksOfDestinations(grip) {
    return this.destinations(grip).map((place) => ({ grip: topOf(place), kind: "to" }));
  }

  /**
   * Ends a drag.
   * @param {Grip} grip
   * @param {Place[]} places those that it lies over, most first
   */
  drop(grip, places) {
    const move = places.map((place) => moveOnto(this.game, grip, place)).find(Boolean);
    if (move) return this.#play(move);
    this.#board.sprites.release(grip);
    this.letGo();
    if (places.length > 0) this.#panel.remark(refusal(this.game, grip, places[0]));
  }

  /** Leaves the hand empty, with the hint on show if there is one. */
  letGo() {
    this.held = undefined;
    this.#board.mark(this.suggested ? marksOf(this.#board, this.suggested) : []);
  }

  /** @param {string | undefined} move */
  suggest(move) {
    this.suggested = move;
    this.letGo();
    if (!move) return;
    const { targets, places } = this.#board;
    const { from } = endsOf(this.game, places, move);
    targets.moveCursor(targets.all.find(({ grip }) => sameGrip(grip, from)), targets.element.matches(":focus-within"));
  }
}

/** @type {(board: Board, move: string, blunder?: boolean) => import("./board.js").Mark[]} rings both ends of a move that is about to be made */
export function marksOf({ game, places }, move, blunder = false) {
  const { from, to } = endsOf(/** @type {Game} */ (game), places, move);
  return [{ grip: from, kind: blunder ? "blunder" : "from" }, ...(to ? [{ grip: to, kind: /** @type {const} */ ("to") }] : [])];
}
