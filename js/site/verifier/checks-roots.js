// What this browser first saw of each sealed library, and the check that none of it has changed.
import { result } from "./checks.js";
import { grouped } from "../common/words.js";
import { isRefused, keepFirst } from "../progress/storage.js";

/** @import { Library, Result } from "./checks.js" */

/**
 * A root fixes a date's deal only together with the tree's size: under another, the same root has paths for other
 * leaves. The size has a record of its own, since a root may have been stored without one.
 * @typedef {object} Sighting
 * @property {string} root
 * @property {string} cutover
 * @property {string} seen
 * @property {{count: number, plan?: Library["plan"], seen: string}} [size]
 */

/** @typedef {Record<string, Sighting>} Roots a variant's, by corpus version */

/** @param {string} root */
export const short = (root) => String(root).slice(0, 16);

/**
 * Stores what this browser has not seen before, and returns what it had.
 * @param {{game: string, variant: string, libraries: Library[]}} listed
 * @param {string} today
 * @returns {Roots}
 */
export function rememberRoots({ game, variant, libraries }, today) {
  /** @type {<T>(record: string, pick: (library: Library) => T) => Record<string, T & {seen: string}>} */
  const keep = (record, pick) =>
    keepFirst(`${record}/${game}-${variant}`, Object.fromEntries(libraries.filter(({ root }) => root).map((each) => [each.corpus, { ...pick(each), seen: today }])));
  const roots = keep("roots", ({ root, cutover }) => ({ root, cutover }));
  const sizes = keep("sizes", ({ count, plan }) => ({ count, plan }));
  return Object.fromEntries(Object.entries(roots).map(([corpus, first]) => [corpus, { ...first, size: sizes[corpus] }]));
}

/** @type {(size: {count: number, plan?: Library["plan"]}) => string} */
function sizeInWords({ count, plan }) {
  const rules = Object.entries(plan?.house_rules ?? {}).map(([name, value]) => `, ${name} ${value}`).sort().join("");
  return `${grouped(count)} deals${plan ? ` for ${grouped(plan.days)} days${plan.ramp ? `, with the ramp ${plan.ramp}` : ""}${rules}` : ""}`;
}

/** @type {(corpus: string, first: Sighting, now: Library | undefined) => Result | undefined} */
function findChange(corpus, { root, cutover, seen, size }, now) {
  if (now?.root !== root || now.cutover !== cutover) {
    const is = now?.root ? `Now it starts ${short(now.root)}, from ${now.cutover}` : "Now it has none";
    const was = `On ${seen} this browser saw list ${corpus} with a fingerprint that starts ${short(root)}, for dailies from ${cutover}.`;
    return result(false, "The list's fingerprint has changed", `${was} ${is}, so its deals may have been changed.`);
  }
  if (!size || sizeInWords(size) === sizeInWords(now)) return undefined;
  const was = `On ${size.seen} this browser saw list ${corpus} with ${sizeInWords(size)}.`;
  return result(false, "The sealed list's size or plan has changed", `${was} Now it has ${sizeInWords(now)}, so its fingerprint may stand for other deals.`);
}

/**
 * Holds what was remembered against what is listed now. A list that has vanished, or lost its seal, has changed too.
 * @param {Roots} before
 * @param {Library[]} libraries
 * @param {Library | undefined} library the deal's own, if it is sealed
 * @param {string} date the deal's
 * @returns {Result | undefined}
 */
export function checkRoots(before, libraries, library, date) {
  for (const [corpus, first] of Object.entries(before)) {
    const now = libraries.find((each) => String(each.corpus) === corpus);
    const change = first.root && (first.cutover <= date || (library && now === library)) && findChange(corpus, first, now);
    if (change) return change;
  }
  if (!library) return undefined;
  const seen = before[library.corpus]?.size?.seen;
  if (!seen) {
    const title = before[library.corpus] ? "This browser knows the list's fingerprint, and now its size too" : "This browser has noted the list's fingerprint";
    if (isRefused()) return { state: "skipped", title: "This browser cannot remember the list's fingerprint", detail: "Its storage is full or turned off." };
    const detail = "Nothing is wrong: it had nothing to compare it with yet. It will say so if it ever changes.";
    return { state: "later", title, detail };
  }
  const worth = seen < date ? "That was before this deal's day." : "That was not before this deal's day, so it vouches only for later ones.";
  return result(true, "The list's fingerprint has not changed", `This browser first saw it on ${seen}. ${worth}`);
}
