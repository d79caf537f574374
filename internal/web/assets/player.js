// The solution player: it steps through a line on drawn cards.
import { byId, part } from "./dom.js";
import { parseMove } from "./fairdeal.js";
import { draw, fit } from "./table.js";

const MILLISECONDS_A_MOVE = 600;

/** @type {Record<string, string>} */
const PLACES = { t: "pile", c: "cell", p: "slot", w: "the waste", s: "the stock", f: "a foundation" };

/** @param {string} place */
const name = (place) => `${PLACES[place[0]]} ${place.replace(/\D/g, "")}`.trim();

/** @type {(text: string, game: string) => string} */
function describe(text, game) {
  const move = parseMove(text);
  if (move === "draw") return game === "spider" ? "deal a row" : "draw from the stock";
  if (game === "pyramid") return move.to === "f" ? `remove the king from ${name(move.from)}` : `pair ${name(move.from)} with ${name(move.to)}`;
  return `${move.count > 1 ? `${move.count} cards from ` : ""}${name(move.from)} to ${name(move.to)}`;
}

/**
 * Shows a game's opening, and the controls if there are moves to step through.
 * @param {import("./fairdeal.js").Game} opening
 * @param {string[]} moves which must be legal
 */
export function showPlayer(opening, moves) {
  const games = [opening];
  for (const move of moves) {
    const next = games[games.length - 1].clone();
    next.play(move);
    games.push(next);
  }
  const table = byId("table", SVGSVGElement);
  const slider = byId("slider", HTMLInputElement);
  let timer = 0;

  /** @param {number} step */
  function goTo(step) {
    slider.valueAsNumber = step;
    const at = slider.valueAsNumber; // the slider keeps it in range
    const move = at > 0 ? parseMove(moves[at - 1]) : undefined;
    draw(table, games[at], move === "draw" ? "w" : (move?.to ?? ""));
    const said = at > 0 ? `Move ${at} of ${moves.length}: ${describe(moves[at - 1], opening.game)}.` : "The opening position.";
    const hint = at === 0 && moves.length > 0 ? " The arrow keys step through the moves, and Space plays." : "";
    part("caption").textContent = said + hint + (games[at].won ? " Won." : "");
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
  part("player").addEventListener("keydown", (event) => {
    const by = keys[event.key];
    if (by !== undefined) skip(by);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) toggle();
    else return;
    event.preventDefault();
  });
  part("previous").addEventListener("click", () => skip(-1));
  part("forward").addEventListener("click", () => skip(1));
  part("play").addEventListener("click", toggle);
  slider.addEventListener("input", () => skip(0));
  slider.max = String(moves.length);
  fit(table, games);
  goTo(0);
  part("controls").hidden = moves.length === 0;
  part("player").hidden = false;
}
