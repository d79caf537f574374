// Finds the rules that a game is played by.
import GAMES from "../built/games.js";
import { insist, shown } from "./check.js";
import { readGameFile } from "./game-file.js";

/** @import { GameFile, Spec, State } from "./types.js" */

/** @type {WeakMap<GameFile, Record<string, Spec>>} */
const builtIn = new WeakMap();

/** @type {(game: string | GameFile, variant: string) => Spec} of a built-in game, by its name, or of any game file */
export function variantOf(game, variant) {
  const isFile = typeof game === "object" && game !== null;
  const file = isFile ? game : GAMES.find((each) => each.game === game);
  insist(file, `there is no game ${shown(game)}: give a game file, or one of ${GAMES.map((each) => each.game).join(", ")}`);
  // A caller's own file is read each time, since the caller may change it.
  const variants = builtIn.get(file) ?? readGameFile(file);
  if (!isFile) builtIn.set(file, variants);
  insist(Object.hasOwn(variants, variant), `${file.game} has no variant ${shown(variant)}: use one of ${Object.keys(variants).join(", ")}`);
  return variants[variant];
}

/** A game and its clones share one object of house rules, so that is the key. @type {WeakMap<object, Spec & {standard: Spec}>} */
const inForce = new WeakMap();

/** @type {(g: State) => Spec & {standard: Spec}} its variant's rules under its house rules */
export function specOf(g) {
  let spec = inForce.get(g.house_rules);
  if (!spec) {
    const standard = variantOf(g.rules ?? g.game, g.variant);
    inForce.set(g.house_rules, (spec = /** @type {Spec & {standard: Spec}} */ ({ ...standard, ...g.house_rules, base_rank: g.base_rank, standard })));
  }
  return spec;
}
