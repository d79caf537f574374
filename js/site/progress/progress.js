// The games that a player has begun or won.
import { markOf, raiseMark } from "./marks.js";
import { GAMES, PREFIX, changed, games, read, readObject, watch, write } from "./storage.js";

/** @import { Day } from "./marks.js" */
/** @import { Entry } from "./storage.js" */

/** @typedef {{ text: string, hinted: boolean }} Win how a game was first won, as in "Won in 96 moves" */

/** Of the games that are over. One that is unfinished is dropped only when storage is full. */
const MOST_FINISHED = 200;

/**
 * Returns the dailies that were begun and are not over, with the last played first.
 * @returns {(Day & { dismiss: () => void })[]}
 */
export function unfinished() {
  return games().flatMap(({ key, day, state, over, dismissed }) => {
    if (state?.moves?.length === 0) return [];
    if (typeof day?.series !== "string" || typeof day.date !== "string" || over || dismissed || markOf(day) !== "begun") return [];
    const dismiss = () => {
      write(key, JSON.stringify({ ...readObject(key), dismissed: true }));
      changed();
    };
    return [{ ...day, dismiss }];
  });
}

/** One game's progress. It follows other tabs, and writes over nothing that its page has not shown. */
export class Progress {
  #id;
  #day;
  #show;
  /** The state that the page shows, as JSON. */
  #shown;
  /** A game's place in the order of play is looked up once for each time that the page takes it up. */
  #serial = 0;
  /** @type {string | undefined} */
  won;

  /**
   * @param {string} id names the deal or board and its rules, as in "queens/5SEXSPF96JMJR/7"
   * @param {(state: any) => void} show is called when another page has changed the state
   * @param {Day} [day] if the game is a daily
   */
  constructor(id, show, day) {
    this.#id = id;
    this.#show = show;
    this.#day = day;
    this.#shown = JSON.stringify(this.state);
    watch(() => this.#catchUp());
    // Another page may have played another game since.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => (this.#serial = 0));
    this.#mark(); // it may have been played from another address
    changed();
  }

  /** @returns {Entry} */
  get #entry() {
    // The first release kept Queens alone, as one digit for each cell.
    return readObject(GAMES + this.#id) ?? { state: read(`fairdeal/${this.#id}`) ?? undefined };
  }

  /** What was last saved, or undefined. Anyone can edit it, so check it before use. */
  get state() {
    return this.#entry.state;
  }

  /** Whether a hint was taken, in any try at this game. */
  get hinted() {
    return this.#entry.hinted === true;
  }

  /** @returns {Win | undefined} */
  get win() {
    return readObject(`${PREFIX}win/${this.#id}`);
  }

  /** @param {string | undefined} won how the game on show was won, if it is */
  showWin(won) {
    if (won === this.won) return;
    this.won = won;
    changed();
  }

  /**
   * Saves a state. If another page has saved one since this page last looked, that one is shown instead.
   * @param {any} state anything that JSON can hold
   * @param {{ won?: string, over?: boolean }} [outcome] `won` tells of a win, as in "Won in 96 moves"; `over` is for a game that has ended, or has no move yet
   * @returns {boolean} whether the state stands
   */
  save(state, { won, over } = {}) {
    if (won && !this.win) write(`${PREFIX}win/${this.#id}`, JSON.stringify({ text: won, hinted: this.hinted }));
    const stands = !this.#catchUp();
    if (stands) {
      this.#shown = JSON.stringify(state);
      this.#update({ state, over: over || undefined, dismissed: undefined });
    }
    this.#mark();
    changed();
    return stands;
  }

  /** Notes a hint, or any other help from a solver. */
  noteHint() {
    if (this.hinted) return;
    this.#update({ hinted: true });
    changed();
  }

  /** Shows the stored state if it is not the one on show, and reports whether it did. */
  #catchUp() {
    const { state } = this;
    // A game that was dropped to make room is still good on the page that has it open.
    if (state === undefined || JSON.stringify(state) === this.#shown) return false;
    [this.#shown, this.#serial] = [JSON.stringify(state), 0];
    this.#show(state);
    return true;
  }

  /** @param {Entry} change */
  #update(change) {
    const entry = this.#entry;
    if (entry.serial !== this.#serial) {
      const others = games().filter(({ key }) => key !== GAMES + this.#id);
      this.#serial = (Number(others[0]?.serial) || 0) + 1;
      const finished = others.filter(({ key, over, state }) => over || state?.won || read(key.replace("/game/", "/win/")));
      for (const { key } of finished.slice(MOST_FINISHED)) localStorage.removeItem(key);
    }
    write(GAMES + this.#id, JSON.stringify({ ...entry, ...change, day: this.#day ?? entry.day, serial: this.#serial }));
  }

  #mark() {
    const day = this.#day ?? this.#entry.day;
    if (day && (this.win || this.state !== undefined)) raiseMark(day, Boolean(this.win));
  }
}
