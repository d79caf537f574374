// What the three puzzles share: a board, the moves made on it, and a saved form.
import { check, checkObject, checkTexts, insist, parseSaved, shown } from "../engine/check.js";

/** @import { SavedPuzzle } from "./types.js" */

/** Numbers the saved form. A new number comes with code that still reads the old ones. */
const SAVE_FORMAT = 1;

/**
 * A puzzle in progress. Its fields are for reading. They have no # names, so that it works behind the proxies of
 * reactive frameworks.
 * @template {object} Board
 */
export class Puzzle {
  /**
   * @param {string} puzzle
   * @param {Board} board
   */
  constructor(puzzle, board) {
    checkObject("board", board);
    this.puzzle = puzzle;
    /** @type {Board} A copy of the board that it began from. */
    this.start = JSON.parse(JSON.stringify(board));
    /** @type {string[]} The moves that changed something. */
    this.history = [];
  }

  /**
   * Opens what JSON.stringify wrote of a game, with its history.
   * @template {Puzzle<object> & {play: (move: string) => boolean}} Kind
   * @this {new (board: any) => Kind}
   * @param {string | SavedPuzzle<object>} saved the text, or the value that it parses to
   * @returns {Kind}
   */
  static restore(saved) {
    const data = typeof saved === "string" ? parseSaved(saved) : saved;
    checkObject("the saved game", data);
    insist(data.format === SAVE_FORMAT, `the saved game has format ${shown(data.format)}, but this reads ${SAVE_FORMAT}: get a newer fairdeal`);
    checkTexts("the saved game's history", data.history);
    const { puzzle } = /** @type {{puzzle?: string}} */ (this);
    check(data.puzzle === puzzle, "the saved game's puzzle", shown(puzzle), data.puzzle);
    const game = new this(data.start);
    for (const [index, move] of data.history.entries()) {
      try {
        insist(game.play(move), "it changes nothing");
      } catch (cause) {
        throw new Error(`the saved game is damaged, at index ${index} of its history: ${/** @type {Error} */ (cause).message}`, { cause });
      }
    }
    return game;
  }

  /** @returns {SavedPuzzle<Board>} */
  toJSON() {
    return { format: SAVE_FORMAT, puzzle: this.puzzle, start: this.start, history: [...this.history] };
  }
}
