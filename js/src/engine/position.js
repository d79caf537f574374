// Reads a board from outside, and writes one as a position.
import { SUITS, rankOf, suitUpTo } from "./cards.js";
import { check, checkObject, checkWhole, insist, shown } from "./check.js";
import { range } from "./common.js";
import { validate, spiderRunsGone } from "./validate.js";
import { readHouseRules, variantOf } from "./variants.js";

/** @import { Board, HouseRules, Pile, Position, State } from "./types.js" */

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

/** @type {(value: unknown, count: number) => string[][]} from the top cards that a position lists, or from a Game's piles */
function readFoundations(value, count) {
  const given = readList("layout.foundations", value, count);
  return range(count).map((i) => {
    const name = `layout.foundations[${i}]`;
    const top = Array.isArray(given[i]) ? given[i].at(-1) : given[i];
    return top === undefined ? [] : suitUpTo(readCard(name, top)[1], rankOf(top));
  });
}

/**
 * Returns a checked copy of an opening layout, a position, or the fields of a Game.
 * @param {string} game
 * @param {string} variant
 * @param {any} layout
 * @param {HouseRules} houseRules which override the layout's own
 * @returns {State}
 */
export function readState(game, variant, layout, houseRules) {
  const standard = variantOf(game, variant);
  checkObject("layout", layout);
  for (const [name, asked] of Object.entries({ game, variant })) {
    insist((layout[name] ?? asked) === asked, `the layout's ${name} is ${shown(layout[name])}, but ${shown(asked)} was asked for`);
  }
  const house_rules = readHouseRules(game, variant, { ...layout.house_rules, ...setRules(houseRules) });
  const cells = readPlaces("layout.cells", layout.cells, standard.free_cells);
  const cellCount = house_rules.free_cells ?? standard.free_cells;
  insist(!cells.slice(cellCount).some(Boolean), `the layout has a card past cell ${cellCount}, but free_cells is ${cellCount}: allow more cells`);
  const passes = layout.stock_passes ?? layout.passes ?? 0;
  checkWhole("layout.stock_passes", passes, 0, Math.min(standard.max_passes, 1_000_000));
  const g = {
    game,
    variant,
    house_rules,
    tableau: readList("layout.tableau", layout.tableau).map(readPile),
    slots: readPlaces("layout.slots", layout.slots),
    waste: readCards("layout.waste", layout.waste, standard.hasWaste ? MAX_CARDS : 0),
    stock: readCards("layout.stock", layout.stock),
    cells: range(cellCount).map((i) => cells[i] ?? null),
    foundations: readFoundations(layout.foundations, standard.suits.length),
    runs: readCards("layout.runs", layout.runs, game === "spider" ? 8 : 0),
    lastHome: layout.lastHome ? readCard("layout.lastHome", layout.lastHome) : "",
    passes: Math.max(passes, standard.turn > 0 ? 1 : 0),
  };
  if (layout.runs_removed !== undefined) {
    checkWhole("layout.runs_removed", layout.runs_removed, 0, game === "spider" ? 8 : 0);
    g.runs = spiderRunsGone(g, layout.runs_removed);
  }
  validate(g);
  return g;
}

/** @type {(rules: HouseRules) => HouseRules} one that is undefined overrides nothing */
function setRules(rules) {
  checkObject("house_rules", rules);
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
}

/** @type {(g: Board) => Board} */
export const copyBoard = (g) => ({
  tableau: g.tableau.map(({ cards, face_down }) => ({ cards: [...cards], face_down })),
  slots: [...g.slots],
  waste: [...g.waste],
  stock: [...g.stock],
  cells: [...g.cells],
  foundations: g.foundations.map((pile) => [...pile]),
  runs: [...g.runs],
  lastHome: g.lastHome,
  passes: g.passes,
});

/** @type {(g: State) => string[]} by deck and then by suit, with the higher of a suit's two foundations in the first deck */
function foundationTops(g) {
  const highestFirst = [...g.foundations].sort((a, b) => b.length - a.length).flatMap((pile) => pile.slice(-1));
  const bySuit = [...SUITS].map((suit) => highestFirst.filter((card) => card[1] === suit));
  return [0, 1].flatMap((deck) => bySuit.flatMap((tops) => tops[deck] ?? []));
}

/** @type {(g: State) => Position} it shares no memory with the game */
export function positionOf(g) {
  const { hasWaste, hasFoundations, free_cells } = variantOf(g.game, g.variant);
  const { tableau, slots, stock, waste, cells } = copyBoard(g);
  return {
    game: g.game,
    variant: g.variant,
    house_rules: { ...g.house_rules },
    stock_passes: g.passes,
    ...(slots.length > 0 ? { slots } : { tableau }),
    stock,
    ...(hasWaste && { waste }),
    ...(free_cells > 0 && { cells }),
    ...(hasFoundations && { foundations: foundationTops(g) }),
    ...(g.game === "spider" && { runs_removed: g.runs.length }),
  };
}
