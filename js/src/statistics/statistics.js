// fairdeal/statistics: a player's record, kept in a storage that the app supplies.
import { check, checkObject, checkOptions, checkText, checkWhole } from "../engine/check.js";
import { checkDailyDate, today } from "../engine/dates.js";
import { joined, parseEntries, textOf } from "./records.js";
import { summaryOf } from "./summary.js";

export { mergeStatistics } from "./records.js";

/** @import { HouseRules } from "../fairdeal.js" */
/** @import { Entries, Entry } from "./records.js" */

/** @typedef {import("./summary.js").Summary} Summary */

/**
 * Like localStorage, but that either call may return a promise.
 * @typedef {object} Store
 * @property {(key: string) => string | null | undefined | Promise<string | null | undefined>} getItem
 * @property {(key: string, text: string) => unknown} setItem
 */

/** @typedef {{game?: string, variant?: string, difficulty?: string, house_rules?: HouseRules}} Group some games; a field that is left out matches all */

/**
 * @typedef {object} Played a game as it stands
 * @property {string} game
 * @property {string} variant
 * @property {string | number} deal its code, or anything else that tells it from the variant's other deals
 * @property {HouseRules} [house_rules]
 * @property {string} [difficulty]
 * @property {string} [date] if it is a daily
 * @property {boolean} [won]
 * @property {boolean} [helped]
 * @property {number} [moves]
 * @property {number} [seconds]
 */

const GROUP = ["game", "variant", "difficulty", "house_rules"];

/** @param {HouseRules} rules */
const queryOf = (rules) => Object.entries(rules).filter(([, value]) => value !== undefined).map(([name, value]) => `${name}=${encodeURIComponent(value)}`).sort().join("&");

/** @type {(played: Played) => [string, Entry]} */
function entryOf(played) {
  checkOptions("the game", played, [...GROUP, "deal", "date", "won", "helped", "moves", "seconds"]);
  const { game, variant, deal, house_rules = {}, difficulty, date, won = false, helped = false, moves, seconds } = played;
  for (const [name, text] of Object.entries({ game, variant, ...(difficulty !== undefined && { difficulty }) })) checkText(name, text);
  check(Number.isInteger(deal) || (typeof deal === "string" && deal !== ""), "deal", "a code or a number", deal);
  checkObject("house_rules", house_rules);
  if (date !== undefined) checkDailyDate(date);
  for (const [name, flag] of Object.entries({ won, helped })) check(typeof flag === "boolean", name, "true or false", flag);
  for (const [name, figure] of Object.entries({ moves, seconds })) checkWhole(name, figure ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const id = [[game, variant, deal].map(encodeURIComponent).join("/"), queryOf(house_rules)].filter(Boolean).join("?");
  return [id, { difficulty, date, ...(won && { won, helped, moves, seconds }) }];
}

/** @type {(id: string, entry: Entry) => Group & {house_rules: HouseRules}} */
function groupOf(id, { difficulty }) {
  const [path, query] = id.split("?");
  const [game, variant] = path.split("/").map(decodeURIComponent);
  const rules = [...new URLSearchParams(query)].map(([name, value]) => [name, /^(\d+|true|false)$/.test(value) ? JSON.parse(value) : value]);
  return { game, variant, ...(difficulty && { difficulty }), house_rules: Object.fromEntries(rules) };
}

export class Statistics {
  /** @param {Store} storage @param {string} [key] under which all of it is kept */
  constructor(storage, key = "fairdeal/1/statistics") {
    check(typeof storage?.getItem === "function" && typeof storage.setItem === "function", "storage", "an object with getItem and setItem", storage);
    checkText("key", key);
    /** @private */
    this.storage = storage;
    /** @private */
    this.key = key;
    /** @private @type {Promise<unknown>} */
    this.turn = Promise.resolve();
  }

  /**
   * Reads afresh for each call, since another tab may have written, and in turn, so that no write is lost.
   * @private
   * @template T
   * @param {(entries: Entries) => T} use
   */
  withEntries(use) {
    const done = this.turn.then(async () => use(parseEntries(await this.storage.getItem(this.key))));
    this.turn = done.catch(() => {}); // its caller is told
    return done;
  }

  /**
   * Counts games. A deal counts once under the same rules, and keeps its first win, so this can be called at every move.
   * @param {...Played} games
   * @returns {Promise<void>}
   */
  async record(...games) {
    const more = games.map(entryOf);
    await this.withEntries((entries) => {
      const text = textOf(joined(entries, more));
      return text === textOf(entries) || this.storage.setItem(this.key, text);
    });
  }

  /**
   * @param {Group & {today?: string}} [group] by default every game, as of today in UTC
   * @returns {Promise<Summary>}
   */
  async summary(group = {}) {
    checkOptions("the group", group, [...GROUP, "today"]);
    /** @param {[string, Entry]} stored */
    function matches([id, entry]) {
      const own = groupOf(id, entry);
      const named = /** @type {const} */ (["game", "variant", "difficulty"]).every((name) => [undefined, own[name]].includes(group[name]));
      return named && queryOf(group.house_rules ?? own.house_rules) === queryOf(own.house_rules);
    }
    return this.withEntries((entries) => summaryOf(Object.entries(entries).filter(matches).map(([, entry]) => entry), group.today ?? today()));
  }

  /** @returns {Promise<Group[]>} each game, variant, level and set of rules that has been played */
  async groups() {
    return this.withEntries((entries) => [...new Set(Object.entries(entries).map(([id, entry]) => JSON.stringify(groupOf(id, entry))))].map((text) => JSON.parse(text)));
  }
}
