// Dates in UTC, as the service writes them.
import { check } from "./check.js";

export const FIRST_DAILY = "2026-06-15";
const DAY = 86_400_000;

/** @type {(name: string, date: string) => number} the days since 1970 */
export function dayOf(name, date) {
  const time = typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  // Date.parse takes 30 February for a day in March, so the date must also come back as it was.
  check(new Date(time).toJSON()?.slice(0, 10) === (date ?? ""), name, `a day in UTC, written as ${FIRST_DAILY}`, date);
  return time / DAY;
}

/** @type {(day: number) => string} the inverse of dayOf */
export const dateOf = (day) => new Date(day * DAY).toJSON().slice(0, 10);

export const today = () => dateOf(Math.floor(Date.now() / DAY));

/** @type {(date: string) => void} */
export function checkDailyDate(date) {
  dayOf("date", date);
  check(date >= FIRST_DAILY, "date", `${FIRST_DAILY}, the first daily, or later`, date);
}
