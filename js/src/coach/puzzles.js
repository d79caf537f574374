// The requests that the puzzles' module takes.
import { check, checkOptions, insist } from "../engine/check.js";
import { parseCode } from "../engine/codes.js";

/** @import { Minesweeper } from "../puzzles/minesweeper.js" */
/** @import { Queens } from "../puzzles/queens.js" */

/** @type {Record<string, string[]>} */
const OPTIONS = { queens: ["size", "difficulty"], minesweeper: ["width", "height", "mines", "row", "col"] };

/** @type {(puzzle: string, code: string, options: {signal?: AbortSignal}) => object} the module checks the options' values */
export function boardRequest(puzzle, code, options) {
  insist(puzzle !== "2048", "2048 needs no coach: call new Game2048({ seed })");
  check(Object.hasOwn(OPTIONS, puzzle), "puzzle", '"queens" or "minesweeper"', puzzle);
  checkOptions("options", options, ["rules_version", ...OPTIONS[puzzle], "signal"]);
  // JSON would write NaN as null, which the module takes for an option that is left out.
  for (const [name, value] of Object.entries(options)) check(typeof value !== "number" || Number.isFinite(value), name, "a whole number", value);
  return { ...options, signal: undefined, call: "board", puzzle, seed: parseCode(code) };
}

/** @type {(game: any) => game is Queens | Minesweeper} the game may come from another copy of the package, so its class is not asked */
export const isPuzzle = (game) => typeof game?.puzzle === "string" && Array.isArray(game.history);

/** @type {(game: Queens | Minesweeper) => object} a copy, since the player may move on during the call */
export function hintRequest(game) {
  insist(Object.hasOwn(OPTIONS, game.puzzle), `${game.puzzle} has no hints: ask for those of Queens, Minesweeper or a card game`);
  const request = { call: "hint", puzzle: game.puzzle };
  if ("queens" in game) return copy({ ...request, regions: game.start.regions, queens: game.queens, ruled_out: game.ruled_out });
  const { width, height, row, col, mine_cells } = game.start;
  return copy({ ...request, width, height, row, col, mine_cells, moves: game.history });
}

/** @type {(data: object) => object} a worker cannot be sent what is behind a proxy */
const copy = (data) => JSON.parse(JSON.stringify(data));
