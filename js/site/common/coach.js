// The coach, for a page that needs one apart from a table's.
import { keepCoach } from "../offline/keep.js";

/** @import { Coach } from "../../src/coach/browser.js" */

const PATIENCE = 90_000;

/** @type {Coach | undefined} */
let coach;
let tries = 0;

export const hasCoach = () => coach !== undefined;

/** @type {(module: "cards" | "puzzles") => Promise<Coach>} */
export async function loadCoach(module) {
  if (coach) return coach;
  // A browser remembers that an import failed, so each further try needs an address of its own.
  const address = `/v1/coach.js${tries++ > 0 ? `?try=${tries}` : ""}`;
  const { Coach } = await import(address);
  coach = /** @type {Coach} */ (await Coach.load({ preload: [module], signal: AbortSignal.timeout(PATIENCE) }));
  keepCoach(module === "cards" ? "solvers" : module);
  return coach;
}
