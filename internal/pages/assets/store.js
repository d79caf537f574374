// The one store of progress, for every game. It is kept in localStorage, in the format that docs/pages.md states.
import { dateOf } from "./clock.js";

/** @typedef {{ series: string, date: string }} Day a daily: the address of its undated page, and its date */
/** @typedef {{ text: string, hinted: boolean }} Win how a game was first won, as in "Won in 96 moves" */
/** @typedef {{ state?: any, hinted?: boolean, over?: boolean, day?: Day, dismissed?: boolean, serial?: number }} Entry */

const PREFIX = "fairdeal/1/";
const GAMES = `${PREFIX}game/`;
const MOST_GAMES = 200;
const [UNPLAYED, BEGUN, WON] = ["-", "b", "w"];

/** What the browser refused to keep, which lasts as long as the page. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

const changed = () => listeners.forEach((listener) => listener());

addEventListener("storage", ({ key }) => {
  if (key !== null) unsaved.delete(key);
  changed();
});
// A page hears nothing while it is in the back/forward cache.
addEventListener("pageshow", ({ persisted }) => persisted && changed());

/**
 * Calls a function now, and whenever this page or another may have changed the store.
 * @param {() => void} listener
 */
export function watch(listener) {
  listeners.add(listener);
  listener();
}

/** Reports whether the browser has refused to keep some progress. */
export const isRefused = () => unsaved.size > 0;

/** @param {string} key */
function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns the object under a key. A damaged one counts as none.
 * @param {string} key
 */
function readObject(key) {
  try {
    const value = JSON.parse(read(key) ?? "");
    return value instanceof Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * If storage is full, older games make room, but only if that is enough.
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  /** @type {[string, string][]} */
  const removed = [];
  for (let spare; !tryToSet(key, text); ) {
    spare ??= games().slice(1).filter((game) => game.key !== key && !unsaved.has(game.key));
    const oldest = spare.pop();
    if (!oldest) {
      for (const [key, text] of removed) tryToSet(key, text);
      return void unsaved.set(key, text);
    }
    removed.push([oldest.key, read(oldest.key) ?? ""]);
    localStorage.removeItem(oldest.key);
  }
  unsaved.delete(key);
}

/** @type {(key: string, text: string) => boolean} */
function tryToSet(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @returns {(Entry & { key: string })[]} the stored games, with the last played first */
function games() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(GAMES));
    return keys.map((key) => ({ ...readObject(key), key })).sort((a, b) => (b.serial ?? 0) - (a.serial ?? 0));
  } catch {
    return [];
  }
}

/**
 * Keeps the first value that is given for each name in a record, and returns the record as it was before.
 * @param {string} record
 * @param {Record<string, unknown>} values
 */
export function keepFirst(record, values) {
  const kept = readObject(PREFIX + record) ?? {};
  if (Object.keys(values).some((name) => !(name in kept))) write(PREFIX + record, JSON.stringify({ ...values, ...kept }));
  return kept;
}

/** @param {Day} day */
const monthKey = ({ series, date }) => `${PREFIX}days/${date.slice(0, 7)}${series}`;
/** @param {Day} day */
const dayIndex = ({ date }) => Number(date.slice(8)) - 1;

/**
 * @param {Day} day
 * @returns {"won" | "begun" | undefined}
 */
export function markOf(day) {
  const mark = read(monthKey(day))?.[dayIndex(day)];
  return mark === WON ? "won" : mark === BEGUN ? "begun" : undefined;
}

/** @type {(day: Day, mark: string) => void} */
function raiseMark(day, mark) {
  const marks = [...(read(monthKey(day)) ?? "").padEnd(31, UNPLAYED)];
  if ([WON, mark].includes(marks[dayIndex(day)])) return;
  marks[dayIndex(day)] = mark;
  write(monthKey(day), marks.join(""));
}

/**
 * Counts the days won in a row, up to a day, or up to the day before while that one is still to be won.
 * @param {Day} day
 */
export function streak({ series, date }) {
  /** @param {number} back */
  const won = (back) => markOf({ series, date: dateOf(Date.parse(date) - back * 86_400_000) }) === "won";
  const first = won(0) ? 0 : 1;
  let count = 0;
  while (won(first + count)) count++;
  return count;
}

/**
 * Returns the dailies that were begun and are not over, with the last played first.
 * @returns {(Day & { dismiss: () => void })[]}
 */
export function unfinished() {
  return games().flatMap(({ key, day, over, dismissed }) => {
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
    listeners.add(() => this.#catchUp());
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

  /**
   * Saves a state. If another page has saved one since this page last looked, that one is shown instead.
   * @param {any} state anything that JSON can hold
   * @param {{ won?: string, over?: boolean }} [outcome] `won` tells of a win, as in "Won in 96 moves"; `over` is for a game that is lost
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
      for (const { key } of others.slice(MOST_GAMES - 1)) localStorage.removeItem(key);
    }
    write(GAMES + this.#id, JSON.stringify({ ...entry, ...change, day: this.#day ?? entry.day, serial: this.#serial }));
  }

  #mark() {
    const day = this.#day ?? this.#entry.day;
    if (day && (this.win || this.state !== undefined)) raiseMark(day, this.win ? WON : BEGUN);
  }
}
