// House rules, which change how a variant is played and never its deal.
import { checkOptions, insist } from "./check.js";
import { BUILDS, MOVES, SPACES, flag, oneOf, whole } from "./game-file.js";

/** @import { Reader } from "./game-file.js" */
/** @import { HouseRules, Spec } from "./types.js" */

/**
 * For each rule: what a game must have for it to mean anything, whether this one has, how it is read, and which values
 * only allow more than the standard one.
 * @type {(spec: Spec) => Record<string, [part: string, has: unknown, read: Reader<any>, isLooser: (value: any) => boolean]>}
 */
function tableFor(spec) {
  const [building, never] = ["building on the piles", () => false];
  return {
    max_passes: ["stock", spec.stock, whole(1, 99), (passes) => passes > spec.max_passes],
    foundation_returns: ["foundations", spec.goal === "foundations", flag, Boolean],
    free_cells: ["cells", spec.free_cells, whole(spec.cells_filled, 8), (cells) => cells > spec.free_cells],
    space: [building, spec.builds, oneOf(SPACES), (space) => SPACES.indexOf(space) < SPACES.indexOf(spec.space)],
    draw: ["waste to build from", spec.builds && spec.has_waste, whole(1, 13), never],
    deal_over_spaces: ["stock that deals onto the piles", spec.draw === "piles", flag, Boolean],
    wrap: ["play by neighbouring ranks", spec.goal !== "pairs", flag, Boolean],
    build: [building, spec.builds, oneOf(BUILDS), (build) => build === "any-suit" || spec.build === "none" || (build === "same-colour" && spec.build === "same-suit")],
    up_or_down: [building, spec.builds, flag, Boolean],
    move: [building, spec.builds, oneOf(MOVES), (move) => move === "any" || (move === "run" && spec.move !== "any")],
    reserve_fills_spaces: ["stacked reserve", spec.reserve_stacked && spec.builds, flag, never],
  };
}

/** @type {(standard: Spec, given: HouseRules) => HouseRules} checks some rules, and returns those that change the variant */
export function readHouseRules(standard, given) {
  const table = tableFor(standard);
  checkOptions("house_rules", given, Object.keys(table));
  return Object.fromEntries(Object.entries(table).flatMap(([name, [part, has, read]]) => {
    const rule = /** @type {keyof HouseRules} */ (name);
    if (given[rule] === undefined) return [];
    insist(has, `${name} is no rule of ${standard.game}, which has no ${part}: leave it out`);
    const value = read(name, given[rule]);
    // A stock that cannot be turned back keeps any limit on passes.
    return value === standard[rule] || (rule === "max_passes" && !standard.recycles) ? [] : [[name, value]];
  }));
}

/** @type {typeof readHouseRules} drops the rules that only allow more. A line that wins under the rest wins under all. */
export function withoutLooser(standard, rules) {
  const table = tableFor(standard);
  return Object.fromEntries(Object.entries(rules).filter(([name, value]) => !table[name][3](value)));
}
