// The scores that a game's file gives it.
import { cardsFaceDown, cardsHome, cardsOnTable, isWon } from "./board.js";
import { makeMove } from "./referee.js";
import { isOpening } from "./validate.js";
import { specOf } from "./variants.js";

/** @import { Move, Scores, State } from "./types.js" */

/** @typedef {{points: number, streak: number}} Tally the standard score, and the cards cleared since the last draw */

/** @type {(g: State) => Tally | null} the standard score depends on the past, so only a game from its opening has one */
export function openingTally(g) {
  const { score } = specOf(g);
  return score && isOpening(g) ? { points: score.start ?? 0, streak: 0 } : null;
}

/** @param {State} g */
const countsOf = (g) => ({
  hidden: cardsFaceDown(g), left: cardsOnTable(g), passes: g.passes, runs: g.runs.length,
  peaks: specOf(g).slots.filter(({ row }, i) => row === 0 && g.slots[i]).length,
});

/** @type {(g: State, move: Move, tally: Tally) => Tally} makes a legal move, and returns the tally after it */
export function makeScoredMove(g, move, { points, streak }) {
  const [spec, before] = [specOf(g), countsOf(g)];
  makeMove(g, move);
  const [now, score] = [countsOf(g), spec.score ?? {}];
  /** @type {(word: string, times: number | boolean) => unknown} */
  const add = (word, times) => (points += (score[word] ?? 0) * Number(times));
  add("move", 1);
  add("turn_up", before.hidden - now.hidden);
  add("run", now.runs - before.runs);
  add("peak", before.peaks - now.peaks);
  if (move === "draw") {
    streak = 0;
    add("draw", now.passes === before.passes);
    add("recycle", now.passes > before.passes && before.passes > (score.free_recycles ?? 0));
  } else if (spec.builds) {
    add("to_foundation", move.to === "f");
    add("waste_to_pile", move.from === "w" && move.to[0] === "t");
    add("from_foundation", move.from[0] === "f");
  } else {
    add("cleared", before.left - now.left);
    for (let left = before.left; left > now.left; left--) add("streak", ++streak);
  }
  if (isWon(g)) {
    add("win", 1);
    add("stock_left", g.stock.length);
  }
  return { points: Math.max(points, score.floor ?? -Infinity), streak };
}

/** @type {(g: State, tally: Tally | null) => Scores} */
export const scoresOf = (g, tally) => ({
  ...(tally && { standard: tally.points }),
  ...(specOf(g).vegas && { vegas: 5 * cardsHome(g) - 13 * g.foundations.length }),
});
