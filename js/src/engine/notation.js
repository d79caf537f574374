// Moves as text.
import { checkText, insist } from "./check.js";

/** @import { Move } from "./types.js" */

/** @type {(text: string) => Move} reads a move in any letter case. It may still be illegal. */
export function parseMove(text) {
  checkText("move", text);
  const lower = text.toLowerCase();
  if (lower === "draw") return lower;
  const parts = lower.match(/^([tcpr][1-9]\d?|[ws]|f[cdhs])-([tcpr][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);
  insist(parts, `"${text.slice(0, 20)}" is not a move: write draw, or FROM-TO as in t3-t5x4, t1-c2, w-f or r1-t2; with slots, p23-p28 or p19-w`);
  return { from: parts[1], to: parts[2], count: Number(parts[3] ?? 1) };
}

/** @type {(from: string, to: string, count?: number) => string} */
export const writeMove = (from, to, count = 1) => (count > 1 ? `${from}-${to}x${count}` : `${from}-${to}`);

/** @type {(move: Move) => string} */
export const notationOf = (move) => (move === "draw" ? move : writeMove(move.from, move.to, move.count));

/** @type {(place: string) => number} a place's number, from 0 */
export const indexOf = (place) => Number(place.slice(1)) - 1;
