// The figures of some games.
import { dayOf } from "../engine/dates.js";

/** @import { Entry } from "./records.js" */

/** @typedef {{current: number, longest: number}} Streak */
/** @typedef {{best: number, usual: number} | null} Spread the least and the median; null if no win has the figure */
/** @typedef {{won: number, moves: Spread, seconds: Spread}} Wins */

/**
 * @typedef {object} Summary
 * @property {number} played
 * @property {number} won with help or without
 * @property {Streak} streak of games won in a row. The last game begun does not end it while it may still be won.
 * @property {Streak} days of dates in a row whose daily was won. Today does not end it.
 * @property {Wins} unhelped
 * @property {Wins} helped
 */

/** @type {(figures: (number | undefined)[]) => Spread} */
function spreadOf(figures) {
  const sorted = figures.filter((figure) => typeof figure === "number").sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length === 0 ? null : { best: sorted[0], usual: Math.round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2) };
}

/** @type {(wins: Entry[]) => Wins} */
const winsOf = (wins) => ({ won: wins.length, moves: spreadOf(wins.map(({ moves }) => moves)), seconds: spreadOf(wins.map(({ seconds }) => seconds)) });

/** @type {(results: unknown[]) => Streak} the last result may be still open */
function streakOf(results) {
  let [current, longest] = [0, 0];
  for (const won of results.at(-1) ? results : results.slice(0, -1)) longest = Math.max(longest, (current = won ? current + 1 : 0));
  return { current, longest };
}

/** @type {(entries: Entry[], today: string) => Summary} */
export function summaryOf(entries, today) {
  const wins = entries.filter(({ won }) => won);
  const last = dayOf("today", today);
  const days = new Set(wins.flatMap(({ date }) => (date ? dayOf("date", date) : [])));
  const first = Math.min(last, ...days);
  return {
    played: entries.length,
    won: wins.length,
    streak: streakOf(entries.map(({ won }) => won)),
    days: streakOf(Array.from({ length: last - first + 1 }, (_, i) => days.has(first + i))),
    unhelped: winsOf(wins.filter(({ helped }) => !helped)),
    helped: winsOf(wins.filter(({ helped }) => helped)),
  };
}
