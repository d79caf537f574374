// What lies where on a board, and what of it the player has seen.
import { sum } from "./common.js";
import { indexOf } from "./notation.js";
import { specOf } from "./variants.js";

/** @import { Board, Pile, State } from "./types.js" */

/** @type {(g: Board) => Board} */
export const copyBoard = (g) => ({
  tableau: g.tableau.map(({ cards, face_down }) => ({ cards: [...cards], face_down })),
  slots: [...g.slots],
  waste: [...g.waste],
  stock: [...g.stock],
  cells: [...g.cells],
  reserve: [...g.reserve],
  foundations: g.foundations.map((pile) => [...pile]),
  base_rank: g.base_rank,
  runs: [...g.runs],
  lastHome: g.lastHome,
  passes: g.passes,
});

/** @type {(g: State) => State} */
export const copyState = (g) => Object.assign(copyBoard(g), { game: g.game, variant: g.variant, house_rules: g.house_rules, rules: g.rules });

/** @type {(g: State, place: string) => string | null | undefined} the card that shows at a place other than a foundation */
export function cardAt(g, place) {
  if (place === "w") return g.waste.at(-1);
  if (place === "s") return g.stock[0];
  const at = indexOf(place);
  if (place[0] === "t") return g.tableau[at]?.cards.at(-1);
  if (place[0] === "r") return specOf(g).reserve_stacked ? (at === 0 ? g.reserve.at(-1) : null) : g.reserve[at];
  return (place[0] === "c" ? g.cells : g.slots)[at];
}

/** @type {(g: State, slot: number) => number | undefined} a slot whose card lies on this one */
export const coverOf = (g, slot) => specOf(g).slots[slot].covers.find((cover) => g.slots[cover]);

/** @type {(g: Board) => number} */
export const cardsHome = (g) => sum(g.foundations.map((pile) => pile.length));

/** @type {(g: Board) => number} those of the piles, slots, cells and reserve */
export const cardsOnTable = (g) => sum(g.tableau.map((pile) => pile.cards.length)) + [...g.slots, ...g.cells, ...g.reserve].filter(Boolean).length;

/** @type {(g: Board) => number} */
export const cardsFaceDown = (g) => sum(g.tableau.map((pile) => pile.face_down));

/** @type {(g: State) => boolean} */
export const isWon = (g) => g.tableau.every((pile) => pile.cards.length === 0) && cardsOnTable(g) === 0 && (!specOf(g).builds || g.stock.length + g.waste.length === 0);

/** @type {(pile: Pile, end?: number) => boolean} whether a pile's cards up to a height end in a face-up run of one suit, from king to ace */
export const endsInFinishedRun = ({ cards, face_down }, end = cards.length) =>
  end - face_down >= 13 && cards.slice(end - 13, end).every((card, i) => card === "KQJT98765432A"[i] + cards[end - 1][1]);

/**
 * Lists the stretches of a board's lists whose cards the player has not seen. A card that was once turned from the stock stays known.
 * @type {(g: State) => [cards: (string | null)[], start: number, end: number][]}
 */
export function unseenParts(g) {
  const { slots_face_down, reserve_stacked, goal } = specOf(g);
  /** @type {ReturnType<typeof unseenParts>} */
  const parts = g.tableau.map(({ cards, face_down }) => [cards, 0, face_down]);
  if (slots_face_down) g.slots.forEach((_, i) => coverOf(g, i) === undefined || parts.push([g.slots, i, i + 1]));
  if (reserve_stacked) parts.push([g.reserve, 0, g.reserve.length - 1]);
  if (g.passes === 1) parts.push([g.stock, goal === "pairs" ? 1 : 0, g.stock.length]);
  return parts.filter(([, start, end]) => start < end);
}
