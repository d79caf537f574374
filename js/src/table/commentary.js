// A turn in words, for a player who does not see it.
import { nameOf } from "../engine/cards.js";
import { placesOf } from "./places.js";
import { counted, sentence } from "./words.js";

/** @import { Game } from "../fairdeal.js" */

/** @type {(game: Game) => Map<string, string>} the top card of each place that is in play, but for the cells and foundations */
function showing(game) {
  const open = placesOf(game).filter(({ name, cards, faceDown, covered }) => !"fc".includes(name[0]) && cards.length > faceDown && !covered);
  return new Map(open.map(({ title, cards }) => [title, cards[cards.length - 1]]));
}

/** @type {(before: Game, steps: Game[]) => string} given the game after the player's move, and after each that followed */
export function commentary(before, steps) {
  const [move, now] = [steps[0].history[before.history.length], steps[steps.length - 1]];
  const said = [move === "draw" ? before.describe(move) : `moved ${before.describe(move)}`];
  if (now.won) return sentence(said[0]);
  if (steps.length > 3) said.push(`${counted(steps.length - 1, "card")} went home`);
  else steps.slice(1).forEach(({ history }, i) => said.push(`then ${steps[i].describe(history[history.length - 1])}`));
  if (now.runs.length > before.runs.length) said.push(`a run is finished, ${now.runs.length} of 8`);
  const was = showing(before);
  for (const [title, card] of showing(now)) if (was.get(title) !== card) said.push(`${title} shows ${nameOf(card)}`);
  return said.map(sentence).join(" ");
}
