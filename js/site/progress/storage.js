// localStorage, in the format that docs/pages.md states: it tells of changes, and makes room when it is full.

/** @import { Day } from "./marks.js" */

/** @typedef {{ state?: any, hinted?: boolean, over?: boolean, day?: Day, dismissed?: boolean, serial?: number }} Entry a stored game */

export const PREFIX = "fairdeal/1/";
export const GAMES = `${PREFIX}game/`;
/** Under this is what concerns this browser alone, and stays out of a file of progress. */
export const DEVICE = `${PREFIX}device/`;

/** What the browser refused to keep, which lasts as long as the page. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

export const changed = () => listeners.forEach((listener) => listener());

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
export function read(key) {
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
export function readObject(key) {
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
export function write(key, text) {
  /** @type {[string, string][]} */
  const removed = [];
  for (let spare; !tryToSet(key, text); ) {
    spare ??= games().slice(1).filter((game) => game.key !== key);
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

/** Writes all of some values, or if there is no room none, and reports which. @param {Record<string, string>} values */
export function writeAll(values) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  for (const [key, text] of Object.entries(values)) {
    const before = read(key);
    if (tryToSet(key, text)) {
      replaced.unshift([key, before]);
      continue;
    }
    for (const [key, text] of replaced) {
      if (text === null) localStorage.removeItem(key);
      else tryToSet(key, text);
    }
    return false;
  }
  changed();
  return true;
}

export function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** @returns {(Entry & { key: string })[]} the stored games, with the last played first */
export function games() {
  const stored = keys().filter((key) => key.startsWith(GAMES) && !unsaved.has(key));
  return stored.map((key) => ({ ...readObject(key), key })).sort((a, b) => (b.serial ?? 0) - (a.serial ?? 0));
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
