// Moves in a player's words.
import { nameOf } from "./cards.js";
import { indexOf } from "./notation.js";
import { lift } from "./rules.js";

/** @import { Move, State } from "./types.js" */

/** @type {(g: State, move: Move) => string} for a move that is legal */
export function describe(g, move) {
  if (move === "draw") {
    if (g.game === "spider") return "a deal from the stock";
    return g.stock.length > 0 ? "a draw from the stock" : "turning the waste back";
  }
  const { from, to, count } = move;
  const head = nameOf(lift(g, from, count, to).cards[0]);
  const load = count > 1 ? ` with the ${count - 1} ${count > 2 ? "cards" : "card"} on it` : "";
  return `${head}${from[0] === "f" ? " from its foundation" : load} ${describeTarget(g, to)}`;
}

/** @type {(g: State, to: string) => string} */
function describeTarget(g, to) {
  if (g.game === "pyramid") return to === "f" ? "by itself" : `with ${nameOf(lift(g, to).cards[0])}`;
  if (to === "f") return "to its foundation";
  if (to[0] === "c") return "to a free cell";
  const top = (to === "w" ? g.waste : g.tableau[indexOf(to)].cards).at(-1);
  return top ? `onto ${nameOf(top)}` : "to an empty pile";
}
