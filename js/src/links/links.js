// fairdeal/links: makes a link to a deal, which may hold a win as a challenge, and reads any link of the service's.
import { check, checkOptions, checkText, insist } from "../engine/check.js";
import { checkDailyDate } from "../engine/dates.js";
import { Game, deal, microsoftDeal, parseCode, seedOf } from "../fairdeal.js";
import { PUZZLES, readAddress } from "./address.js";
import { packLine, refusal, unpackLine } from "./line.js";
import { MICROSOFT } from "./microsoft.js";

/** @import { GameFile, HouseRules } from "../fairdeal.js" */

/**
 * @typedef {object} Linked a deal to link to
 * @property {string | GameFile} game
 * @property {string} variant
 * @property {string} [seed]
 * @property {number} [ms_deal] in place of a seed
 * @property {HouseRules} [house_rules]
 * @property {"vegas"} [scoring]
 * @property {string[]} [moves] a win, which makes the link a challenge
 */

/**
 * @typedef {object} Link what a link names
 * @property {string} game
 * @property {string} [variant] of a card game
 * @property {HouseRules} [house_rules] of a card game
 * @property {"vegas"} [scoring]
 * @property {string} [seed]
 * @property {number} [ms_deal]
 * @property {string} [date] of a daily. A card game's then has no seed: give this and `difficulty` to its library.
 * @property {string} [difficulty]
 * @property {Game} [opening] a card game's deal under its rules, if the link names the cards
 * @property {string[]} [moves] a challenge's line, which has been replayed and wins
 * @property {Record<string, string | number>} [options] a puzzle's, for `coach.board`
 */

const CHALLENGE = "challenge=";
const PUZZLE_OPTIONS = ["rules_version", "size", "difficulty", "width", "height", "mines", "row", "col"];
const LONGEST_TEXT = 50_000;
/** Rules are checked against any deal of the game, where a link names none. */
const ANY_CODE = "0000000000000";

/** @param {Linked} linked */
function openingOf({ game, variant, seed = ANY_CODE, ms_deal, house_rules, scoring }) {
  const layout = ms_deal === undefined ? deal(game, variant, seed) : microsoftDeal(ms_deal);
  const { spec, scores } = new Game(game, variant, layout);
  check(scoring === undefined || (scoring === "vegas" && "vegas" in scores), "scoring", '"vegas", in a game that has that score', scoring);
  return new Game(game, variant, layout, { ...(scoring && { max_passes: Number(spec.draw) }), ...house_rules });
}

/**
 * Returns the link to a deal. With `moves`, which must win it, the link is a challenge.
 * @param {string} base a service's address, or that of your own page with a # at its end
 * @param {Linked} linked
 */
export function makeLink(base, linked) {
  checkText("base", base);
  checkOptions("the deal", linked, ["game", "variant", "seed", "ms_deal", "house_rules", "scoring", "moves"]);
  const { seed, ms_deal, scoring, moves } = linked;
  insist((seed === undefined) !== (ms_deal === undefined), "the deal must have a seed or an ms_deal, and not both");
  insist(seed !== undefined || linked.game === MICROSOFT.game, `only ${MICROSOFT.game} has an ms_deal`);
  const opening = openingOf(linked);
  const path = seed === undefined ? `${MICROSOFT.variant}/${ms_deal}` : `${opening.variant}/${parseCode(seed)}`;
  const query = Object.entries({ ...opening.house_rules, ...(scoring && { scoring }) }).map(([name, value]) => `${name}=${value}`);
  const challenge = moves === undefined ? [] : [CHALLENGE + packLine(opening, moves)];
  // What follows a # is never sent, so the service sees no line and caches one page for every challenge of a deal.
  const [parameters, fragment] = base.includes("#") ? [[...query, ...challenge], []] : [query, challenge];
  const address = `${base.replace(/\/$/, "")}/deals/${opening.game}/${path}${parameters.length > 0 ? "?" : ""}${parameters.join("&")}`;
  return [address, ...fragment].join("#");
}

/** @type {(text: string) => string | number | boolean} */
const valueOf = (text) => (/^\d+$/.test(text) ? Number(text) : text === "true" || (text !== "false" && text));

/** @param {string} text which may have words, brackets and punctuation round its link */
function partsOf(text) {
  const slashes = (/** @type {string} */ word) => word.split("/").length;
  const word = text.replace(/\p{Cf}/gu, "").split(/[^!-~]+|[<>"()[\]]/).reduce((most, each) => (slashes(each) > slashes(most) ? each : most));
  const link = word.replace(/[.,;:!?'*_]{1,40}$/, "").replaceAll("&amp;", "&").replaceAll(/%23/g, "#");
  const [address, fragment = ""] = link.split(/#(?=\/deals\/)/).at(-1)?.split("#") ?? [];
  const [path, search = ""] = String(address).replace(/^(?:\w+:\/\/)?[^/]*/, "").split("?");
  const last = fragment || search.split("&").at(-1) || "";
  const line = link.split(new RegExp(`[#&?]${CHALLENGE}`, "i"))[1] ?? (last && CHALLENGE.startsWith(last) ? "" : undefined);
  // The service takes maxPasses and max-passes for max_passes.
  const pairs = [...new URLSearchParams(search)].map(([name, value]) => [name.replace(/-|(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase(), value.toLowerCase()]);
  return { path: path.toLowerCase().replace(/\/+$/, ""), query: new URLSearchParams(pairs.filter(([, value]) => value !== "")), line };
}

/** @type {(named: import("./address.js").Named, path: string, query: URLSearchParams) => Link} */
function readPuzzle({ game, deal, date }, path, query) {
  const options = Object.fromEntries([...query].filter(([name]) => PUZZLE_OPTIONS.includes(name)).map(([name, value]) => [name, valueOf(value)]));
  // Pages default to boards that need no guess, but for Queens with no options, which keeps its first boards.
  const rules_version = path.includes("/v1/") || game === "2048" || (game === "queens" && !query.has("size") && !query.has("difficulty")) ? 1 : 2;
  return { game, seed: date ? seedOf(`${game}:${date}`) : parseCode(String(deal)), ...(date && { date }), options: { rules_version, ...options } };
}

/** @type {(named: import("./address.js").Named, query: URLSearchParams, files: GameFile[]) => Link} */
function readCards({ game, variant = "default", deal, date }, query, files) {
  const isMicrosofts = game === MICROSOFT.game && variant === MICROSOFT.variant;
  const dealt = deal === undefined ? {} : isMicrosofts ? { ms_deal: Number(deal) } : { seed: parseCode(deal) };
  const named = { game: files.find((file) => file.game === game) ?? game, variant: isMicrosofts ? "default" : variant, ...dealt };
  const { spec } = openingOf(named);
  const rules = [...query].filter(([name]) => name in spec && !(name in named)).map(([name, value]) => [name, valueOf(value)]);
  const [scoring, difficulty] = [/** @type {"vegas" | null} */ (query.get("scoring")), query.get("difficulty")];
  const opening = openingOf({ ...named, house_rules: Object.fromEntries(rules), ...(scoring && { scoring }) });
  // Beside a code, a level is only that of the next deal.
  return { ...named, game, house_rules: { ...opening.house_rules }, ...(scoring && { scoring }), ...(deal ? { opening } : { date, ...(difficulty && { difficulty }) }) };
}

/**
 * Reads a link to a page, to the verifier or to the API, or one that makeLink made. A bad one throws an error whose
 * `cause` is "cut_short", "not_a_win", "too_long", "newer" or "unreadable", and which has a message's `code` and `args`.
 * @param {string} text
 * @param {{games?: GameFile[]}} [options] `games` has the files of any that are not built in
 * @returns {Link}
 */
export function readLink(text, options = {}) {
  checkText("link", text);
  checkOptions("options", options, ["games"]);
  let link, line;
  try {
    insist(text.length <= LONGEST_TEXT, `it has more than ${LONGEST_TEXT} characters`);
    const { path, query, ...rest } = partsOf(text);
    const named = readAddress(path, query, options.games ?? []);
    if (named.date !== undefined) checkDailyDate(named.date);
    [link, line] = [PUZZLES.includes(named.game) ? readPuzzle(named, path, query) : readCards(named, query, options.games ?? []), rest.line];
    insist(line === undefined || link.opening, "it has a challenge, but no code of a card game");
  } catch (error) {
    throw refusal("unreadable", { reason: /** @type {Error} */ (error).message });
  }
  return link.opening && line !== undefined ? { ...link, moves: unpackLine(link.opening, line) } : link;
}
