// fairdeal/puzzles: the play of Queens, Minesweeper and 2048. The coach makes the first two's boards, and their hints.
import { check } from "../engine/check.js";
import { seedOf } from "../engine/codes.js";
import { checkDailyDate, today } from "../engine/dates.js";
import { Game2048 } from "./game2048.js";
import { Minesweeper } from "./minesweeper.js";
import { Queens } from "./queens.js";

export { Game2048, Minesweeper, Queens };

/**
 * Returns the code of a puzzle's daily, which is the same under either rules version.
 * @param {"queens" | "minesweeper" | "2048"} puzzle
 * @param {string} [date] as in 2026-06-15; today in UTC if left out
 */
export function dailyPuzzleCode(puzzle, date = today()) {
  check([Queens, Minesweeper, Game2048].some((kind) => kind.puzzle === puzzle), "puzzle", '"queens", "minesweeper" or "2048"', puzzle);
  checkDailyDate(date);
  return seedOf(`${puzzle}:${date}`);
}

/** @typedef {import("./types.js").Cell} Cell */
/** @typedef {import("./types.js").Conflict} Conflict */
/** @typedef {import("./types.js").MinesweeperBoard} MinesweeperBoard */
/** @typedef {import("./types.js").MinesweeperOptions} MinesweeperOptions */
/** @typedef {import("./types.js").QueensBoard} QueensBoard */
/** @typedef {import("./types.js").QueensOptions} QueensOptions */
/** @typedef {import("./types.js").Slide} Slide */
/** @typedef {import("./types.js").Step} Step */
