// The Hint button of Queens and Minesweeper. One press explains a step and shows its cells, and a second carries it out.
import { byId, disable, isDisabled } from "../common/elements.js";
import { hasCoach, loadCoach } from "../common/coach.js";
import { onKeys } from "./keys.js";
import { say } from "./play.js";
import { words } from "../common/words.js";

/** @import { Grid } from "./grid.js" */
/** @import { Minesweeper, Queens, Step } from "../../src/puzzles/puzzles.js" */
/** @import { Play } from "./play.js" */

/** A tap that comes sooner than this after a step is shown is the second half of a double tap. */
const TIME_TO_READ = 600;

/** What a cell shows once each action is done. */
const DONE = { place: /Q/, rule_out: /x/, reveal: /\d/, flag: /F/, unmark: /[.#]/ };

/**
 * @template {Queens | Minesweeper} Game
 * @param {Play<Game>} puzzle
 * @param {Grid} grid
 * @param {() => string} [legend] says what the marks that are on show with a step mean
 */
export function offerHints(puzzle, grid, legend = () => "") {
  const button = byId("hint", HTMLButtonElement);
  /** @type {Step | null} */
  let step = null;
  /** The game as it was when the step was last shown. */
  let { view } = puzzle.game;
  let shownAt = 0;

  /** @param {Step | null} next */
  function show(next) {
    [step, view] = [next, puzzle.game.view];
    grid.highlight("hinted", step?.cells ?? []);
    grid.highlight("clue", step?.clues ?? []);
    grid.element.dataset.hint = step?.action ?? "";
    button.textContent = step ? words("hint.do") : words("hint.ask");
    disable(button, puzzle.report.over);
    if (step) say(words(step.message.code, step.message.args) + legend(), step.rule === "mistake" ? "failed" : "hint");
  }

  async function ask() {
    if (!hasCoach()) say(words("hint.fetching"));
    const coach = await loadCoach("puzzles");
    const asked = puzzle.game.view;
    const answer = await coach.hint(puzzle.game);
    if (String(asked) !== String(puzzle.game.view)) return ask();
    if (!answer) return puzzle.redraw();
    puzzle.noteHint();
    show(answer);
    shownAt = performance.now();
    const [first] = answer.cells;
    if (grid.element.contains(document.activeElement)) grid.at(first).focus({ preventScroll: true });
    else grid.moveCursor(first);
    grid.bringIntoView(first);
  }

  button.addEventListener("click", async ({ detail: taps }) => {
    const shown = step;
    if (isDisabled(button) || (shown && taps > 0 && performance.now() - shownAt < TIME_TO_READ)) return;
    if (shown) return void (puzzle.change((game) => game.follow(shown)) || puzzle.redraw());
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    await ask().catch(() => say(words("hint.failed"), "failed"));
    button.ariaBusy = null;
  });

  // A hint stays for as long as the player works through its cells.
  puzzle.addEventListener("change", () => {
    if (!step || puzzle.report.over) return show(null);
    const [{ action, cells }, now] = [step, puzzle.game.view];
    const left = cells.filter(([row, col]) => !DONE[action].test(now[row][col]));
    show(left.length > 0 && cells.some(([row, col]) => now[row][col] !== view[row][col]) ? { ...step, cells: left } : null);
  });
  onKeys({ h: ({ repeat }) => repeat || button.click() });
  show(null);
}
