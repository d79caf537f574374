// What the three puzzles' pages share: the game and its saving, Undo and Restart, the time, and the status line.
import { byId, disable, isDisabled, make, part } from "../common/elements.js";
import { onKeys } from "./keys.js";
import { openProgress } from "../progress/outcome.js";
import { Stopwatch, duration } from "../../src/table/stopwatch.js";
import { winInWords } from "../progress/wins.js";
import { words } from "../common/words.js";

/** @import { Game2048, Minesweeper, Queens } from "../../src/puzzles/puzzles.js" */

/**
 * How a game stands.
 * @typedef {object} Report
 * @property {number} made how many of the player's moves stand
 * @property {string} counts
 * @property {string} [status] by default, what a win says
 * @property {boolean} [failing] the status tells of something wrong
 * @property {string} [won] how, in a stored form
 * @property {boolean} [over] it takes no more moves
 */

/**
 * What a puzzle gives its page.
 * @template Game
 * @typedef {object} Rules
 * @property {() => Game} begin
 * @property {(game: Game, moved: boolean) => void} draw `moved` is set if the player has just made its last move
 * @property {(game: Game, facts: {time: string, tally: number}) => Report} report `time` is as in "1:23", or empty if unknown
 * @property {(game: Game, tally: number) => number} [tally] a number that outlives Undo and Restart, after each move
 * @property {(state: string) => string[]} [released] the moves that lead to what the first release stored
 * @property {boolean} [untimed]
 * @property {boolean} [hintless]
 * @property {boolean} [playsOn] after a win, so that only the first is shared
 */

/** @typedef {{moves: string, seconds: number, joined?: number[]}} Try one go at the board. Undo takes a joined move back with the one before. */

/** @param {Try} go */
const lengthOf = ({ moves }) => (moves ? moves.split(" ").length : 0);

/** Restart keeps so many of the longest earlier games. */
const MOST_ASIDE = 2;

/**
 * Shows a message until the game next changes.
 * @param {string} text
 * @param {string} [className]
 */
export function say(text, className = "") {
  Object.assign(part("status"), { textContent: text, className });
}

/**
 * A game on its page. It sends `change` each time that it has drawn the game.
 * @template {Queens | Minesweeper | Game2048} Game
 */
export class Play extends EventTarget {
  #rules;
  #progress;
  #stopwatch = new Stopwatch();
  #tick = 0;
  #tally = 0;
  /** @type {Try | undefined} what Restart put away, until Undo brings it back */
  #replaced;
  /** @type {Try[]} earlier games, which a button brings back */
  #aside = [];
  /** @type {number[]} */
  #joined = [];

  /** @param {Rules<Game>} rules */
  constructor(rules) {
    super();
    this.#rules = rules;
    this.game = rules.begin();
    this.#progress = openProgress(part("puzzle").dataset.progress ?? "", (state) => this.#load(state), !rules.hintless);
    this.#load(this.#progress.state);
    if (this.report.won && !this.#progress.win) this.#save(); // the first release kept no wins

    part("undo").addEventListener("click", () => isDisabled(part("undo")) || this.#undo());
    part("restart").addEventListener("click", () => isDisabled(part("restart")) || this.#restart());
    part("another").addEventListener("click", openAnother);
    document.addEventListener("visibilitychange", () => {
      if (this.#stopwatch.running) this.#save(); // or a reload would lose the time since the last move
      this.#keepTime();
    });
    onKeys({ u: () => part("undo").click() });
    part("controls").hidden = part("another").hidden = false;
  }

  get report() {
    const { seconds } = this.#stopwatch;
    return this.#rules.report(this.game, { time: seconds >= 1 ? duration(seconds) : "", tally: this.#tally });
  }

  /** @param {string} move */
  play(move) {
    return this.change((game) => game.play(move));
  }

  /**
   * Lets a function make moves, unless the game is over, and reports whether it made any.
   * @param {(game: Game) => void} act
   */
  change(act) {
    const before = this.game.history.length;
    if (!this.report.over) act(this.game);
    if (this.game.history.length === before) return false;
    for (let index = before + 1; index < this.game.history.length; index++) this.#joined.push(index);
    this.#tally = this.#rules.tally?.(this.game, this.#tally) ?? 0;
    this.#show(true);
    this.#save();
    return true;
  }

  /** Shows the game as it stands, without any message. */
  redraw() {
    this.#show();
  }

  noteHint() {
    this.#progress.noteHint();
  }

  #undo() {
    if (this.report.made > 0) {
      do this.game.undo();
      while (this.#joined.at(-1) === this.game.history.length && this.#joined.pop());
    } else if (this.#replaced) {
      this.#resume(this.#replaced);
      this.#replaced = undefined;
    }
    this.#show();
    this.#save();
  }

  #restart() {
    if (this.#replaced) this.#aside = [...this.#aside, this.#replaced].sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, Math.max(MOST_ASIDE, this.#aside.length));
    this.#replaced = this.#try;
    this.#resume({ moves: "", seconds: 0 });
    this.#show();
    say(words("puzzle.restarted"));
    this.#save();
  }

  /** @param {Try} go changes places with the game on show */
  #bringBack(go) {
    const left = this.report.made > 0 ? [this.#try] : [];
    this.#resume(go);
    if (go === this.#replaced) this.#replaced = undefined;
    this.#aside = [...this.#aside.filter((each) => each !== go), ...left];
    this.#show();
    this.#save();
    part("restart").focus();
  }

  #offerEarlier() {
    part("earlier").replaceChildren(...[this.#replaced ?? [], this.#aside].flat().map((go) => {
      const button = make("button", "", words("puzzle.bring_back", { count: lengthOf(go) }));
      button.addEventListener("click", () => this.#bringBack(go));
      return button;
    }));
  }

  /** @returns {Try} */
  get #try() {
    return { moves: this.game.history.join(" "), seconds: this.#stopwatch.seconds, joined: this.#joined.length > 0 ? [...this.#joined] : undefined };
  }

  /**
   * @param {Try} saved which anyone may have edited
   * @returns {Game} it throws if the moves are damaged
   */
  #replay({ moves }) {
    const game = this.#rules.begin();
    for (const move of moves.split(" ").slice(game.history.length)) if (move) game.play(move);
    return game;
  }

  /** @param {Try} saved */
  #resume(saved) {
    this.game = this.#replay(saved);
    this.#joined = Array.isArray(saved.joined) ? [...saved.joined] : [];
    this.#stopwatch = new Stopwatch(Math.max(Number(saved.seconds) || 0, 0));
  }

  /** @param {any} state */
  #load(state = { moves: "" }) {
    try {
      if (typeof state === "string") state = { moves: this.#rules.released?.(state).join(" ") };
      for (const go of [state.replaced ?? [], state.aside ?? []].flat()) this.#replay(go);
      this.#resume(state);
    } catch {
      this.#show();
      return say(words("puzzle.unreadable"), "failed");
    }
    [this.#replaced, this.#aside, this.#tally] = [state.replaced, state.aside ?? [], Number(state.tally) || 0];
    this.#show();
  }

  #save() {
    const { made, won, over } = this.report;
    const state = { ...this.#try, tally: this.#tally || undefined, replaced: this.#replaced, aside: this.#aside.length > 0 ? this.#aside : undefined };
    const stands = this.#progress.save(state, { won, over: over || made === 0 });
    if (!stands) say(words("puzzle.other_tab"));
  }

  /** The time runs from the first move to the last, while the page is on show. */
  #keepTime() {
    const [stopwatch, { made, over }] = [this.#stopwatch, this.report];
    if (made > 0 && !over && !document.hidden) stopwatch.start();
    else stopwatch.stop();
    if (!this.#rules.untimed) part("time").textContent = duration(stopwatch.seconds);
    clearTimeout(this.#tick);
    if (stopwatch.running) this.#tick = setTimeout(() => this.#keepTime(), stopwatch.untilNextSecond);
  }

  #show(moved = false) {
    const { made, counts, failing, won, over, status = won ? words("puzzle.well_done", { text: winInWords(won) }) : "" } = this.report;
    const finished = Boolean(won && over);
    this.#keepTime();
    this.#rules.draw(this.game, moved);
    part("puzzle").classList.toggle("finished", finished);
    part("counts").textContent = counts;
    say(status, failing ? "failed" : won ? "passed" : "");
    // A stray tap must not undo a win, and 2048 allows no second undo in a row.
    disable(part("undo"), made > 0 ? finished || this.game.history.at(-1) === "undo" : !this.#replaced);
    disable(part("restart"), made === 0);
    this.#offerEarlier();
    if (!this.#rules.playsOn) this.#progress.showWin(won);
    this.dispatchEvent(new Event("change"));
  }
}

function openAnother() {
  // Any 13 hexadecimal digits are a code, if the first is below 8.
  const digits = [...crypto.getRandomValues(new Uint8Array(13))].map((byte, i) => (byte % (i === 0 ? 8 : 16)).toString(16));
  location.assign(byId("by-code", HTMLAnchorElement).href.replace(part("code").textContent, digits.join("").toUpperCase()));
}

/** Chromium takes a quick swipe for a fling, though nothing scrolls, and would spend the next tap on stopping it. */
export function preventFlings() {
  const isSwipe = (/** @type {TouchEvent} */ { touches, cancelable }) => cancelable && touches.length === 1 && !part("puzzle").matches(".finished");
  part("board").addEventListener("touchmove", (event) => isSwipe(event) && event.preventDefault(), { passive: false });
}
