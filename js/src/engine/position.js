// Reads a board from outside, and writes one as a position or a view.
import { cardsOnTable, copyState, unseenParts } from "./board.js";
import { SUITS, heightOf, rankOf, suitUpTo } from "./cards.js";
import { check, checkObject, checkWhole, insist, shown } from "./check.js";
import { range } from "./common.js";
import { readHouseRules } from "./house-rules.js";
import { isOpening, runsGone, validate } from "./validate.js";
import { specOf, variantOf } from "./variants.js";

/** @import { GameFile, HouseRules, Pile, Position, Spec, State, View } from "./types.js" */

/** The most cards in any game, and so in any list. */
const MAX_CARDS = 104;

/** @type {(name: string, value: unknown, most?: number) => any[]} an absent list is an empty one */
function readList(name, value, most = MAX_CARDS) {
  const list = value ?? [];
  check(Array.isArray(list) && list.length <= most, name, most > 0 ? `a list of at most ${most}` : "left out in this game", value);
  return [...list];
}

/** @type {(name: string, value: unknown) => string} */
function readCard(name, value) {
  check(typeof value === "string" && /^[A2-9TJQK][CDHS]$/.test(value), name, "a card, written as TH", value);
  return value;
}

/** @type {(name: string, value: unknown, most?: number) => string[]} */
const readCards = (name, value, most) => readList(name, value, most).map((card, i) => readCard(`${name}[${i}]`, card));

/** @type {(name: string, value: unknown, most?: number) => (string | null)[]} */
const readPlaces = (name, value, most) => readList(name, value, most).map((card, i) => (card === null ? null : readCard(`${name}[${i}]`, card)));

/** @type {(pile: Pile, i: number) => Pile} */
function readPile(pile, i) {
  const name = `layout.tableau[${i}]`;
  checkObject(name, pile);
  const [cards, face_down] = [readCards(`${name}.cards`, pile.cards), pile.face_down ?? 0];
  checkWhole(`${name}.face_down`, face_down, 0, Math.max(cards.length - 1, 0));
  return { cards, face_down };
}

/** @type {(g: State, standard: Spec, layout: any) => void} from the top cards that a position lists, or from a Game's piles */
function readFoundations(g, { decks, foundation_start }, layout) {
  const given = readList("layout.foundations", layout.foundations, 4 * decks);
  const tops = given.map((pile) => (Array.isArray(pile) ? pile.at(-1) : pile)).map((top, i) => (top === undefined ? top : readCard(`layout.foundations[${i}]`, top)));
  // An opening does not say the rank, but there the one card that is not in play shows it.
  const isDealt = foundation_start === "dealt" && tops.length === 1 && cardsOnTable(g) + g.stock.length + g.waste.length === 52 * decks - 1;
  const base = layout.base_rank ?? (foundation_start !== "dealt" ? "A" : isDealt ? tops[0]?.[0] : undefined);
  check(typeof base === "string" && (foundation_start === "dealt" ? /^[A2-9TJQK]$/ : /^A$/).test(base), "layout.base_rank", "the rank at which the foundations start", base);
  g.base_rank = base;
  g.foundations = range(4 * decks).map((i) => (tops[i] ? suitUpTo(tops[i][1], heightOf(tops[i], base), base) : []));
}

/**
 * Returns a checked copy of an opening layout, a position, or the fields of a Game.
 * @param {string | GameFile} file
 * @param {string} variant
 * @param {any} layout
 * @param {HouseRules} houseRules which override the layout's own
 * @returns {State}
 */
export function readState(file, variant, layout, houseRules) {
  const standard = variantOf(file, variant);
  const { game, goal } = standard;
  checkObject("layout", layout);
  for (const [name, asked] of Object.entries({ game, variant })) {
    insist((layout[name] ?? asked) === asked, `the layout's ${name} is ${shown(layout[name])}, but ${shown(asked)} was asked for`);
  }
  const house_rules = readHouseRules(standard, { ...layout.house_rules, ...setRules(houseRules) });
  const cellCount = house_rules.free_cells ?? standard.free_cells;
  const cells = readPlaces("layout.cells", layout.cells, Math.max(standard.free_cells, cellCount, layout.house_rules?.free_cells ?? 0));
  insist(!cells.slice(cellCount).some(Boolean), `the layout has a card past cell ${cellCount}, but free_cells is ${cellCount}: allow more cells`);
  const [passes, mostRuns] = [layout.stock_passes ?? layout.passes ?? 0, goal === "runs" ? 4 * standard.decks : 0];
  checkWhole("layout.stock_passes", passes, 0, standard.recycles ? 1_000_000 : standard.max_passes);
  /** @type {State} */
  const g = {
    game,
    variant,
    ...(typeof file === "object" && { rules: JSON.parse(JSON.stringify(file)) }),
    house_rules,
    tableau: readList("layout.tableau", layout.tableau).map(readPile),
    slots: readPlaces("layout.slots", layout.slots),
    waste: readCards("layout.waste", layout.waste, standard.has_waste ? MAX_CARDS : 0),
    stock: readCards("layout.stock", layout.stock),
    cells: range(cellCount).map((i) => cells[i] ?? null),
    reserve: (standard.reserve_stacked ? readCards : readPlaces)("layout.reserve", layout.reserve, standard.reserve),
    foundations: [],
    base_rank: "A",
    runs: readCards("layout.runs", layout.runs, mostRuns),
    lastHome: layout.lastHome ? readCard("layout.lastHome", layout.lastHome) : "",
    passes: Math.max(passes, standard.stock > 0 ? 1 : 0),
  };
  readFoundations(g, standard, layout);
  if (layout.runs_removed !== undefined) {
    checkWhole("layout.runs_removed", layout.runs_removed, 0, mostRuns);
    g.runs = runsGone(g, layout.runs_removed);
  }
  validate(g);
  // To take it for the first pass could make a lost game winnable.
  const { max_passes } = specOf(g);
  const isAmbiguous = passes === 0 && max_passes > 1 && max_passes < Infinity && !isOpening(g);
  insist(!isAmbiguous, `the game is in progress and has ${max_passes} passes, but the layout does not say which it is on: give stock_passes`);
  return g;
}

/** @type {(rules: HouseRules) => HouseRules} one that is undefined overrides nothing */
function setRules(rules) {
  checkObject("house_rules", rules);
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
}

/** @type {(g: State) => string[]} by deck and then by suit, with the higher of a suit's two foundations in the first deck */
function foundationTops(g) {
  const highestFirst = [...g.foundations].sort((a, b) => b.length - a.length).flatMap((pile) => pile.slice(-1));
  const bySuit = [...SUITS].map((suit) => highestFirst.filter((card) => card[1] === suit));
  return [0, 1].flatMap((deck) => bySuit.flatMap((tops) => tops[deck] ?? []));
}

/** @type {(g: State) => Position} it shares no memory with the game */
export function positionOf(g) {
  const spec = specOf(g);
  const { tableau, slots, stock, waste, cells, reserve, base_rank } = copyState(g);
  return {
    game: g.game,
    variant: g.variant,
    house_rules: { ...g.house_rules },
    stock_passes: g.passes,
    ...(slots.length > 0 ? { slots } : { tableau }),
    stock,
    ...(spec.has_waste && { waste }),
    ...(spec.standard.free_cells > 0 && { cells }),
    ...(spec.reserve > 0 && { reserve }),
    ...(spec.goal === "foundations" && { foundations: foundationTops(g) }),
    ...(spec.foundation_start === "dealt" && { base_rank }),
    ...(spec.goal === "runs" && { runs_removed: g.runs.length }),
  };
}

/** @type {(g: State) => View} */
export function viewOf(g) {
  const seen = copyState(g);
  const unseen = /** @type {string[]} */ (unseenParts(seen).flatMap(([cards, start, end]) => cards.splice(start, end - start, ...Array(end - start).fill("??"))));
  return { ...positionOf(seen), unseen: unseen.sort((a, b) => rankOf(a) - rankOf(b) || SUITS.indexOf(a[1]) - SUITS.indexOf(b[1])) };
}
