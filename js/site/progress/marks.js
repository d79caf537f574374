// The calendars' marks: which dailies were begun and won, and the streaks that they make.
import { dateOf } from "../common/clock.js";
import { pathOf } from "./series.js";
import { PREFIX, keys, read, write } from "./storage.js";

/** @typedef {{ series: string, date: string }} Day a daily: the address of its undated page, and its date */

const [UNPLAYED, BEGUN, WON] = ["-", "b", "w"];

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

/** @type {(day: Day, won: boolean) => void} a day that is won stays so */
export function raiseMark(day, won) {
  const mark = won ? WON : BEGUN;
  const marks = [...(read(monthKey(day)) ?? "").padEnd(31, UNPLAYED)];
  if ([WON, mark].includes(marks[dayIndex(day)])) return;
  marks[dayIndex(day)] = mark;
  write(monthKey(day), marks.join(""));
}

/** @param {string} path a daily's undated address. It returns each series there that has a mark. */
export function seriesOf(path) {
  const months = keys().filter((key) => key.startsWith(`${PREFIX}days/`));
  return [...new Set(months.map((key) => key.slice(`${PREFIX}days/YYYY-MM`.length)))].filter((series) => pathOf(series) === path);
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
