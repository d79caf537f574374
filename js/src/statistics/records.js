// The stored form of statistics: one JSON text, with an entry for each deal in the order in which they were begun.
import { insist, shown } from "../engine/check.js";

/** @typedef {{difficulty?: string, date?: string, won?: boolean, helped?: boolean, moves?: number, seconds?: number}} Entry */
/** @typedef {Record<string, Entry>} Entries by "GAME/VARIANT/DEAL", with any house rules as a query */

/** Numbers the stored form. A new number comes with code that still reads the old ones. */
const FORMAT = 1;

/** @type {(text: string | null | undefined) => Entries} what cannot be read throws, so that it is never written over */
export function parseEntries(text) {
  if (text === null || text === undefined) return {};
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  insist(!(stored?.format > FORMAT), `the stored statistics have format ${shown(stored?.format)}, but this reads ${FORMAT}: get a newer fairdeal`, "newer");
  const isWhole = stored?.format === FORMAT && stored.games instanceof Object && Object.values(stored.games).every((entry) => entry instanceof Object);
  insist(isWhole, "the stored statistics are damaged: restore them, or remove them to start afresh", "damaged");
  return stored.games;
}

/** @param {Entries} games */
export const textOf = (games) => JSON.stringify({ format: FORMAT, games });

/** @type {(entries: Entries, more: [id: string, entry: Entry][]) => Entries} a deal counts once, and keeps its first win */
export function joined(entries, more) {
  const all = { ...entries };
  for (const [id, entry] of more) {
    const { difficulty = entry.difficulty, date = entry.date } = all[id] ?? {};
    all[id] = { ...(all[id]?.won ? all[id] : entry), difficulty, date };
  }
  return all;
}

/** @type {(ours: string | null, theirs: string | null) => string} joins two stored texts, such as those of two devices */
export const mergeStatistics = (ours, theirs) => textOf(joined(parseEntries(ours), Object.entries(parseEntries(theirs))));
