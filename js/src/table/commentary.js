// A turn in words, for a player who does not see it.
import { placesOf } from "./places.js";
import { message } from "./words.js";

/** @import { Game, Message } from "../fairdeal.js" */

/** @type {(game: Game) => Map<string, {place: Message, card: string}>} the top card of each place that is in play, but for the cells and foundations */
function showing(game) {
  const open = placesOf(game).filter(({ name, cards, faceDown, covered }) => !"fc".includes(name[0]) && cards.length > faceDown && !covered);
  return new Map(open.map(({ name, title, cards }) => [name, { place: title, card: cards[cards.length - 1] }]));
}

/** @type {(before: Game, steps: Game[]) => Message[]} given the game after the player's move, and after each that followed */
export function commentary(before, steps) {
  const [move, now] = [steps[0].history[before.history.length], steps[steps.length - 1]];
  const said = [message(move === "draw" ? "turn.drew" : "turn.moved", { move: before.messageFor(move) })];
  if (now.won) return said;
  if (steps.length > 3) said.push(message("turn.went_home", { count: steps.length - 1 }));
  else steps.slice(1).forEach(({ history }, i) => said.push(message("turn.then", { move: steps[i].messageFor(history[history.length - 1]) })));
  if (now.runs.length > before.runs.length) said.push(message("turn.run", { count: now.runs.length, all: 4 * now.spec.decks }));
  const was = showing(before);
  for (const [name, { place, card }] of showing(now)) if (was.get(name)?.card !== card) said.push(message("turn.shows", { place, card }));
  return said;
}
