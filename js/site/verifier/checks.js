// The verifier's checks of a deal. Each works out an answer with fairdeal.js, and holds the service's against it.
import { grouped } from "../common/words.js";
import { NoAnswer, getBytes, getJSON } from "../common/download.js";
import { Game, dailyIndex, deal, seedAt, seedOf, selectionOf, sha256Hex, shuffle } from "../../src/fairdeal.js";

/** @import { Choice, Layout } from "../../src/fairdeal.js" */

/**
 * @typedef {object} Result
 * @property {"passed" | "failed" | "unanswered" | "withheld" | "later" | "skipped"} state
 * @property {string} title
 * @property {string} detail
 * @property {string[]} [moves] of a line that was replayed, as far as they are legal
 * @property {string} [until] the instant at which what is withheld comes out
 */

/**
 * A corpus version, as /v1/games lists it, with its game.
 * @typedef {import("../../src/fairdeal.js").Library & import("../../src/fairdeal.js").SealedLibrary
 *   & {corpus: number, sha256: string, label: string, candidates: number, sealed?: boolean, ratings?: {sha256: string}}} Library
 */

/**
 * A deal as it was asked for, with what the service says of it.
 * @typedef {object} Deal
 * @property {string} game
 * @property {string} variant
 * @property {import("../../src/fairdeal.js").GameFile} [rules] the file of a game that is not built in
 * @property {string} today
 * @property {string} seed
 * @property {string} date empty unless it was asked for as a daily
 * @property {string} query the level and the house rules, as the API takes them; empty if there are none
 * @property {Choice} choice the same, as the engine takes them
 * @property {number} [corpus] the version that a daily is said to come from
 * @property {boolean} proven
 * @property {Layout} layout
 * @property {Library[]} libraries its variant's
 */

/** @type {(passed: boolean, title: string, detail: string) => Result} */
export const result = (passed, title, detail) => ({ state: passed ? "passed" : "failed", title, detail });

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Layout} layout */
const cardsOf = ({ tableau, slots, cells, reserve, foundations, waste, stock }) =>
  [tableau?.map((pile) => [pile.cards, pile.face_down]), slots, cells?.slice(0, cells.findLastIndex(Boolean) + 1), reserve, foundations, waste, stock];

/** @param {Library} library */
const pathOf = ({ game, variant, corpus }) => `/v1/libraries/${game}/${variant}/${corpus}`;

/** @param {Library} library */
export const getSeeds = (library) => getBytes(pathOf(library));

/** @param {Library} library */
export const getRatings = (library) => getBytes(`${pathOf(library)}/ratings`);

/** @type {(served: Deal) => Library | undefined} the one that a daily must come from. A selection passes over some. */
const libraryOfDaily = ({ libraries, date, query }) =>
  libraries.findLast(({ cutover, ratings, sealed }) => cutover <= date && (!query || (ratings && !sealed)));

/** @type {(served: Deal) => Promise<Result>} */
export async function checkDaily(served) {
  const { game, variant, date, query } = served;
  const library = libraryOfDaily(served);
  if (!library) return result(false, "No published list covers this date", "The service gave a daily, but lists no library that it could come from.");
  const [file, ratings] = await Promise.all([getSeeds(library), query ? getRatings(library) : undefined]);
  const differs = "The download's fingerprint differs from the one that the service gives.";
  if (sha256Hex(file) !== library.sha256 || file.length !== 8 * library.count) return result(false, "The list of deals is not the published one", differs);
  if (ratings && sha256Hex(ratings) !== library.ratings?.sha256) return result(false, "The ratings are not the published ones", differs);

  const list = ratings ? selectionOf({ ...library, file }, ratings, served.choice) : { ...library, file };
  const index = dailyIndex(game, variant, date, list);
  const seed = seedAt(list.file, index);
  const among = ratings ? `that fit this choice, among the list's ${grouped(library.count)}` : "in the list";
  const working = `${date} gives position ${grouped(index)} of the ${grouped(list.count)} deals ${among}. It holds ${seed}.`;
  const hashes = `The list's SHA-256 starts ${library.sha256.slice(0, 12)}${ratings ? `, and that of its ratings ${library.ratings?.sha256.slice(0, 12)}` : ""}.`;
  return seed === served.seed
    ? result(true, "The date picks this deal", `${working} ${hashes}`)
    : result(false, "The date picks another deal", `${working} The service gave ${served.seed}.`);
}

/** @type {(served: Deal) => Promise<Result>} */
export async function checkShuffle({ game, rules, variant, seed }) {
  /** @type {ReturnType<typeof shuffle>} */
  const theirs = await getJSON(`/v1/fairness/${game}/${variant}/${seed}`);
  const ours = shuffle(rules ?? game, variant, seed);
  const [a, b] = [ours, theirs].map(({ deck, swaps }) => [deck, swaps.map((s) => [s.index, s.rejected, s.word, s.swap_with])]);
  return same(a, b)
    ? result(true, "The shuffle follows from the code", `Your browser made all ${ours.swaps.length} swaps for ${seed}, and got the service's deck.`)
    : result(false, "The shuffle does not follow from the code", "The service's ledger differs from the one that your browser worked out.");
}

/** @type {(served: Deal) => Result} */
export const checkLayout = ({ game, rules, variant, seed, layout }) =>
  same(cardsOf(layout), cardsOf(deal(rules ?? game, variant, seed)))
    ? result(true, "The cards were dealt in that order", "Every card, the hidden ones too, is where your browser dealt it.")
    : result(false, "The cards were not dealt in that order", "The service's layout differs from your browser's, which is the one shown here.");

/** So many take about 20 ms, after which the page gets a turn. */
const CANDIDATES_AT_ONCE = 10_000;

/** @type {(served: Deal) => Promise<Result>} */
export async function checkCandidate({ seed, libraries }) {
  for (const { label, count, candidates } of libraries.filter(({ label }) => label)) {
    for (let i = 0; i < candidates; i++) {
      if (i > 0 && i % CANDIDATES_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
      if (seedOf(`${label}:${i}`) !== seed) continue;
      const kept = `Of the first ${grouped(candidates)}, the list keeps ${grouped(count)}.`;
      return result(true, "The code comes from a fixed sequence", `It is number ${grouped(i)} of a fixed sequence, "${label}". ${kept}`);
    }
  }
  return result(false, "This code is not in the published sequence", "The service calls it proven, but no library's label leads to it.");
}

/** @param {Pick<Deal, "game" | "rules" | "variant" | "seed" | "choice">} served */
export const openingOf = ({ game, rules, variant, seed, choice }) => new Game(rules ?? game, variant, deal(rules ?? game, variant, seed), choice.house_rules);

/** @type {(until: string, served: Deal) => Result} */
function withheld(until, { date, today }) {
  const local = new Date(until).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  const why = date === today ? "This is today's daily" : date ? "The same deal is one of today's dailies too, as deals can come round again" : "This deal is one of today's dailies";
  const detail = `${why}, and its line would spoil it for those who are playing. Come back after ${local}, your time, to see it played.`;
  return { state: "withheld", title: "The winning line comes at 00:00 UTC", detail, until };
}

/** @type {(served: Deal) => Promise<Result>} replays the stored line on the browser's own deal */
export async function checkProof(served) {
  const { game, variant, seed, query, proven } = served;
  const opening = openingOf(served);
  const rules = Object.keys(opening.house_rules).length > 0 ? "these house rules" : "the rules";
  if (!proven) return { state: "skipped", title: "No win is claimed", detail: `The service has no stored line that wins this deal by ${rules}.` };
  /** @type {{moves: string[]}} */
  let solution;
  try {
    solution = await getJSON(`/v1/solutions/${game}/${variant}/${seed}${query}`);
  } catch (error) {
    const { code, available_at } = error instanceof NoAnswer ? error.problem : {};
    if (available_at) return withheld(available_at, served);
    if (code === "no_solution") return result(false, "There is no stored line", `The service calls this deal proven, but has no line that wins it by ${rules}.`);
    throw error;
  }
  const { moves } = solution;
  const report = opening.replay(moves);
  const fault = report.illegal ? `Move ${report.illegal.index + 1} is illegal: ${report.illegal.reason}.` : "Its moves do not finish the game.";
  return {
    ...(report.result === "won"
      ? result(true, "The deal can be won", `Your browser played all ${moves.length} moves by ${rules}, and won.`)
      : result(false, "The stored line does not win", fault)),
    moves: moves.slice(0, report.moves_played),
  };
}
