// Moves and rules in a player's words, as messages of the catalogue.
import { cardAt } from "./board.js";
import { headOf, returningPile } from "./referee.js";
import { specOf } from "./variants.js";

/** @import { Message, Move, Spec, State } from "./types.js" */

/** @type {(g: State, move: Move) => Message} for a move that is legal */
export function describeMove(g, move) {
  /** @type {(code: string, args?: Message["args"]) => Message} */
  const say = (code, args = {}) => ({ code: `move.${code}`, args });
  const { draw, goal } = specOf(g);
  if (move === "draw") return say(draw === "piles" ? "deal" : g.stock.length > 0 ? "draw" : "recycle");
  const { from, to, count } = move;
  const card = from[0] === "f" ? String(returningPile(g, from, to)?.at(-1)) : headOf(g, from, count);
  if (to === "f") return say(goal === "pairs" ? "alone" : "to_foundation", { card });
  const onto = cardAt(g, to);
  if (goal === "pairs") return say("pair", { card, partner: String(onto) });
  if (to[0] === "c") return say("to_cell", { card });
  const kind = from[0] === "f" ? "return_" : count > 1 ? "group_" : "";
  return say(kind + (onto ? "onto" : "to_space"), { card, ...(onto && { onto }), ...(count > 1 && { count: count - 1 }) });
}

/** @type {(spec: Spec) => Message[]} */
export function explainRules(spec) {
  const { goal, builds, draw, max_passes } = spec;
  const [stacks, turns] = [spec.build !== "none", spec.stock > 0 && draw !== "piles"];
  /** @type {[applies: unknown, code: string, count?: number][]} */
  const sentences = [
    goal === "runs" ? [true, "goal.runs", 4 * spec.decks] : [true, `goal.${goal}${spec.foundation_start === "dealt" ? "_from_base" : ""}`],
    [builds, `build.${spec.build}`],
    [stacks && spec.up_or_down, "up_or_down"],
    [goal === "waste" || (stacks && spec.wrap), spec.wrap ? "wrap" : "no_wrap"],
    [stacks, `move.${spec.move}`],
    [builds, `space.${spec.space}`],
    [spec.free_cells, "cells", spec.free_cells],
    [spec.reserve, spec.reserve_stacked ? "reserve.stacked" : "reserve.open"],
    [spec.reserve_fills_spaces, "reserve.fills_spaces"],
    [draw === "piles", spec.deal_over_spaces ? "deal" : "deal.not_over_spaces"],
    [turns, "draw", Number(draw)],
    [turns && goal !== "waste", builds ? "waste_in_play" : "stock_in_play"],
    max_passes === Infinity ? [turns, "passes.unlimited"] : [turns, "passes", max_passes],
    [goal === "foundations", spec.foundation_returns ? "returns" : "no_returns"],
  ];
  return sentences.filter(([applies]) => applies).map(([, code, count]) => ({ code: `rule.${code}`, args: { ...(count !== undefined && { count }) } }));
}
