// How the served table gets its coach: the generator puts this in the place of load-coach.js.
import { insist } from "../engine/check.js";

let tries = 0;

/**
 * A browser remembers for good that an import failed, and also an import of that import. So the coach's one line is
 * read and not run, and each try names its script with another fragment.
 * @type {typeof import("./load-coach.js").loadCoach}
 */
export async function loadCoach(signal) {
  const entry = new URL("/v1/coach.js", import.meta.url);
  const response = await fetch(entry, { signal });
  const script = response.ok && (await response.text()).match(/ from "(.+)"/)?.[1];
  insist(script, `${entry} answered ${response.status}, with no coach`);
  const { Coach } = await import(new URL(`${script}#${tries++}`, entry).href);
  return Coach.load({ signal });
}
