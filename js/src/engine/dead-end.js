// Finds whether a game is at a dead end: no line from it shows an unseen card, or wins. The search stops at the first
// card that it would show, so its answer gives none away.
import { isBlocked } from "./blocked.js";
import { cardsHome, copyState, isWon, unseenParts } from "./board.js";
import { sum } from "./common.js";
import { legalMoves, movesFromWaste } from "./legal.js";
import { makeMove, whyNoDraw } from "./referee.js";
import { specOf } from "./variants.js";

/** @import { Move, State } from "./types.js" */

/** @param {State} g */
const unseenCount = (g) => sum(unseenParts(g).map(([, start, end]) => end - start));

/** @param {State} g the order of piles and cells does not matter, and the foundations hold whatever is nowhere else */
function keyOf(g) {
  const { draw, max_passes } = specOf(g);
  // With a card at a time and no limit, it does not matter either where the waste ends and the stock begins.
  const talon = g.waste.join("") + (draw === 1 && max_passes === Infinity ? "" : "|") + g.stock.join("");
  return `${g.tableau.map(({ cards, face_down }) => face_down + cards.join("")).sort()}|${[...g.cells].sort()}|${g.slots}|${g.reserve}|${talon}`;
}

/** @type {(g: State, move: Move) => State} */
function after(g, move) {
  const next = copyState(g);
  makeMove(next, move);
  return next;
}

/**
 * Yields the positions that are one move on. Where the waste is only built from, a draw can wait until its card is
 * wanted, so a run of draws and the move from the waste count as one.
 * @param {State} g
 * @returns {Generator<State>}
 */
function* successors(g) {
  const { builds, has_waste } = specOf(g);
  const drawsWait = builds && has_waste && (g.passes > 1 || g.stock.length === 0);
  for (const move of legalMoves(g)) if (move !== "draw" || !drawsWait) yield after(g, move);
  if (!drawsWait) return;
  for (const drawn of draws(g)) for (const move of movesFromWaste(drawn)) yield after(drawn, move);
}

/** @param {State} g yields one copy of it, after each draw that leads somewhere new */
function* draws(g) {
  const drawn = copyState(g);
  for (const splits = new Set([g.waste.length]); specOf(g).has_waste && !whyNoDraw(drawn); splits.add(drawn.waste.length)) {
    makeMove(drawn, "draw");
    if (splits.has(drawn.waste.length)) return;
    yield drawn;
  }
}

/**
 * Yields after each position that it has tried, and returns whether the game is at a dead end.
 * @param {State} start
 * @returns {Generator<void, boolean>}
 */
export function* deadEndSearch(start) {
  if (isWon(start)) return false;
  if (isBlocked(start, [start.waste.slice(-1), ...Array.from(draws(start), ({ waste }) => waste.slice(-1))].flat())) return true;
  const [unseen, limited] = [unseenCount(start), specOf(start).max_passes < Infinity];
  /** The earliest pass on which each position was reached. A later one can do no more. */
  const seen = new Map([[keyOf(start), start.passes]]);
  /** By their cards home, since those with most are nearest a win. @type {State[][]} */
  const waiting = [[start]];
  for (let g; (g = waiting.findLast((list) => list?.length > 0)?.pop()); yield) {
    for (const next of successors(g)) {
      if (isWon(next) || unseenCount(next) < unseen) return false;
      const [key, pass] = [keyOf(next), limited ? next.passes : 0];
      if ((seen.get(key) ?? Infinity) <= pass) continue;
      seen.set(key, pass);
      (waiting[cardsHome(next)] ??= []).push(next);
    }
  }
  return true;
}
