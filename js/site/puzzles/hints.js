// The Hint button of Queens and Minesweeper. One press explains a step and shows its cells, and a second carries it out.
import { byId } from "../common/elements.js";
import { onKeys } from "./keys.js";
import { say } from "./play.js";

/** @import { Coach } from "../../src/coach/browser.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Minesweeper, Queens, Step } from "../../src/puzzles/puzzles.js" */
/** @import { Play } from "./play.js" */

const PATIENCE = 90_000;

/** What a cell shows once each action is done. */
const DONE = { place: /Q/, rule_out: /x/, reveal: /\d/, flag: /F/, unmark: /[.#]/ };

/** @type {Coach | undefined} */
let coach;
let tries = 0;

async function loadCoach() {
  say("Fetching the hints, which happens only once…");
  // A browser remembers that an import failed, so each further try needs an address of its own.
  const address = `/v1/coach.js${tries++ > 0 ? `?try=${tries}` : ""}`;
  const module = await import(address);
  return /** @type {Coach} */ (await module.Coach.load({ preload: ["puzzles"], signal: AbortSignal.timeout(PATIENCE) }));
}

/**
 * @template {Queens | Minesweeper} Game
 * @param {Play<Game>} puzzle
 * @param {Grid} grid
 */
export function offerHints(puzzle, grid) {
  const button = byId("hint", HTMLButtonElement);
  /** @type {Step | null} */
  let step = null;
  /** The game as it was when the step was last shown. */
  let { view } = puzzle.game;

  /** @param {Step | null} next */
  function show(next) {
    [step, view] = [next, puzzle.game.view];
    grid.highlight("hinted", step?.cells ?? []);
    grid.highlight("clue", step?.clues ?? []);
    grid.element.dataset.hint = step?.action ?? "";
    button.textContent = step ? "Do it" : "Hint";
    button.disabled = Boolean(puzzle.report.over);
    if (step) say(step.reason, step.rule === "mistake" ? "failed" : "hint");
  }

  async function ask() {
    coach ??= await loadCoach();
    const asked = puzzle.game.view;
    const answer = await coach.hint(puzzle.game);
    if (String(asked) !== String(puzzle.game.view)) return ask();
    if (!answer) return puzzle.redraw();
    puzzle.noteHint();
    show(answer);
    const [first] = answer.cells;
    if (grid.element.contains(document.activeElement)) grid.at(first).focus({ preventScroll: true });
    else grid.moveCursor(first);
    grid.bringIntoView(first);
  }

  button.addEventListener("click", async () => {
    const shown = step;
    if (shown) return void (puzzle.change((game) => game.follow(shown)) || puzzle.redraw());
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    await ask().catch(() => say("The hints could not be fetched. Check your connection, and press Hint again or reload.", "failed"));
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
