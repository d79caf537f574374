// One player's go at a game: its moves, those taken back, its time, and the help that it had.
import { check, checkObject, checkTexts, checkWhole, insist, shown } from "../engine/check.js";
import { Game } from "../fairdeal.js";
import { finishingLine, safeLine } from "./automatic.js";
import { after, continues, fromStart } from "./history.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * All that a table needs to go on with a game. It is plain JSON.
 * @typedef {object} SavedTable
 * @property {number} format 1
 * @property {import("../fairdeal.js").Position} start the game before its first move
 * @property {import("../fairdeal.js").GameFile} [rules] the file of a game that is not built in
 * @property {string[]} moves those made since, the automatic ones too
 * @property {string[]} undone those that Redo would make, next first
 * @property {number[]} automatic which moves the table made, by their places in `moves` followed by `undone`
 * @property {number} seconds
 * @property {number} hints how many were given
 * @property {boolean} coached whether the coach helped in any way
 * @property {boolean} [peeked] whether any of that help saw hidden cards. Where it is missing, all of it did.
 * @property {boolean} won
 * @property {boolean} [stuck] set if the game was found to be at a dead end
 * @property {{moves: string[]}[]} [aside] earlier games of this deal, which a fresh start would have lost
 */

/** Numbers the saved form. A new number comes with code that still reads the old ones. */
const SAVE_FORMAT = 1;
/** A fresh start keeps so many of the longest earlier games, of at least so many moves. */
const [MOST_ASIDE, LEAST_ASIDE] = [2, 10];

export class Session {
  /** @type {string[]} */
  undone = [];
  /** @type {number[]} */
  automatic = [];
  stopwatch = new Stopwatch();
  hints = 0;
  coached = false;
  peeked = false;
  /** @type {{moves: string[]}[]} */
  aside = [];
  /** @type {Game | undefined} the game when it came to a dead end */
  deadEnd;

  /** @param {Game} game which is replaced at each move, and never changed */
  constructor(game) {
    this.game = game;
    /** Whether the deal began with cards that the player could not see. */
    this.hidCards = this.at(0).view.unseen.length > 0;
  }

  /** @param {SavedTable} saved */
  static restore(saved) {
    checkObject("saved", saved);
    const { format, start, rules, aside = [], moves, undone, automatic, seconds, hints, coached, peeked } = saved;
    insist(format === SAVE_FORMAT, `saved has format ${shown(format)}, but this table reads ${SAVE_FORMAT}: give what a table's saved held, or get a newer fairdeal`);
    checkObject("saved.start", start);
    checkTexts("saved.moves", moves);
    checkTexts("saved.undone", undone);
    check(Array.isArray(automatic) && automatic.every(Number.isInteger), "saved.automatic", "a list of whole numbers", automatic);
    checkWhole("saved.seconds", seconds, 0, Number.MAX_SAFE_INTEGER);
    checkWhole("saved.hints", hints, 0, Number.MAX_SAFE_INTEGER);
    check(typeof coached === "boolean", "saved.coached", "true or false", coached);
    check(peeked === undefined || typeof peeked === "boolean", "saved.peeked", "true or false", peeked);
    const game = new Game(rules ?? start.game, start.variant, start);
    const { illegal } = game.replay([...moves, ...undone]);
    insist(!illegal, `saved is damaged: its move ${illegal?.move}, at index ${illegal?.index}, is illegal, since ${illegal?.reason}`);
    check(Array.isArray(aside) && aside.every((go) => !fromStart(game, []).replay(go?.moves).illegal), "saved.aside", "a list of games of this deal", aside);
    const session = Object.assign(new Session(game), { aside: aside.map((go) => ({ moves: [...go.moves] })), automatic: [...automatic], stopwatch: new Stopwatch(seconds), hints, coached });
    session.peeked = peeked ?? (coached && session.hidCards);
    session.goTo(moves.length);
    return session;
  }

  /** @returns {SavedTable} */
  get saved() {
    const { game, undone, automatic, stopwatch, hints, coached, peeked } = this;
    const lists = { moves: [...game.history], undone: [...undone], automatic: [...automatic] };
    const optional = JSON.parse(JSON.stringify({ rules: game.rules, stuck: this.stuck || undefined, aside: this.aside.length > 0 ? this.aside : undefined }));
    return { format: SAVE_FORMAT, start: fromStart(game, []).position, ...lists, seconds: stopwatch.seconds, hints, coached, peeked, won: game.won, ...optional };
  }

  get hidesCards() {
    return this.game.view.unseen.length > 0;
  }

  /** Returns the game after so many of its moves. @param {number} count */
  at(count) {
    return fromStart(this.game, this.game.history.slice(0, count));
  }

  /** Reports whether there is anything new to save. @param {boolean} peeks */
  noteHelp(peeks) {
    const isNew = !this.coached || (peeks && !this.peeked);
    [this.coached, this.peeked] = [true, this.peeked || peeks];
    return isNew;
  }

  /** No move leads out of a dead end, so only going back does. */
  get stuck() {
    return this.deadEnd !== undefined && continues(this.game, this.deadEnd);
  }

  /**
   * Makes a move and those that follow by themselves, and returns the game after each. An illegal move throws.
   * @param {string} move
   * @param {boolean} sendHome whether safe cards follow
   */
  play(move, sendHome) {
    const steps = [after(this.game, move)];
    if (this.game.history.length === 0) this.#putAside(this.undone);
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

  /** @param {string[]} moves */
  #putAside(moves) {
    if (moves.length < LEAST_ASIDE) return;
    this.aside = [...this.aside, { moves }].sort((a, b) => b.moves.length - a.moves.length).slice(0, Math.max(MOST_ASIDE, this.aside.length));
  }

  /** @param {{moves: string[]}} go changes places with the game as it stands */
  bringBack(go) {
    const line = [...this.game.history, ...this.undone];
    [this.game, this.undone, this.automatic, this.aside] = [fromStart(this.game, go.moves), [], [], this.aside.filter((each) => each !== go)];
    if (line.length >= LEAST_ASIDE) this.aside.push({ moves: line });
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
