// Makes the Minesweeper field playable.
import { make, part } from "../common/elements.js";
import { DEVICE, read, write } from "../progress/storage.js";
import { winText } from "../progress/wins.js";
import { words } from "../common/words.js";
import { Grid } from "./grid.js";
import { offerHints } from "./hints.js";
import { Minesweeper } from "../../src/puzzles/puzzles.js";
import { openBoard } from "./board.js";
import { Play, say } from "./play.js";

/** @import { Cell } from "../../src/puzzles/puzzles.js" */

const board = await openBoard("minesweeper", ["rules_version", "width", "height", "mines", "row", "col"]);

/** How long a finger must rest to flag, in milliseconds. */
const HOLD = 350;
/** A cell that has fewer pixels than this is too small to aim at. */
const LEAST_TARGET = 18;
/** A field of no more rows and columns than this is always shown whole. */
const SMALL_FIELD = 10;
const FLAGGING = `${DEVICE}flagging`;

/** @type {Record<string, string | undefined>} */
const NAMES = { "#": words("grid.hidden"), F: words("grid.flag"), "*": words("grid.mine"), 0: words("grid.clear") };

/** @type {(role: string, length: number, child: (i: number) => HTMLElement) => HTMLElement} */
const group = (role, length, child) => Object.assign(make("div", "", ...Array.from({ length }, (_, i) => child(i))), { role });
const rows = group("", board.height, (row) =>
  group("row", board.width, (col) => Object.assign(make("div", ""), { role: "gridcell", ariaLabel: words("grid.cell", { row: row + 1, column: col + 1 }) })));
part("board").append(...rows.children);
part("frame").style.setProperty("--columns", board.width);
part("frame").style.setProperty("--rows", board.height);
part("window").classList.toggle("small", Math.max(board.width, board.height) <= SMALL_FIELD);

const grid = new Grid([board.row, board.col]);
/** Each row as it was last drawn, since a move changes few of a large field's. @type {string[]} */
const drawn = [];

const puzzle = new Play({
  // The mines are laid for one first reveal, so the page makes it.
  begin() {
    const game = new Minesweeper(board);
    game.play(`r${board.row}.${board.col}`);
    return game;
  },
  // A loss shows no other mine, since Undo lets the game go on.
  draw({ view, won }) {
    for (const [row, seen] of view.entries()) {
      const marks = won ? seen.replaceAll("#", "F") : seen;
      if (marks !== drawn[row]) [...marks].forEach((mark, col) => grid.paint([row, col], mark, NAMES[mark] ?? mark));
      drawn[row] = marks;
    }
  },
  tally: (game, blasts) => blasts + Number(game.lost),
  report(game, { time, tally: blasts }) {
    const left = game.won ? 0 : game.mines_left;
    const standing = { made: game.history.length - 1, counts: words("count.mines", { count: left }), over: game.won || game.lost };
    if (game.lost) return { ...standing, status: words("field.blast"), failing: true };
    return game.won ? { ...standing, won: winText(`won.cleared${time ? "_in" : ""}${blasts > 0 ? "_after" : ""}`, { time, count: blasts }) } : standing;
  },
});
offerHints(puzzle, grid);

/** @type {(id: string, pressed?: boolean) => void} */
function press(id, pressed = !isPressed(id)) {
  part(id).ariaPressed = String(pressed);
}
/** @param {string} id */
const isPressed = (id) => part(id).ariaPressed === "true";

/**
 * Reveals or flags a hidden cell, and chords on a number.
 * @param {"r" | "f" | "c"} action
 * @param {Cell} cell
 */
function act(action, [row, col]) {
  const seen = puzzle.game.view[row][col];
  if (!/[1-8]/.test(seen)) puzzle.play(`${action}${row}.${col}`);
  else if (!puzzle.play(`c${row}.${col}`) && !puzzle.report.over && grid.element.dataset.hint === "") {
    say(words("field.chord", { count: Number(seen) }));
  }
}

/** @param {Cell} cell */
function tap(cell) {
  if (!isPressed("zoom") || grid.at(cell).offsetWidth >= LEAST_TARGET) return act(isPressed("flagging") ? "f" : "r", cell);
  press("zoom", false);
  grid.bringIntoView(cell);
}

/** @type {{timer: number, done: boolean} | undefined} the finger that was last put down, unless a mouse came after */
let touch;

/** @param {Cell} cell */
function hold(cell) {
  if (touch?.done) return; // some phones also send a long press as a request for the menu
  if (touch) touch.done = true;
  act("f", cell);
}

grid.element.addEventListener("pointerdown", (event) => {
  const cell = grid.cellOf(event.target);
  clearTimeout(touch?.timer);
  touch = cell && event.pointerType !== "mouse" ? { timer: setTimeout(() => event.isPrimary && hold(cell), HOLD), done: false } : undefined;
});
// A finger that pans the field is cancelled.
for (const type of ["pointerup", "pointercancel", "pointerout"]) grid.element.addEventListener(type, () => clearTimeout(touch?.timer));
// The middle button would start to scroll.
grid.element.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());

grid.on("click", (cell) => touch?.done || tap(cell));
grid.on("contextmenu", hold);
grid.on("auxclick", (cell, { button }) => button === 1 && act("c", cell));
grid.onKeys({ " ": tap, enter: tap, f: (cell) => act("f", cell) });

press("flagging", read(FLAGGING) === "true");
part("flagging").addEventListener("click", () => {
  press("flagging");
  write(FLAGGING, String(isPressed("flagging")));
});
part("zoom").addEventListener("click", () => {
  press("zoom");
  grid.bringIntoView(grid.cursor);
});

/** @type {(direction: string, ...pastEnds: number[]) => string} */
function fade(direction, ...pastEnds) {
  const [start, end] = pastEnds.map((pixels) => (pixels > 1 ? Math.min(pixels, 20) : 0));
  return `linear-gradient(to ${direction}, #0003, #000 ${start}px, #000 calc(100% - ${end}px), #0003)`;
}

/** Fades the window at each edge past which the field goes on. */
function showEdges() {
  const { style, scrollLeft, scrollTop, scrollWidth, clientWidth, scrollHeight, clientHeight } = part("window");
  const [across, down] = [scrollWidth - clientWidth, scrollHeight - clientHeight];
  style.maskImage = `${fade("right", scrollLeft, across - scrollLeft)}, ${fade("bottom", scrollTop, down - scrollTop)}`;
  part("zoom").hidden = !isPressed("zoom") && Math.max(across, down) <= 1;
}
part("window").addEventListener("scroll", showEdges);
const resizes = new ResizeObserver(showEdges);
for (const id of ["window", "board"]) resizes.observe(part(id));
grid.bringIntoView(grid.cursor);
