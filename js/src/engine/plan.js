// Plans: which deals of a sealed library are each day's plain daily, and its daily of each level.
import { check, checkObject, checkWhole, insist, isBytes } from "./check.js";
import { range } from "./common.js";
import { seedAt } from "./daily.js";
import { selectionOf } from "./selection.js";

/** @import { Choice, LoadedLibrary, Plan, SealedLibrary } from "./types.js" */

/** A day's dailies, in the order of their leaves. */
export const TRACKS = ["plain", "easy", "medium", "hard", "expert", "master"];

const MAX_DAYS = 3660;

/** @type {(plan: Plan) => Plan} */
export function checkPlan(plan) {
  checkObject("library.plan", plan);
  const { days, ramp } = plan;
  checkWhole("library.plan.days", days, 1, MAX_DAYS);
  check(!ramp || (Array.isArray(ramp) && ramp.length === 7), "library.plan.ramp", "a list of seven levels", ramp);
  return plan;
}

/**
 * Returns the code of every daily, in the order of the leaves. The plain dailies are chosen first and then each
 * level's, and each is the first deal not yet used that has its level and holds under the plan's rules.
 * @type {(library: SealedLibrary & LoadedLibrary, plan: Plan, ratings: Uint8Array | undefined) => string[]}
 */
export function plannedCodes(library, plan, ratings) {
  const { days, ramp, house_rules } = checkPlan(plan);
  check(isBytes(ratings), "ratings", "the library's ratings file, from which its plan chooses", ratings);
  const used = new Set();
  /** @type {(level: string) => Generator<string, void>} */
  function* unused(level) {
    const choice = /** @type {Choice} */ ({ difficulty: level, house_rules });
    const { count, file } = selectionOf({ ...library, schedule: "sequential" }, /** @type {Uint8Array} */ (ratings), choice);
    for (const code of range(count).map((index) => seedAt(file, index))) if (!used.has(code)) yield code;
  }
  const queues = new Map(["any", ...TRACKS.slice(1)].map((level) => [level, unused(level)]));
  const firstWeekday = (new Date(library.cutover).getUTCDay() + 6) % 7; // a ramp begins on Monday

  /** @type {string[]} */
  const codes = [];
  for (const [track, name] of TRACKS.entries()) {
    for (const day of range(days)) {
      const level = track > 0 ? name : (ramp?.[(firstWeekday + day) % 7] ?? "any");
      const code = queues.get(level)?.next().value;
      insist(code, `the library has too few deals that are ${level} for its plan`);
      used.add((codes[day * TRACKS.length + track] = String(code)));
    }
  }
  return codes;
}
