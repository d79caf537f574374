// The verifier's checks of sealed libraries, whose deals are secret until their day, but fixed beforehand by a root.
import { short } from "./checks-roots.js";
import { getRatings, getSeeds, result } from "./checks.js";
import { sentence } from "../common/elements.js";
import { grouped } from "../common/words.js";
import { dateOf } from "../common/clock.js";
import { dateInWords } from "../common/words.js";
import { NoAnswer, getJSON } from "../common/download.js";
import { checkSeal } from "../../src/fairdeal.js";

/** @import { Deal, Library, Result } from "./checks.js" */

/** @typedef {{library: Library, date: string, difficulty?: string | undefined}} SealedDaily */

/** @type {(library: Library, asked: Record<string, unknown>) => boolean} whether a plan keeps each rule, or a tighter limit */
const keeps = ({ plan }, asked) =>
  Object.entries(asked).every(([name, value]) => {
    const own = /** @type {Record<string, unknown>} */ (plan?.house_rules ?? {})[name];
    return typeof value === "number" ? Number(own) <= value : own === value;
  });

/**
 * Returns the sealed daily that a deal must be, if there is one. A code from a library that is over is checked as any
 * other is, since a later version may have taken its day.
 * @type {(served: Deal) => Promise<SealedDaily | undefined>}
 */
export async function findSealed({ game, variant, seed, date, query, choice, corpus, proven, libraries }) {
  if (!proven || !libraries.some(({ sealed }) => sealed)) return undefined;
  if (date) {
    const library = libraries.findLast(({ cutover }) => cutover <= date);
    // The service may serve more from a plan than this page can tell, but never less, or it could choose between two deals.
    const serves = !query || (library?.plan && (corpus === library.corpus || keeps(library, choice.house_rules ?? {})));
    return library?.sealed && serves ? { library, date, difficulty: choice.difficulty } : undefined;
  }
  const { library: place } = await getJSON(`/v1/fairness/${game}/${variant}/${seed}`);
  const library = libraries.find((each) => each.sealed && !each.label && each.corpus === place?.corpus);
  return library && { library, date: place.sealed_for?.date, difficulty: place.sealed_for?.difficulty };
}

/**
 * Says so if a date had a sealed deal, and a later version has taken the date. Every other check of that date would pass.
 * @type {(served: Deal) => Result | undefined}
 */
export function findCut({ date, libraries }) {
  const begun = libraries.filter(({ cutover }) => cutover <= date);
  const days = (/** @type {Library} */ { cutover }) => (Date.parse(date) - Date.parse(cutover)) / 86_400_000;
  const cut = begun.slice(0, -1).findLast((library) => library.sealed && days(library) < (library.plan?.days ?? library.count));
  const detail = `List ${cut?.corpus} had a deal sealed for this date, and a later list has taken its place. Its fingerprint says nothing of this deal.`;
  return cut && { state: "skipped", title: "A sealed list was ended early", detail };
}

/** @type {(served: Deal, daily: SealedDaily) => Promise<Result>} */
export async function checkPath({ game, variant, seed }, { library, date, difficulty }) {
  const { sealed } = await getJSON(`/v1/fairness/daily/${game}/${variant}/${date}${difficulty ? `?difficulty=${difficulty}` : ""}`);
  try {
    checkSeal(library, date, seed, sealed, difficulty);
  } catch (error) {
    return result(false, "This deal is not the one that was sealed", sentence(error));
  }
  const level = difficulty && difficulty !== "any" ? `, the level ${difficulty}` : "";
  const entry = `Entry ${grouped(sealed.index + 1)} of ${grouped(sealed.count)} names this game, its date${level} and ${seed}.`;
  return result(true, "This deal was sealed for its date", `${entry} Your browser worked out that it is part of the list whose fingerprint starts ${short(library.root)}.`);
}

/** @type {(files: {library: Library & {file: Uint8Array}, ratings: Uint8Array | undefined}) => Promise<string>} */
function faultOfLabel(files) {
  const worker = new Worker(new URL("./label-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new NoAnswer("the script that makes this check did not load"));
    worker.postMessage(files);
  }).finally(() => worker.terminate());
}

/** @type {(library: Library) => Promise<Result>} */
export async function checkSequence(library) {
  if (!library.label) {
    const over = dateInWords(dateOf(Date.parse(library.cutover) + (library.plan?.days ?? library.count) * 86_400_000));
    const detail = `Nothing is wrong: the rest of the list is secret so that nobody can look ahead. From ${over}, your browser can also check that every deal follows from one phrase.`;
    return { state: "later", title: "The whole list can be checked when it is over", detail };
  }
  const [file, ratings] = await Promise.all([getSeeds(library), library.plan && getRatings(library)]);
  const fault = await faultOfLabel({ library: { ...library, file }, ratings });
  if (fault) return result(false, "The sealed list does not follow from its phrase", sentence(fault));
  const made = library.plan ? `the entries of all ${grouped(library.plan.days)} days from its ratings and` : `all ${grouped(library.count)} entries from`;
  return result(true, "The sealed list follows from its phrase", `Your browser made ${made} "${library.label}", and got the same fingerprint.`);
}
