// One player's go at a game: its moves, those taken back, its time, and the help that it had.
import { check, checkObject, checkTexts, checkWhole, insist, shown } from "../engine/check.js";
import { Game } from "../fairdeal.js";
import { finishingLine, safeLine } from "./automatic.js";
import { after, fromStart } from "./history.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * All that a table needs to go on with a game. It is plain JSON.
 * @typedef {object} SavedTable
 * @property {number} format 1
 * @property {import("../fairdeal.js").Position} start the game before its first move
 * @property {string[]} moves those made since, the automatic ones too
 * @property {string[]} undone those that Redo would make, next first
 * @property {number[]} automatic which moves the table made, by their places in `moves` followed by `undone`
 * @property {number} seconds
 * @property {number} hints how many were given
 * @property {boolean} coached whether the coach helped in any way
 * @property {boolean} won
 */

/** Numbers the saved form. A new number comes with code that still reads the old ones. */
const SAVE_FORMAT = 1;

export class Session {
  /** @type {string[]} */
  undone = [];
  /** @type {number[]} */
  automatic = [];
  stopwatch = new Stopwatch();
  hints = 0;
  coached = false;

  /** @param {Game} game which is replaced at each move, and never changed */
  constructor(game) {
    this.game = game;
  }

  /** @param {SavedTable} saved */
  static restore(saved) {
    checkObject("saved", saved);
    const { format, start, moves, undone, automatic, seconds, hints, coached } = saved;
    insist(format === SAVE_FORMAT, `saved has format ${shown(format)}, but this table reads ${SAVE_FORMAT}: give what a table's saved held, or get a newer fairdeal`);
    checkObject("saved.start", start);
    checkTexts("saved.moves", moves);
    checkTexts("saved.undone", undone);
    check(Array.isArray(automatic) && automatic.every(Number.isInteger), "saved.automatic", "a list of whole numbers", automatic);
    checkWhole("saved.seconds", seconds, 0, Number.MAX_SAFE_INTEGER);
    checkWhole("saved.hints", hints, 0, Number.MAX_SAFE_INTEGER);
    check(typeof coached === "boolean", "saved.coached", "true or false", coached);
    const game = new Game(start.game, start.variant, start);
    const { illegal } = game.replay([...moves, ...undone]);
    insist(!illegal, `saved is damaged: its move ${illegal?.move}, at index ${illegal?.index}, is illegal, since ${illegal?.reason}`);
    const session = Object.assign(new Session(game), { automatic: [...automatic], stopwatch: new Stopwatch(seconds), hints, coached });
    session.goTo(moves.length);
    return session;
  }

  /** @returns {SavedTable} */
  get saved() {
    const { game, undone, automatic, stopwatch, hints, coached } = this;
    const lists = { moves: [...game.history], undone: [...undone], automatic: [...automatic] };
    return { format: SAVE_FORMAT, start: fromStart(game, []).position, ...lists, seconds: stopwatch.seconds, hints, coached, won: game.won };
  }

  /**
   * Makes a move and those that follow by themselves, and returns the game after each. An illegal move throws.
   * @param {string} move
   * @param {boolean} sendHome whether safe cards follow
   */
  play(move, sendHome) {
    const steps = [after(this.game, move)];
    this.automatic = this.automatic.filter((index) => index < this.game.history.length);
    this.undone = [];
    this.game = steps[0];
    for (const lineOf of sendHome ? [safeLine, finishingLine] : [finishingLine]) {
      for (const next of lineOf(this.game)) {
        this.automatic.push(this.game.history.length);
        steps.push((this.game = after(this.game, next)));
      }
    }
    return steps;
  }

  /** Takes back the player's last move, with those that followed by themselves. */
  undo() {
    let count = this.game.history.length - 1;
    while (count > 0 && this.automatic.includes(count)) count--;
    this.goTo(count);
  }

  redo() {
    let count = this.game.history.length + 1;
    while (this.automatic.includes(count)) count++;
    this.goTo(count);
  }

  /** @param {number} count of moves to stand after. Those past it can be redone. */
  goTo(count) {
    const line = [...this.game.history, ...this.undone];
    this.game = fromStart(this.game, line.slice(0, count));
    this.undone = line.slice(count);
  }
}
