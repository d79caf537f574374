// A turn in words, for a player who does not see it.
import { placesOf } from "./places.js";
import { sentence } from "./words.js";

/** @import { Game } from "../fairdeal.js" */

/** @type {(game: Game) => Map<string, string>} the top card of each place that is in play, but for the cells and foundations */
function showing(game) {
  const open = placesOf(game).filter(({ name, cards, faceDown, covered }) => !"fc".includes(name[0]) && cards.length > faceDown && !covered);
  return new Map(open.map(({ title, cards }) => [title, cards[cards.length - 1]]));
}

/** @type {(before: Game, steps: Game[]) => string} given the game after the player's move, and after each that followed */
export function commentary(before, steps) {
  const [move, now] = [steps[0].history[before.history.length], steps[steps.length - 1]];
  const said = [sentence(move === "draw" ? "turn.drew" : "turn.moved", { move: before.describe(move) })];
  if (now.won) return said[0];
  if (steps.length > 3) said.push(sentence("turn.went_home", { count: steps.length - 1 }));
  else steps.slice(1).forEach(({ history }, i) => said.push(sentence("turn.then", { move: steps[i].describe(history[history.length - 1]) })));
  if (now.runs.length > before.runs.length) said.push(sentence("turn.run", { count: now.runs.length, all: 4 * now.spec.decks }));
  const was = showing(before);
  for (const [place, card] of showing(now)) if (was.get(place) !== card) said.push(sentence("turn.shows", { place, card }));
  return said.join(" ");
}
