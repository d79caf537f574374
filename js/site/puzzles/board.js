// The page's board, which with no network may have to be made on the device.
import { dailyPuzzleCode } from "../../src/puzzles/puzzles.js";
import { loadCoach } from "../common/coach.js";
import { shownDay } from "../common/days.js";
import { part } from "../common/elements.js";
import { openPage } from "../common/page.js";
import { keepCoach } from "../offline/keep.js";

/**
 * Starts the page, and returns its board as the API writes it.
 * @param {"queens" | "minesweeper" | "2048"} puzzle
 * @param {string[]} [options] the fields that the coach needs to make another like it. With none, a code is enough.
 */
export async function openBoard(puzzle, options) {
  const { dataset } = part("puzzle");
  let board = JSON.parse(dataset.board ?? "");
  await openPage(async (date) => {
    const seed = dailyPuzzleCode(puzzle, date);
    dataset.progress = dataset.progress?.replace(board.seed, seed);
    board = options ? await (await loadCoach("puzzles")).board(/** @type {any} */ (puzzle), seed, Object.fromEntries(options.map((name) => [name, board[name]]))) : { seed };
    return seed;
  });
  // Tomorrow's board needs the coach, but a player who saves data has it only after a hint.
  if (options && shownDay() && !(/** @type {any} */ (navigator).connection?.saveData)) keepCoach("puzzles");
  return board;
}
