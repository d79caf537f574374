// The variants, and the house rules that tighten them.
import { suitUpTo } from "./cards.js";
import { check, checkOptions, checkWhole, insist, shown } from "./check.js";

/** @import { HouseRules, State } from "./types.js" */

/**
 * @typedef {object} Variant
 * @property {string} suits the fresh deck is a run of ace to king for each
 * @property {number} piles
 * @property {number} turn the cards that a draw turns or deals
 * @property {boolean} hasWaste
 * @property {boolean} hasFoundations
 * @property {number} max_passes 0 in a game with no stock
 * @property {boolean} foundation_returns
 * @property {number} free_cells
 */

/** @type {Variant} */
const PLAIN = { suits: "CDHS", piles: 0, turn: 0, hasWaste: false, hasFoundations: false, max_passes: 0, foundation_returns: false, free_cells: 0 };
const YUKON = { ...PLAIN, piles: 7, hasFoundations: true, foundation_returns: true };
const KLONDIKE = { ...YUKON, turn: 1, hasWaste: true, max_passes: Infinity };
const SPIDER = { ...PLAIN, piles: 10, turn: 10, max_passes: 1 };

/** @type {Record<string, Record<string, Variant>>} */
const VARIANTS = {
  klondike: { "turn-1": KLONDIKE, "turn-3": { ...KLONDIKE, turn: 3 }, double: { ...KLONDIKE, suits: "CDHSCDHS", piles: 9 } },
  freecell: { default: { ...PLAIN, piles: 8, hasFoundations: true, free_cells: 4 } },
  spider: { "1-suit": { ...SPIDER, suits: "SSSSSSSS" }, "2-suit": { ...SPIDER, suits: "HSHSHSHS" }, "4-suit": { ...SPIDER, suits: "CDHSCDHS" } },
  yukon: { default: YUKON },
  pyramid: { default: { ...PLAIN, turn: 1, hasWaste: true, max_passes: 3 } },
  tripeaks: { default: { ...PLAIN, turn: 1, hasWaste: true, max_passes: 1 } },
};

/** @type {(game: string, variant: string) => Variant} */
export function variantOf(game, variant) {
  if (Object.hasOwn(VARIANTS, game) && Object.hasOwn(VARIANTS[game], variant)) return VARIANTS[game][variant];
  const known = Object.entries(VARIANTS).flatMap(([name, variants]) => Object.keys(variants).map((each) => `${name}/${each}`));
  throw new Error(`there is no game ${shown(game)} with the variant ${shown(variant)}: use one of ${known.join(", ")}`);
}

/** @type {(variant: Variant) => string[]} */
export const freshDeck = ({ suits }) => [...suits].flatMap((suit) => suitUpTo(suit, 13));

/** @type {(g: State) => number} */
export const passLimit = (g) => g.house_rules.max_passes ?? variantOf(g.game, g.variant).max_passes;

/** @type {(g: State) => boolean} */
export const allowsReturns = (g) => g.house_rules.foundation_returns ?? variantOf(g.game, g.variant).foundation_returns;

/**
 * Checks some house rules, and returns those that tighten the variant. It refuses a rule about something that
 * the game lacks, and one that is looser than the variant's own.
 * @param {string} game
 * @param {string} variant
 * @param {HouseRules} given
 */
export function readHouseRules(game, variant, given) {
  checkOptions("house_rules", given, ["max_passes", "foundation_returns", "free_cells"]);
  const standard = variantOf(game, variant);
  const { max_passes, foundation_returns, free_cells } = given;
  /** @type {(has: unknown, rule: string, part: string) => void} */
  const needs = (has, rule, part) => insist(has, `${rule} is no rule of ${game}, which has no ${part}: leave it out`);
  /** @type {HouseRules} */
  const rules = {};
  if (max_passes !== undefined) {
    needs(standard.turn, "max_passes", "stock");
    checkWhole("max_passes", max_passes, 1, game === "pyramid" ? standard.max_passes : 99);
    if (max_passes < standard.max_passes) rules.max_passes = max_passes;
  }
  if (foundation_returns !== undefined) {
    needs(standard.hasFoundations, "foundation_returns", "foundations");
    check(typeof foundation_returns === "boolean", "foundation_returns", "true or false", foundation_returns);
    insist(standard.foundation_returns || !foundation_returns, `foundation_returns cannot be true in ${game}, since house rules only tighten a game: leave it out`);
    if (foundation_returns !== standard.foundation_returns) rules.foundation_returns = false;
  }
  if (free_cells !== undefined) {
    needs(standard.free_cells, "free_cells", "cells");
    checkWhole("free_cells", free_cells, 0, standard.free_cells);
    if (free_cells < standard.free_cells) rules.free_cells = free_cells;
  }
  return rules;
}
