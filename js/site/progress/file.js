// Progress as one file, which can be loaded in another browser. Loading adds to what is there.
import { utf8 } from "../../src/engine/common.js";
import { sha256Hex } from "../../src/engine/sha256.js";
import { mergeStatistics } from "../../src/statistics/records.js";
import { DEVICE, GAMES, PREFIX, keys, read, writeAll } from "./storage.js";
import { words } from "../common/words.js";

const FORMAT = "fairdeal-progress/1";
/** No browser stores a quarter of this. */
const MOST_BYTES = 50_000_000;

/** @typedef {Record<string, string>} Entries */

/** @param {Entries} entries */
const checksumOf = (entries) => sha256Hex(utf8.encode(JSON.stringify(Object.keys(entries).sort().map((key) => [key, entries[key]]))));

/** @param {string} key */
const isProgress = (key) => key.startsWith("fairdeal/") && !key.startsWith(DEVICE);

export function progressFile() {
  const entries = Object.fromEntries(keys().filter(isProgress).map((key) => [key, read(key) ?? ""]));
  return new Blob([JSON.stringify({ format: FORMAT, sha256: checksumOf(entries), entries }, null, 1)], { type: "application/json" });
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * Merges a file into this browser's progress, and returns how many wins and games it had. If it throws, nothing has changed.
 * @param {Blob} file
 */
export async function loadProgress(file) {
  const text = file.size > MOST_BYTES ? "" : await file.text();
  const { format, sha256, entries } = parse(text);
  if (!text.includes("fairdeal-progress/")) throw new Error(words("file.other"));
  if (format?.startsWith?.("fairdeal-progress/") && format !== FORMAT) throw new Error(words("file.newer"));
  const isWhole = format === FORMAT && entries instanceof Object && sha256 === checksumOf(entries);
  if (!isWhole || !Object.keys(entries).every((key) => isProgress(key) && typeof entries[key] === "string")) throw new Error(words("file.damaged"));
  const merged = Object.entries(/** @type {Entries} */ (entries)).map(([key, theirs]) => [key, merge(key, read(key) ?? theirs, theirs)]);
  if (!writeAll(Object.fromEntries(merged))) throw new Error(words("file.no_room"));
  const count = (/** @type {string} */ start) => merged.filter(([key]) => key.startsWith(start)).length;
  return { wins: count(`${PREFIX}win/`), games: count(GAMES) };
}

/** @type {(key: string, ours: string, theirs: string) => string} */
function merge(key, ours, theirs) {
  if (ours === theirs) return ours;
  // A day that is won, w, comes after one begun, b, and that after one unplayed, -.
  if (key.startsWith(`${PREFIX}days/`)) return [...ours.padEnd(theirs.length, "-")].map((mark, i) => (theirs[i] > mark ? theirs[i] : mark)).join("");
  if (key === `${PREFIX}statistics`) return mergeReadable(ours, theirs);
  const [a, b] = [parse(ours), parse(theirs)];
  if (key.startsWith(GAMES)) return JSON.stringify(mergeGames(a, b));
  if (key.startsWith(`${PREFIX}win/`)) return !a.text || (a.hinted && b.hinted === false) ? theirs : ours;
  if (!key.startsWith(`${PREFIX}roots/`) && !key.startsWith(`${PREFIX}sizes/`)) return ours;
  // The earlier that a root was seen, the more it vouches for.
  return JSON.stringify({ ...b, ...Object.fromEntries(Object.entries(a).filter(([corpus, root]) => !(b[corpus]?.seen < root?.seen))) });
}

/** @type {(ours: string, theirs: string) => string} statistics that cannot be read must not keep out the wins that they are counted from */
function mergeReadable(ours, theirs) {
  try {
    return mergeStatistics(ours, theirs);
  } catch {
    return ours;
  }
}

/** @type {(state: any) => string[]} a table has a list of moves, and a puzzle a string */
const movesOf = (state) => String(state?.moves ?? "").split(/[ ,](?=[a-z])/).filter(Boolean);

/**
 * Goes on with the game that is won, or else the longer. The other is put aside as Restart would, to be brought back.
 * @param {import("./storage.js").Entry} ours
 * @param {import("./storage.js").Entry} theirs
 */
function mergeGames(ours, theirs) {
  const rank = (/** @type {any} */ state) => (state?.won ? Infinity : state === undefined ? -1 : movesOf(state).length);
  const [kept, other] = rank(theirs.state) > rank(ours.state) ? [theirs, ours] : [ours, theirs];
  const merged = { ...kept, day: kept.day ?? other.day, hinted: ours.hinted || theirs.hinted };
  if (!(kept.state instanceof Object && other.state instanceof Object)) return merged;
  const isNew = (/** @type {any} */ go) => ![kept.state, ...(kept.state.aside ?? [])].some((held) => movesOf(go).every((move, i) => move === movesOf(held)[i]));
  const goes = [other.state, other.state.replaced, ...(other.state.aside ?? [])].filter(isNew).map(({ moves, seconds }) => ({ moves, seconds }));
  const tally = Math.max(kept.state.tally ?? 0, other.state.tally ?? 0) || undefined;
  return { ...merged, state: { ...kept.state, tally, aside: [...(kept.state.aside ?? []), ...goes] } };
}
