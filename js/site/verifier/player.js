// The solution player: it steps through a line on a table that cannot be played on.
import { byId, part } from "../common/elements.js";
import { FairdealTable } from "../../src/table/table.js";

const MILLISECONDS_A_MOVE = 600;

/** Ends the player that is on show. */
let showing = new AbortController();

/** @param {KeyboardEvent} event whether it is the browser's, or that of a field or a button that has the focus */
function isTaken({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  const owners = key === " " ? "input:not(#slider), select, textarea, button, summary" : "input:not(#slider), select, textarea, [tabindex]";
  return altKey || ctrlKey || metaKey || shiftKey || (target instanceof Element && target.matches(owners));
}

/**
 * Shows a game's opening, and the controls if there are moves to step through.
 * @param {import("../../src/fairdeal.js").Game} opening
 * @param {string[]} moves which must be legal
 */
export function showPlayer(opening, moves) {
  const table = byId("table", FairdealTable);
  const slider = byId("slider", HTMLInputElement);
  let timer = 0;
  showing.abort();
  const { signal } = (showing = new AbortController());

  /** @param {number} step */
  function goTo(step) {
    slider.valueAsNumber = step;
    const at = slider.valueAsNumber; // the slider keeps it in range
    const game = opening.clone();
    let said = `The opening position.${moves.length > 0 ? " The arrow keys step through the moves, and Space plays." : ""}`;
    if (at > 0) {
      game.replay(moves.slice(0, at - 1));
      said = `Move ${at} of ${moves.length}: ${game.describe(moves[at - 1])}.`;
      game.play(moves[at - 1]);
    }
    table.game = game;
    part("caption").textContent = said + (game.won ? " Won." : "");
    if (at === moves.length) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    part("play").textContent = "Play";
  }

  function toggle() {
    if (timer !== 0) return pause();
    if (slider.valueAsNumber === moves.length) goTo(0);
    timer = setInterval(() => goTo(slider.valueAsNumber + 1), MILLISECONDS_A_MOVE);
    part("play").textContent = "Pause";
  }

  /** @param {number} by */
  function skip(by) {
    pause();
    goTo(slider.valueAsNumber + by);
  }

  /** @type {Record<string, number | undefined>} */
  const keys = { ArrowLeft: -1, ArrowRight: 1, Home: -moves.length, End: moves.length };
  // The keys need no focus, but are the page's again once the table is out of sight.
  addEventListener("keydown", (event) => {
    const { top, bottom } = part("player").getBoundingClientRect();
    if (moves.length === 0 || bottom <= 0 || top >= innerHeight || isTaken(event)) return;
    const by = keys[event.key];
    if (by !== undefined) skip(by);
    else if (event.key === " ") toggle();
    else return;
    event.preventDefault();
  }, { signal });
  signal.addEventListener("abort", pause);
  part("previous").addEventListener("click", () => skip(-1), { signal });
  part("forward").addEventListener("click", () => skip(1), { signal });
  part("play").addEventListener("click", toggle, { signal });
  slider.addEventListener("input", () => skip(0), { signal });
  slider.max = String(moves.length);
  part("controls").hidden = moves.length === 0;
  part("player").hidden = false;
  goTo(0);
}
