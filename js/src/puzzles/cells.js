// Cells of a grid, and the moves that name them.
import { check, checkText, insist } from "../engine/check.js";

/** @import { Cell, Step } from "./types.js" */

/** @typedef {{width: number, height: number}} Size */

/** @type {(size: Size, cell: Cell) => boolean} */
export const holds = ({ width, height }, [row, col]) => row >= 0 && row < height && col >= 0 && col < width;

/** @type {(a: Cell, b: Cell) => number} in a king's moves, so cells that touch are 1 apart */
export const distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

/** @type {(action: string, cells: Cell[]) => string} as in "x3.4,3.5" */
export const notationOf = (action, cells) => action + cells.map((cell) => cell.join(".")).join(",");

/**
 * Reads a move in any letter case, and refuses one that leaves the grid.
 * @param {string} text
 * @param {{pattern: RegExp, wanted: string}} notation
 * @param {Size} size
 */
export function parseMove(text, { pattern, wanted }, size) {
  checkText("move", text);
  check(pattern.test(text), "move", wanted, text);
  const cells = text.slice(1).split(",").map((cell) => /** @type {Cell} */ (cell.split(".").map(Number)));
  insist(cells.every((cell) => holds(size, cell)), `the board has rows 0 to ${size.height - 1} and columns 0 to ${size.width - 1}`);
  return { action: text[0].toLowerCase(), cells };
}

/** @type {(step: Step, letters: Record<string, string>) => string} the letter of the move that carries a step out */
export function letterFor(step, letters) {
  check(Array.isArray(step?.cells) && Object.hasOwn(letters, step.action), "step", "a hint for this puzzle", step);
  return letters[step.action];
}
