// Which deal of a library a date gets.
import { check, checkObject, checkWhole, insist, isBytes } from "./check.js";
import { codeOf } from "./codes.js";
import { FIRST_DAILY, checkDailyDate, dayOf, today } from "./dates.js";
import { phash2 } from "./phash2.js";
import { variantOf } from "./variants.js";

/** @import { Library, LoadedLibrary } from "./types.js" */

export const SEED_BYTES = 8;

/** @type {(game: string, variant: string, date: string, library: Library) => number} a date's position in a library, as /v1/games lists it */
export function dailyIndex(game, variant, date, library) {
  variantOf(library?.rules ?? game, variant);
  checkObject("library", library);
  const { count, schedule } = library;
  insist(String(schedule) !== "planned", "the library is sealed with a plan, so its dailies come from the service: fetch /v1/daily");
  insist(schedule === "phash2" || schedule === "sequential", `the library's schedule ${String(schedule)} is unknown: get a newer fairdeal.js`);
  checkWhole("library.count", count, 1, 2 ** 32);
  const cutover = schedule === "phash2" ? (library.cutover ?? FIRST_DAILY) : library.cutover;
  const days = dayOf("date", date) - dayOf("library.cutover", cutover);
  checkDailyDate(date);
  check(days >= 0, "date", `${cutover}, the library's cutover, or later`, date);
  return (schedule === "phash2" ? phash2([game, variant], [date, "cards4.net.daily"]) : days) % count;
}

/** @type {(file: Uint8Array, index: number) => string} the code at a position of a library's file */
export function seedAt(file, index) {
  check(isBytes(file), "file", "a Uint8Array", file);
  insist(file.length > 0 && file.length % SEED_BYTES === 0, `the file has ${file.length} bytes, but a library has 8 for each deal: fetch it again`);
  checkWhole("index", index, 0, file.length / SEED_BYTES - 1);
  return codeOf(new DataView(file.buffer, file.byteOffset, file.length).getBigUint64(SEED_BYTES * index, true));
}

/** @type {(library: LoadedLibrary) => void} refuses a library whose file is not the size that its count says */
export function checkLoaded(library) {
  checkObject("library", library);
  const { file, count } = library;
  checkWhole("library.count", count, 1, 2 ** 32);
  check(isBytes(file) && file.length === SEED_BYTES * count, "library.file", `a Uint8Array of ${SEED_BYTES * count} bytes`, file);
}

/**
 * Returns the code of a date's daily.
 * @param {LoadedLibrary} library
 * @param {string} [date] as in 2026-06-15; today in UTC if left out
 */
export function dailyCode(library, date = today()) {
  checkLoaded(library);
  return seedAt(library.file, dailyIndex(library.game, library.variant, date, library));
}
