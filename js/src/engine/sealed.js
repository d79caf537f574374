// Sealed libraries, whose deals are fixed beforehand by the root of a Merkle tree, as RFC 6962 defines it.
import { check, checkObject, checkText, checkTexts, checkWhole, insist } from "./check.js";
import { parseCode, seedOf } from "./codes.js";
import { range, utf8 } from "./common.js";
import { checkLoaded, dailyIndex, seedAt } from "./daily.js";
import { dateOf, dayOf } from "./dates.js";
import { TRACKS, checkPlan, plannedCodes } from "./plan.js";
import { hmacHex, sha256Bytes, toHex } from "./sha256.js";

/** @import { LoadedLibrary, Seal, SealedLibrary } from "./types.js" */

const HASH = /^[0-9a-f]{64}$/;

/** @type {(leaf: string) => number[]} */
const leafHash = (leaf) => sha256Bytes([0, ...utf8.encode(leaf)]);

/** @type {(left: number[], right: number[]) => number[]} */
const nodeHash = (left, right) => sha256Bytes([1, ...left, ...right]);

/** @type {(library: SealedLibrary, index: number, code: string) => string} all of a leaf but its nonce */
function leafStart({ game, variant, cutover, plan }, index, code) {
  const date = dateOf(dayOf("library.cutover", cutover) + (plan ? Math.floor(index / TRACKS.length) : index));
  return plan
    ? `fairdeal/sealed/2:${game}-${variant}:${date}:${TRACKS[index % TRACKS.length]}:${code}:`
    : `fairdeal/sealed/1:${game}-${variant}:${date}:${code}:`;
}

/**
 * Returns the tree's size, and the place in it of a daily. That comes from the date and the level, or else one tree
 * could hold two deals for them.
 * @type {(library: SealedLibrary, date: string, difficulty: string) => {count: number, index: number}}
 */
function placeOf(library, date, difficulty) {
  const { game, variant, cutover, count, plan } = library;
  const track = difficulty === "any" ? 0 : TRACKS.indexOf(difficulty, 1);
  check(track >= 0, "difficulty", `one of any, ${TRACKS.slice(1).join(", ")}`, difficulty);
  /** @type {(days: number) => number} */
  const dayAmong = (days) => dailyIndex(game, variant, date, { cutover, count: days, schedule: "sequential" });
  if (!plan) {
    insist(track === 0, "the library has no plan, so only its plain daily is sealed: leave out the difficulty");
    return { count, index: dayAmong(count) };
  }
  const { days } = checkPlan(plan);
  // Once the days are used up, whole weeks come round again, so that each weekday keeps its level.
  const day = dayAmong(2 ** 32) < days ? dayAmong(days) : dayAmong(days - (days % 7) || days);
  return { count: days * TRACKS.length, index: day * TRACKS.length + track };
}

/**
 * Checks that a date's daily was fixed when a library's root was published, and throws the reason if not.
 * @param {SealedLibrary} library as /v1/games listed it, the earlier the better. A root fixes the deals only together
 *   with its cutover, its count and any plan, so take them all from the same listing.
 * @param {string} date
 * @param {string} code that date's daily
 * @param {Seal} sealed from /v1/fairness/daily
 * @param {string} [difficulty] the level that was asked for, if it is not the plain daily
 */
export function checkSeal(library, date, code, sealed, difficulty) {
  checkObject("library", library);
  checkObject("sealed", sealed);
  const { root } = library;
  const { leaf, path } = sealed;
  checkText("sealed.leaf", leaf);
  checkTexts("sealed.path", path);
  const { count, index } = placeOf(library, date, difficulty ?? "any");
  insist(sealed.root === root && sealed.count === count, "the seal's root or count is not the library's");
  check(sealed.index === index, "sealed.index", `${index} on ${date}`, sealed.index);
  const start = leafStart(library, index, parseCode(code));
  insist(leaf.startsWith(start) && HASH.test(leaf.slice(start.length)), `the leaf is not ${start} and a nonce`);

  const siblings = [...path];
  let hash = leafHash(leaf);
  for (let at = index, last = count - 1; last > 0; at >>>= 1, last >>>= 1) {
    if (at === last && at % 2 === 0) continue; // the last node of an odd row has no sibling, and moves up as it is
    const text = siblings.shift() ?? "";
    insist(HASH.test(text), "the path lacks a hash of 64 hex digits");
    const sibling = range(32).map((i) => parseInt(text.slice(2 * i, 2 * i + 2), 16));
    hash = at % 2 === 0 ? nodeHash(hash, sibling) : nodeHash(sibling, hash);
  }
  insist(siblings.length === 0 && toHex(hash) === root, "the path does not lead from the leaf to the root");
}

/**
 * Checks that a sealed library's codes and root follow from its label, and throws the reason if not.
 * @param {SealedLibrary & LoadedLibrary & {label: string, candidates: number}} library one that is over
 * @param {Uint8Array} [ratings] its ratings file, if it has a plan
 */
export function checkLabel(library, ratings) {
  checkLoaded(library);
  const { label, candidates, count, file, root } = library;
  check(label && typeof label === "string", "library.label", "the label, which is out once the library is over", label);
  checkWhole("library.candidates", candidates, count, 2 ** 32);
  let tried = 0;
  const codes = range(count).map((index) => {
    const code = seedAt(file, index);
    do insist(tried < candidates, `deal ${index}, ${code}, is not among the label's candidates, in their order`);
    while (seedOf(`${label}:${tried++}`) !== code);
    return code;
  });
  const dailies = library.plan ? plannedCodes(library, library.plan, ratings) : codes;
  let row = dailies.map((code, index) => leafHash(leafStart(library, index, code) + hmacHex(label, String(index))));
  while (row.length > 1) row = row.flatMap((hash, i) => (i % 2 === 1 ? [] : [row[i + 1] ? nodeHash(hash, row[i + 1]) : hash]));
  insist(toHex(row[0]) === root, "the leaves that follow from the label do not lead to the root");
}
