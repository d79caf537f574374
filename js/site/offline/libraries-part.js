// Keeps the lists of deals that a game's dailies come from, so that a new day's can be worked out with no network.
import { dailyCode, selectionOf, sha256Hex } from "../../src/fairdeal.js";
import { getBytes } from "../common/download.js";
import { needsNetwork } from "./redate.js";

/** @import { Choice, GameFile } from "../../src/fairdeal.js" */
/** @import { Library } from "../verifier/checks.js" */

/** @typedef {{game: string, variant: string, rules?: GameFile, choice?: Choice}} Daily with no choice it is the plain one */

/** It outlives releases, since a library's bytes never change. */
const CACHE = "fairdeal-libraries";
const LIST = "/v1/games";

/** @type {(list: Response, daily: Daily) => Promise<Library[]>} those that the daily may come from. A selection passes over some. */
async function librariesOf(list, { game, variant, rules, choice }) {
  /** @type {{games: {game: string, variant: string, libraries: Library[]}[]}} */
  const { games } = await list.json();
  const { libraries = [] } = games.find((listed) => listed.game === game && listed.variant === variant) ?? {};
  return libraries.filter(({ ratings, sealed, plan }) => !choice || plan || (ratings && !sealed)).map((library) => ({ ...library, game, variant, rules }));
}

/** @type {(library: Library, daily: Daily) => {path: string, sha256?: string}[]} its seeds, and for a selection its ratings */
function filesOf({ game, variant, corpus, sha256, ratings }, { choice }) {
  const path = `/v1/libraries/${game}/${variant}/${corpus}`;
  return [{ path, sha256 }, ...(choice ? [{ path: `${path}/ratings`, sha256: ratings?.sha256 }] : [])];
}

/** @type {(daily: Daily, today: string) => Promise<void>} keeps today's library and those to come */
export async function keepLibraries(daily, today) {
  const [cache, list] = await Promise.all([caches.open(CACHE), fetch(LIST)]);
  const libraries = await librariesOf(list.clone(), daily);
  await cache.put(LIST, list);
  const current = libraries.findLastIndex(({ cutover }) => cutover <= today);
  for (const { path, sha256 } of libraries.slice(Math.max(current, 0)).flatMap((library) => (library.sealed ? [] : filesOf(library, daily)))) {
    if (await cache.match(`${path}?${sha256}`)) continue;
    const bytes = await getBytes(path);
    if (sha256Hex(bytes) === sha256) await cache.put(`${path}?${sha256}`, new Response(bytes));
  }
}

/** @type {(daily: Daily, date: string) => Promise<string>} */
export async function keptDaily(daily, date) {
  const cache = await caches.open(CACHE);
  const list = await cache.match(LIST, { ignoreVary: true });
  const library = list && (await librariesOf(list, daily)).findLast(({ cutover }) => cutover <= date);
  if (library?.sealed) throw needsNetwork("offline.sealed");
  const kept = await Promise.all((library ? filesOf(library, daily) : []).map(({ path, sha256 }) => cache.match(`${path}?${sha256}`)));
  const [file, ratings] = await Promise.all(kept.map(async (response) => response && new Uint8Array(await response.arrayBuffer())));
  if (!library || !file || (daily.choice && !ratings)) throw needsNetwork("offline.no_library");
  return dailyCode(daily.choice && ratings ? selectionOf({ ...library, file }, ratings, daily.choice) : { ...library, file }, date);
}
