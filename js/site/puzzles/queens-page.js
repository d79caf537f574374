// Makes the Queens board playable.
import { html } from "../../src/table/dom.js";
import { part } from "../common/elements.js";
import { isKept } from "../offline/keep.js";
import { Grid } from "./grid.js";
import { offerHints } from "./hints.js";
import { Queens } from "../../src/puzzles/puzzles.js";
import { openBoard } from "./board.js";
import { Play, preventFlings } from "./play.js";
import { winText } from "../progress/wins.js";
import { words } from "../common/words.js";

/** @import { Cell, Conflict } from "../../src/puzzles/puzzles.js" */

const board = await openBoard("queens", ["rules_version", "size", "difficulty"]);

/** For each mark: its name, and the move that a tap on it makes. @type {Record<string, {name: string, next: string}>} */
const MARKS = { ".": { name: "", next: "q" }, Q: { name: words("grid.queen"), next: "x" }, x: { name: words("grid.ruled_out"), next: "e" } };

/** How far a pointer must go, in pixels, before a tap that slips into the next cell is a drag. */
const SLIP = 12;

/** @param {number} region */
const letterOf = (region) => String.fromCharCode(65 + region);

/** Draws the regions as the service does, in place of another day's. A region's first cell has its letter. */
function drawRegions() {
  /** @type {number[][]} */
  const regions = board.regions;
  part("board").replaceChildren(...regions.map((cells, row) => html("div", { role: "row" }, ...cells.map((region, col) => {
    const walls = `${row > 0 && regions[row - 1][col] !== region ? " wall-above" : ""}${col > 0 && cells[col - 1] !== region ? " wall-left" : ""}`;
    const letter = regions.flat().indexOf(region) === row * cells.length + col ? [html("span", { "aria-hidden": "true" }, letterOf(region))] : [];
    return html("div", { role: "gridcell", class: `region-${region}${walls}`, "aria-label": words("grid.region_cell", { row: row + 1, column: col + 1, region: letterOf(region) }) }, ...letter);
  }))));
}

if (isKept) drawRegions();
const grid = new Grid([0, 0]);

/** @type {(action: string, cells: Cell[]) => string} */
const moveOf = (action, cells) => action + cells.map((cell) => cell.join(".")).join(",");
/** @param {Cell} cell */
const regionOf = ([row, col]) => board.regions[row][col];

/** @param {Conflict} conflict */
function explain({ rule, cells }) {
  const name = { row: cells[0][0] + 1, column: cells[0][1] + 1, region: letterOf(regionOf(cells[0])), touching: "" }[rule];
  return words(`conflict.${rule}`, { count: cells.length, name });
}

/** @type {(queen: Cell, cell: Cell) => boolean} */
const attacks = (queen, cell) =>
  queen[0] === cell[0] || queen[1] === cell[1] || regionOf(queen) === regionOf(cell) || Math.hypot(queen[0] - cell[0], queen[1] - cell[1]) < 2;

const puzzle = new Play({
  begin: () => new Queens(board),
  draw({ view, queens, conflicts }) {
    const clashing = conflicts.flatMap(({ cells }) => cells);
    for (const cell of grid.cells) {
      const mark = view[cell[0]][cell[1]];
      grid.paint(cell, mark, MARKS[mark].name, clashing.some((queen) => String(queen) === String(cell)) && words("grid.conflict"));
    }
    grid.highlight("conflict", clashing);
    grid.highlight("attacked", grid.cells.filter((cell) => queens.some((queen) => attacks(queen, cell))));
  },
  report({ history, queens, size, conflicts, won }, { time }) {
    const standing = { made: history.length, counts: words("count.queens", { count: queens.length, all: size }) };
    if (won) return { ...standing, won: winText(time ? "won.solved_in" : "won.solved", { time }), over: true };
    return { ...standing, status: [...new Set(conflicts.map(explain))].slice(0, 2).join(" "), failing: conflicts.length > 0 };
  },
  // It had a digit for each cell: 1 for a queen, and 2 for one ruled out.
  released: (digits) =>
    [["x", "2"], ["q", "1"]].map(([action, digit]) => moveOf(action, grid.cells.filter((_, i) => digits[i] === digit))).filter((move) => move.length > 1),
});
const DOTTED = ':is([data-hint="place"], [data-hint="rule_out"]) [data-mark="."].attacked';
offerHints(puzzle, grid, () => (document.querySelector(DOTTED) ? ` ${words("hint.dots")}` : ""));

/** @param {Cell} cell */
const markAt = ([row, col]) => puzzle.game.view[row][col];
/** @param {Cell} cell */
const cycle = (cell) => puzzle.play(moveOf(MARKS[markAt(cell)].next, [cell]));
/** @param {Cell} cell */
const ruleOut = (cell) => puzzle.play(moveOf(markAt(cell) === "x" ? "e" : "x", [cell]));

/**
 * A drag rules out the empty cells that it crosses, or if it starts on a mark, rubs marks out. It is one move.
 * @type {{pointer: number, x: number, y: number, start: Cell, erases: boolean, begun: boolean, cells: Set<Cell>} | undefined}
 */
let drag;
let dragged = false;

grid.element.addEventListener("pointerdown", ({ target, button, ctrlKey, pointerId, clientX, clientY }) => {
  const start = grid.cellOf(target);
  endDrag();
  dragged = false;
  if (start && button === 0 && !ctrlKey && !puzzle.game.won) {
    drag = { pointer: pointerId, x: clientX, y: clientY, start, erases: markAt(start) === "x", begun: false, cells: new Set() };
  }
});

addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (drag?.pointer !== pointerId) return;
  const [across, down] = [clientX - drag.x, clientY - drag.y];
  const length = Math.hypot(across, down);
  if (!drag.begun && (length < SLIP || grid.cellOf(document.elementFromPoint(clientX, clientY)) === drag.start)) return;
  // A quick pointer passes cells between its events.
  for (let steps = Math.ceil(length / 8) || 1, i = 0; i <= steps; i++) {
    const cell = grid.cellOf(document.elementFromPoint(drag.x + (across * i) / steps, drag.y + (down * i) / steps));
    if (cell && markAt(cell) === (drag.erases ? "x" : ".")) drag.cells.add(cell);
  }
  Object.assign(drag, { x: clientX, y: clientY, begun: true });
  grid.highlight("dragged", [...drag.cells]);
});

function endDrag() {
  drag = undefined;
  grid.highlight("dragged", []);
}

addEventListener("pointerup", ({ pointerId }) => {
  if (drag?.pointer !== pointerId) return;
  const { begun, erases, cells } = drag;
  endDrag();
  dragged = begun;
  if (cells.size > 0) puzzle.play(moveOf(erases ? "e" : "x", [...cells]));
});
addEventListener("pointercancel", endDrag);

grid.on("click", (cell) => {
  if (!dragged) cycle(cell);
  dragged = false;
});
// A finger that rests before it drags also asks for the menu.
grid.on("contextmenu", (cell) => drag || ruleOut(cell));
grid.onKeys({ " ": cycle, enter: cycle, x: ruleOut });
preventFlings();
