// How the served table gets its coach and its tutor: the generator puts this in the place of load-coach.js.
import { insist } from "../engine/check.js";

let tries = 0;

/**
 * A browser remembers for good that an import failed, and also an import of that import. So the coach's one line is
 * read and not run, and each try names the scripts with another fragment.
 * @type {typeof import("./load-coach.js").loadCoach}
 */
export async function loadCoach(signal) {
  const entry = new URL("/v1/coach.js", import.meta.url);
  const response = await fetch(entry, { signal });
  const script = response.ok && (await response.text()).match(/ from "(.+)"/)?.[1];
  insist(script, `${entry} answered ${response.status}, with no coach`);
  const fragment = `#${tries++}`;
  const [{ Coach }, { Tutor }] = await Promise.all([new URL(script, entry), new URL("./tutor.js", import.meta.url)].map((address) => import(address + fragment)));
  return { coach: await Coach.load({ signal }), Tutor };
}
