// Makes the Queens board playable. Progress is kept under the board's seed, so midnight does not touch it.
import { part } from "./dom.js";

const MARKS = ["", "queen", "ruled-out"];
const QUEEN = 1;

const board = part("queens");
const size = board.children.length;
const storageKey = `fairdeal/queens/${board.dataset.seed}/${size}`;
const cells = [...board.querySelectorAll("div")]
  .filter((element) => element.dataset.region !== undefined)
  .map((element, i) => ({ element, row: Math.floor(i / size), col: i % size, region: element.dataset.region, mark: 0 }));

/** @typedef {typeof cells[number]} Cell */

/** @type {(a: Cell, b: Cell) => boolean} */
const clash = (a, b) =>
  a !== b && (a.row === b.row || a.col === b.col || a.region === b.region || Math.hypot(a.row - b.row, a.col - b.col) < 2);

function show() {
  const queens = cells.filter((cell) => cell.mark === QUEEN);
  const conflicts = queens.filter((queen) => queens.some((other) => clash(queen, other)));
  for (const cell of cells) {
    const notes = [MARKS[cell.mark], conflicts.includes(cell) ? "conflict" : ""].filter(Boolean);
    for (const note of ["queen", "ruled-out", "conflict"]) cell.element.classList.toggle(note, notes.includes(note));
    cell.element.setAttribute("aria-label", [cell.element.dataset.label, ...notes].join(", "));
  }
  const solved = queens.length === size && conflicts.length === 0;
  const status = part("status");
  board.classList.toggle("solved", solved);
  if (solved) [status.className, status.textContent] = ["passed", "Solved. Well done!"];
  else if (conflicts.length > 0) [status.className, status.textContent] = ["failed", `${conflicts.length} queens are in conflict.`];
  else [status.className, status.textContent] = ["", `${queens.length} of ${size} queens placed.`];
}

// A browser may refuse storage, and the game then lasts as long as the page.
function save() {
  try {
    localStorage.setItem(storageKey, cells.map((cell) => cell.mark).join(""));
  } catch {
    part("status").append(" This browser will not keep your progress.");
  }
}

function load() {
  try {
    return localStorage.getItem(storageKey) ?? "";
  } catch {
    return "";
  }
}

/** @param {Cell} cell */
function focus(cell) {
  for (const other of cells) other.element.tabIndex = other === cell ? 0 : -1;
  cell.element.focus();
}

/** @param {Cell} cell */
function cycle(cell) {
  cell.mark = (cell.mark + 1) % MARKS.length;
  focus(cell);
  show();
  save();
}

/** @type {Record<string, number[] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const saved = load();
for (const [i, cell] of cells.entries()) {
  cell.mark = Number(saved[i]) % MARKS.length || 0;
  cell.element.tabIndex = i === 0 ? 0 : -1;
  cell.element.addEventListener("click", () => cycle(cell));
  cell.element.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step) focus(cells.find(({ row, col }) => row === cell.row + step[0] && col === cell.col + step[1]) ?? cell);
    else if (event.key === " " || event.key === "Enter") cycle(cell);
    else return;
    event.preventDefault();
  });
}

part("clear").hidden = false;
part("clear").addEventListener("click", () => {
  for (const cell of cells) cell.mark = 0;
  show();
  save();
});
show();
