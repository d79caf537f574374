// Makes 2048 playable.
import { make, part } from "../common/elements.js";
import { grouped, words } from "../common/words.js";
import { winText } from "../progress/wins.js";
import { onKeys } from "./keys.js";
import { Game2048 } from "../../src/puzzles/puzzles.js";
import { openBoard } from "./board.js";
import { Play, preventFlings } from "./play.js";

/** @import { Cell } from "../../src/puzzles/puzzles.js" */

const board = await openBoard("2048");

/** How far a swipe must go, in pixels. */
const SWIPE = 24;

/** @type {(value: number, to: Cell, className?: string, from?: Cell) => HTMLElement} the stylesheet moves it */
function tile(value, to, className = "", from = to) {
  const element = make("div", className, make("span", "", value));
  Object.assign(element.dataset, { value, digits: String(value).length });
  for (const [name, place] of Object.entries({ row: to[0], col: to[1], "from-row": from[0], "from-col": from[1] })) {
    element.style.setProperty(`--${name}`, String(place));
  }
  return element;
}

/** @type {(game: Game2048, moved: boolean) => void} */
function draw(game, moved) {
  const tiles = game.board.flatMap((values, row) => values.flatMap((value, col) => {
    if (value === 0) return [];
    if (!moved) return [tile(value, [row, col])];
    const sources = game.slides.filter(({ to }) => to[0] === row && to[1] === col).map(({ from }) => from);
    if (sources.length === 1) return [tile(value, [row, col], "", sources[0])];
    if (sources.length === 0) part("spoken").textContent = words("tiles.new", { score: game.score, value, row: row + 1, column: col + 1 });
    return [...sources.map((from) => tile(value / 2, [row, col], "spent", from)), tile(value, [row, col], sources.length > 0 ? "merged" : "new")];
  }));
  part("tiles").replaceChildren(...tiles);
  part("board").classList.toggle("stuck", game.over);

  // The squares lie under the tiles, and are what a screen reader reads.
  part("squares").replaceChildren(...game.board.map((values) => {
    const cells = values.map((value) => Object.assign(make("div", "", make("span", "unseen", value || words("grid.empty"))), { role: "cell" }));
    return Object.assign(make("div", "", ...cells), { role: "row" });
  }));
}

const puzzle = new Play({
  begin: () => new Game2048(board),
  draw,
  untimed: true,
  hintless: true,
  playsOn: true,
  tally: ({ score }, best) => Math.max(score, best),
  report({ moves_played: made, score, won, over }, { tally: best }) {
    const counts = words(best > score ? "count.score_best" : "count.score", { score: grouped(score), best: grouped(best) });
    const ending = over ? words("tiles.over", { score: grouped(score), moves: grouped(made) }) : "";
    if (!won) return { made, counts, over, status: ending };
    return { made, counts, over, status: ending || words("tiles.made"), won: winText("won.tile", { count: made.toLocaleString("en") }) };
  },
});

/** @param {string} direction */
const slide = (direction) => () => puzzle.play(direction);
const [left, right, up, down] = ["left", "right", "up", "down"].map(slide);
onKeys({ arrowleft: left, arrowright: right, arrowup: up, arrowdown: down, a: left, d: right, w: up, s: down });

/** @type {PointerEvent | undefined} where the swipe began, until it has made its move */
let start;
part("board").addEventListener("pointerdown", (event) => (start = event.isPrimary && event.button === 0 ? event : undefined));
addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (start?.pointerId !== pointerId) return;
  const [across, downwards] = [clientX - start.clientX, clientY - start.clientY];
  if (Math.hypot(across, downwards) < SWIPE) return;
  start = undefined;
  if (Math.abs(across) > Math.abs(downwards)) (across > 0 ? right : left)();
  else (downwards > 0 ? down : up)();
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (start = undefined));
preventFlings();
