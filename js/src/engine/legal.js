// Lists the legal moves.
import { coverOf, isWon } from "./board.js";
import { areNeighbours, foundationFor, joins, rankOf, takes } from "./cards.js";
import { notationOf } from "./notation.js";
import { mostCardsOnto, whyNoDraw } from "./referee.js";
import { specOf } from "./variants.js";

/** @import { Move, State } from "./types.js" */

/** @type {(g: State) => Move[]} each once, with a pair one way round */
export function legalMoves(g) {
  if (isWon(g)) return [];
  const moves = specOf(g).goal === "pairs" ? pairs(g) : transfers(g);
  if (!whyNoDraw(g)) moves.push("draw");
  return moves;
}

/** @type {(g: State) => {from: string, card: string}[]} the cards that can move alone, but for those on the foundations */
export function cardsInPlay(g) {
  const { goal, reserve_stacked } = specOf(g);
  /** @type {ReturnType<typeof cardsInPlay>} */
  const found = [];
  /** @type {(from: string, card: string | null | undefined) => unknown} */
  const add = (from, card) => card && found.push({ from, card });
  g.tableau.forEach(({ cards }, i) => add(`t${i + 1}`, cards.at(-1)));
  g.slots.forEach((card, i) => card && coverOf(g, i) === undefined && add(`p${i + 1}`, card));
  g.cells.forEach((card, i) => add(`c${i + 1}`, card));
  (reserve_stacked ? g.reserve.slice(-1) : g.reserve).forEach((card, i) => add(`r${i + 1}`, card));
  if (goal === "pairs") add("s", g.stock[0]);
  if (goal !== "waste") add("w", g.waste.at(-1));
  return found;
}

/** @type {(moves: Move[], g: State, from: string, head: string, count: number, source?: number) => void} */
function addOntoPiles(moves, g, from, head, count, source) {
  const spec = specOf(g);
  for (let to = 0; to < g.tableau.length; to++) {
    const { cards } = g.tableau[to];
    if (to !== source && takes(spec, head, cards[cards.length - 1]) && count <= mostCardsOnto(g, to)) moves.push({ from, to: `t${to + 1}`, count });
  }
}

/** @type {(moves: Move[], g: State, from: string, card: string) => Move[]} all of a card's, but for those from one pile to another */
function addMovesOf(moves, g, from, card) {
  const spec = specOf(g);
  if (spec.goal === "foundations" && foundationFor(g, card) >= 0) moves.push({ from, to: "f", count: 1 });
  if (spec.goal === "waste" && areNeighbours(spec, card, g.waste[g.waste.length - 1])) moves.push({ from, to: "w", count: 1 });
  if (from[0] !== "t") addOntoPiles(moves, g, from, card, 1);
  g.cells.forEach((held, i) => held || moves.push({ from, to: `c${i + 1}`, count: 1 }));
  return moves;
}

/** @type {(g: State) => Move[]} in a game that builds from it */
export const movesFromWaste = (g) => (g.waste.length > 0 ? addMovesOf([], g, "w", g.waste[g.waste.length - 1]) : []);

/** @type {(g: State) => Move[]} */
function transfers(g) {
  const spec = specOf(g);
  /** @type {Move[]} */
  const moves = [];
  for (const { from, card } of cardsInPlay(g)) addMovesOf(moves, g, from, card);
  g.tableau.forEach(({ cards, face_down }, i) => {
    for (let head = cards.length - 1; head >= face_down; head--) {
      addOntoPiles(moves, g, `t${i + 1}`, cards[head], cards.length - head, i);
      if (head === 0 || !joins(spec, cards[head], cards[head - 1])) break;
    }
  });
  /** @type {Move[]} */
  const returns = [];
  for (const top of spec.foundation_returns ? g.foundations.map((pile) => pile.at(-1)) : []) if (top) addOntoPiles(returns, g, `f${top[1].toLowerCase()}`, top, 1);
  // With two decks, a move names only the suit of its two foundations.
  return moves.concat(spec.decks > 1 ? [...new Map(returns.map((move) => [notationOf(move), move])).values()] : returns);
}

/** @type {(g: State) => Move[]} */
function pairs(g) {
  return cardsInPlay(g).flatMap(({ from, card }, i, open) => {
    const partners = card[0] === "K" ? ["f"] : open.slice(i + 1).filter((other) => rankOf(card) + rankOf(other.card) === 13).map((other) => other.from);
    return partners.map((to) => ({ from, to, count: 1 }));
  });
}
