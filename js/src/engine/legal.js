// Lists the legal moves.
import { rankOf } from "./cards.js";
import { writeMove } from "./notation.js";
import { areNeighbours, foundationFor, holdsTogether, isUncovered, isWon, longestRunOnto, takes, whyNoDraw } from "./rules.js";
import { allowsReturns } from "./variants.js";

/** @import { State } from "./types.js" */

/** @type {(g: State) => string[]} each once */
export function legalMoves(g) {
  if (isWon(g)) return [];
  const moves = g.slots.length > 0 ? matches(g) : builds(g);
  if (!whyNoDraw(g)) moves.push("draw");
  return moves;
}

/** @type {(g: State) => {from: string, card: string}[]} the cards that can move alone, but for those on the foundations */
export function cardsInPlay(g) {
  /** @type {ReturnType<typeof cardsInPlay>} */
  const found = [];
  /** @type {(from: string, card: string | null | undefined) => unknown} */
  const add = (from, card) => card && found.push({ from, card });
  g.tableau.forEach(({ cards }, i) => add(`t${i + 1}`, cards.at(-1)));
  g.cells.forEach((card, i) => add(`c${i + 1}`, card));
  g.slots.forEach((card, i) => card && isUncovered(g, i) && add(`p${i + 1}`, card));
  if (g.game === "pyramid") add("s", g.stock[0]);
  if (g.game !== "tripeaks") add("w", g.waste.at(-1));
  return found;
}

/** @type {(g: State) => string[]} the moves of a game with a tableau */
function builds(g) {
  /** @type {string[]} */
  const moves = [];
  /** @type {(from: string, head: string, count: number, source?: number) => void} */
  function addOntoPiles(from, head, count, source) {
    for (let to = 0; to < g.tableau.length; to++) {
      if (to !== source && takes(g, g.tableau[to], head) && count <= longestRunOnto(g, to)) moves.push(writeMove(from, `t${to + 1}`, count));
    }
  }
  for (const { from, card } of cardsInPlay(g)) {
    if (g.game !== "spider" && foundationFor(g, card)) moves.push(writeMove(from, "f"));
    if (from[0] !== "t") addOntoPiles(from, card, 1);
    g.cells.forEach((held, i) => held || moves.push(writeMove(from, `c${i + 1}`)));
  }
  g.tableau.forEach(({ cards, face_down }, i) => {
    for (let head = cards.length - 1; head >= face_down; head--) {
      addOntoPiles(`t${i + 1}`, cards[head], cards.length - head, i);
      if (head === 0 || !holdsTogether(g, cards[head], cards[head - 1])) break;
    }
  });
  if (allowsReturns(g)) {
    // With two decks, two foundations may show the same card, which is one move.
    for (const card of new Set(g.foundations.map((pile) => pile.at(-1)))) if (card) addOntoPiles(`f${card[1].toLowerCase()}`, card, 1);
  }
  return moves;
}

/** @type {(g: State) => string[]} the moves of Pyramid, with each pair one way round, or of TriPeaks */
function matches(g) {
  const open = cardsInPlay(g);
  if (g.game === "tripeaks") return open.filter(({ card }) => areNeighbours(card, g.waste[g.waste.length - 1])).map(({ from }) => writeMove(from, "w"));
  const moves = [];
  for (const [i, { from, card }] of open.entries()) {
    if (card[0] === "K") moves.push(writeMove(from, "f"));
    for (const other of open.slice(i + 1)) if (rankOf(card) + rankOf(other.card) === 13) moves.push(writeMove(from, other.from));
  }
  return moves;
}
