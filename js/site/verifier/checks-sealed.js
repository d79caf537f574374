// The verifier's checks of sealed libraries, whose deals are secret until their day, but fixed beforehand by a root.
import { getSeeds, libraryOfDaily, result } from "./checks.js";
import { dateOf } from "../common/clock.js";
import { grouped, sentence } from "../common/elements.js";
import { NoAnswer, getJSON } from "../common/download.js";
import { checkSeal } from "../../src/fairdeal.js";
import { isRefused, keepFirst } from "../progress/storage.js";

/** @import { Deal, Library, Result } from "./checks.js" */

/** @typedef {Record<string, {root: string, cutover: string, seen: string}>} Roots a variant's, by corpus version */

/** @param {string} root */
const short = (root) => String(root).slice(0, 16);

/**
 * Stores the roots that this browser has not seen before, and returns those that it had.
 * @param {{game: string, variant: string, libraries: Library[]}} listed
 * @param {string} today
 * @returns {Roots}
 */
export function rememberRoots({ game, variant, libraries }, today) {
  const roots = libraries.filter(({ root }) => root).map(({ corpus, root, cutover }) => [corpus, { root, cutover, seen: today }]);
  return keepFirst(`roots/${game}-${variant}`, Object.fromEntries(roots));
}

/**
 * Returns the sealed library that a deal comes from, if it does, and a date on which it was the daily. A code from one
 * that is over is checked as any other is, since a later version may have taken its day.
 * @type {(served: Deal) => Promise<{library: Library, date: string} | undefined>}
 */
export async function findSealed(served) {
  const { game, variant, seed, date, proven, libraries } = served;
  if (!proven || !libraries.some(({ sealed }) => sealed)) return undefined;
  if (date) {
    const library = libraryOfDaily(served);
    return library?.sealed ? { library, date } : undefined;
  }
  const { library: place } = await getJSON(`/v1/fairness/${game}/${variant}/${seed}`);
  const library = libraries.find(({ corpus, sealed, label }) => sealed && !label && corpus === place?.corpus);
  return library && { library, date: dateOf(Date.parse(library.cutover) + place.position * 86_400_000) };
}

/** @type {(served: Deal, library: Library, date: string) => Promise<Result>} */
export async function checkPath({ game, variant, seed }, library, date) {
  const { sealed } = await getJSON(`/v1/fairness/daily/${game}/${variant}/${date}`);
  try {
    checkSeal(library, date, seed, sealed);
  } catch (error) {
    return result(false, "This deal is not the one that was sealed", sentence(error));
  }
  const leaf = `Leaf ${grouped(sealed.index)} of ${grouped(sealed.count)} names this game, its date and ${seed}.`;
  return result(true, "This deal was sealed for its date", `${leaf} Your browser hashed its path up to the root, which starts ${short(library.root)}.`);
}

/** @type {(library: Library & {file: Uint8Array}) => Promise<string>} */
function faultOfLabel(library) {
  const worker = new Worker(new URL("./label-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new NoAnswer("the script that makes this check did not load"));
    worker.postMessage(library);
  }).finally(() => worker.terminate());
}

/** @type {(library: Library) => Promise<Result>} */
export async function checkSequence(library) {
  if (!library.label) {
    return { state: "withheld", title: "The list and its label are still secret", detail: "They come out when the list is over, and your browser can then check that every deal follows from the label." };
  }
  const fault = await faultOfLabel({ ...library, file: await getSeeds(library) });
  if (fault) return result(false, "The sealed list does not follow from its label", sentence(fault));
  return result(true, "The sealed list follows from its label", `Your browser made all ${grouped(library.count)} leaves from "${library.label}", and got the same root.`);
}

/**
 * Holds the roots that were remembered against those listed now. A list that has vanished, or lost its seal, has changed too.
 * @param {Roots} before
 * @param {Library[]} libraries
 * @param {Library | undefined} library the deal's own, if it is sealed
 * @param {string} date the deal's
 * @returns {Result | undefined}
 */
export function checkRoots(before, libraries, library, date) {
  for (const [corpus, first] of Object.entries(before)) {
    const now = libraries.find((each) => String(each.corpus) === corpus);
    const applies = first?.root && (first.cutover <= date || (library && now === library));
    if (applies && (now?.root !== first.root || now.cutover !== first.cutover)) {
      const is = now?.root ? `Now it starts ${short(now.root)}, from ${now.cutover}` : "Now it has none";
      const was = `On ${first.seen} this browser saw list ${corpus} with a root that starts ${short(first.root)}, for dailies from ${first.cutover}.`;
      return result(false, "The root has changed", `${was} ${is}, so its deals may have been changed.`);
    }
  }
  if (!library) return undefined;
  const seen = before[library.corpus]?.seen;
  if (!seen) {
    const detail = isRefused() ? "Its storage is full or turned off, so it cannot remember it." : "It will remember it, and say so if it ever changes.";
    return { state: "skipped", title: "This browser has not seen this root before", detail };
  }
  const worth = seen < date ? "That was before this deal's day." : "That was not before this deal's day, so it vouches only for later ones.";
  return result(true, "The root has not changed", `This browser first saw it on ${seen}. ${worth}`);
}
