// The Hint button of Queens and Minesweeper. One press explains a step and shows its cells, and a second carries it out.
import { byId } from "./dom.js";
import { onKeys } from "./keys.js";
import { say } from "./session.js";

/** @import { Coach } from "../../../js/src/coach/browser.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Minesweeper, Queens, Step } from "./puzzles.js" */
/** @import { Session } from "./session.js" */

const PATIENCE = 90_000;

/** What a cell shows once each action is done. */
const DONE = { place: /Q/, rule_out: /x/, reveal: /\d/, flag: /F/, unmark: /[.#]/ };

/** @type {Coach | undefined} */
let coach;
let tries = 0;

async function loadCoach() {
  say("Fetching the hints, which happens only once…");
  // A browser remembers that an import failed, so each further try needs an address of its own.
  const module = await import(`/v1/coach.js${tries++ > 0 ? `?try=${tries}` : ""}`);
  return /** @type {Coach} */ (await module.Coach.load({ preload: ["puzzles"], signal: AbortSignal.timeout(PATIENCE) }));
}

/**
 * @template {Queens | Minesweeper} Game
 * @param {Session<Game>} session
 * @param {Grid} grid
 */
export function offerHints(session, grid) {
  const button = byId("hint", HTMLButtonElement);
  /** @type {Step | null} */
  let step = null;
  /** The game as it was when the step was last shown. */
  let { view } = session.game;

  /** @param {Step | null} next */
  function show(next) {
    [step, view] = [next, session.game.view];
    grid.highlight("hinted", step?.cells ?? []);
    grid.highlight("clue", step?.clues ?? []);
    grid.element.dataset.hint = step?.action ?? "";
    button.textContent = step ? "Do it" : "Hint";
    button.disabled = Boolean(session.report.over);
    if (step) say(step.reason, step.rule === "mistake" ? "failed" : "hint");
  }

  async function ask() {
    coach ??= await loadCoach();
    const asked = session.game.view;
    const answer = await coach.hint(session.game);
    if (String(asked) !== String(session.game.view)) return ask();
    if (!answer) return session.redraw();
    session.noteHint();
    show(answer);
    const [first] = answer.cells;
    if (grid.element.contains(document.activeElement)) grid.at(first).focus({ preventScroll: true });
    else grid.moveCursor(first);
    grid.bringIntoView(first);
  }

  button.addEventListener("click", async () => {
    const shown = step;
    if (shown) return void (session.change((game) => game.follow(shown)) || session.redraw());
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    await ask().catch(() => say("The hints could not be fetched. Check your connection, and press Hint again or reload.", "failed"));
    button.ariaBusy = null;
  });

  // A hint stays for as long as the player works through its cells.
  session.addEventListener("change", () => {
    if (!step || session.report.over) return show(null);
    const [{ action, cells }, now] = [step, session.game.view];
    const left = cells.filter(([row, col]) => !DONE[action].test(now[row][col]));
    show(left.length > 0 && cells.some(([row, col]) => now[row][col] !== view[row][col]) ? { ...step, cells: left } : null);
  });
  onKeys({ h: ({ repeat }) => repeat || button.click() });
  show(null);
}
