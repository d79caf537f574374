// Selections: the deals of a library that have a level, and hold under some house rules.
import { check, checkOptions, insist, isBytes } from "./check.js";
import { range } from "./common.js";
import { SEED_BYTES, checkLoaded } from "./daily.js";
import { readHouseRules, withoutLooser } from "./house-rules.js";
import { variantOf } from "./variants.js";

/** @import { Choice, LoadedLibrary } from "./types.js" */

/** By their numbers in a ratings file, in which no deal has the level 0. */
const LEVELS = ["any", "easy", "medium", "hard", "expert", "master"];

/** "FDRT", and format 1. The header is as long as a record. */
const RATINGS_HEADER = [70, 68, 82, 84, 1, 0, 0, 0];
const RECORD_BYTES = 8;
const PROOF_RETURNS = 1;
const HAS_STRICT_PROOF = 2;
const STRICT_PROOF_RETURNS = 4;

/**
 * Returns a selection as a library of its own, for dailyCode and seedAt. A choice that changes nothing, or only allows more, gives the
 * library itself, and so the plain daily.
 * @param {LoadedLibrary} library
 * @param {Uint8Array} ratings its ratings file
 * @param {Choice} choice
 * @returns {LoadedLibrary}
 */
export function selectionOf(library, ratings, choice) {
  checkLoaded(library);
  checkOptions("choice", choice, ["difficulty", "house_rules"]);
  const { game, variant, cutover, count, file } = library;
  const { difficulty, house_rules = {} } = choice;
  const level = LEVELS.indexOf(difficulty ?? "any");
  check(level >= 0, "difficulty", `one of ${LEVELS.join(", ")}`, difficulty);
  const standard = variantOf(library.rules ?? game, variant);
  const rules = withoutLooser(standard, readHouseRules(standard, house_rules));
  check(isBytes(ratings), "ratings", "a Uint8Array", ratings);
  insist(RATINGS_HEADER.every((byte, i) => byte === ratings[i]), "ratings is no ratings file of format 1: fetch it again, or get a newer fairdeal.js");
  insist(ratings.length === RECORD_BYTES * (count + 1), `ratings has ${ratings.length} bytes, which does not suit ${count} deals: give the library's own`);
  if (!difficulty && Object.keys(rules).length === 0) return library;

  const { max_passes = Infinity, free_cells = Infinity, foundation_returns = true, ...others } = rules;
  const [unrated] = Object.keys(others);
  insist(!unrated, `the ratings do not say which deals can be won under that rule of ${unrated}: leave it out, or ask the coach for a deal`, "empty_selection");
  /** @type {(at: number) => boolean} whether the rules allow the passes and the cells that a line needs */
  const allow = (at) => ratings[at] <= max_passes && ratings[at + 1] <= free_cells;
  const kept = range(count).filter((index) => {
    const at = RECORD_BYTES * (index + 1);
    const flags = ratings[at + 3];
    const forbidden = foundation_returns ? 0 : flags;
    const proofHolds = allow(at + 4) && !(forbidden & PROOF_RETURNS);
    const strictHolds = flags & HAS_STRICT_PROOF && allow(at + 6) && !(forbidden & STRICT_PROOF_RETURNS);
    return (level === 0 || ratings[at + 2] === level) && (proofHolds || strictHolds);
  });
  insist(kept.length > 0, "no deal of the library fits that choice: choose another level, or looser rules", "empty_selection");
  const seeds = new Uint8Array(SEED_BYTES * kept.length);
  for (const [i, index] of kept.entries()) seeds.set(file.subarray(SEED_BYTES * index, SEED_BYTES * (index + 1)), SEED_BYTES * i);
  return { game, variant, ...(library.rules && { rules: library.rules }), cutover, schedule: "sequential", count: kept.length, file: seeds };
}
