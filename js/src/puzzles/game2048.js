// 2048: slide the tiles, and merge equal ones. A code and the moves are the whole game.
import { check, checkText, insist } from "../engine/check.js";
import { below, parseCode, wordStream } from "../engine/codes.js";
import { range } from "../engine/common.js";
import { Puzzle } from "./puzzle.js";

/** @import { Cell, Slide } from "./types.js" */

const SIDE = 4;
const GOAL = 2048;

/** @type {Record<string, (line: number, i: number) => Cell>} cell i of a line, from the side that each move slides towards */
const LINES = {
  left: (line, i) => [line, i],
  right: (line, i) => [line, SIDE - 1 - i],
  up: (line, i) => [i, line],
  down: (line, i) => [SIDE - 1 - i, line],
};

const emptyBoard = () => range(SIDE).map(() => range(SIDE).map(() => 0));

/**
 * Returns what a move does before its new tile.
 * @param {number[][]} before
 * @param {string} direction
 */
function slide(before, direction) {
  const [board, cellOf] = [emptyBoard(), LINES[direction]];
  /** @type {Slide[]} */
  const slides = [];
  let points = 0;
  for (const line of range(SIDE)) {
    let [filled, mergeable] = [0, 0]; // a tile that a merge made cannot merge again
    for (const from of range(SIDE).map((i) => cellOf(line, i))) {
      const tile = before[from[0]][from[1]];
      if (tile === 0) continue;
      const merges = tile === mergeable;
      const to = cellOf(line, merges ? filled - 1 : filled++);
      board[to[0]][to[1]] += tile;
      points += merges ? 2 * tile : 0;
      mergeable = merges ? 0 : tile;
      slides.push({ from, to });
    }
  }
  return { board, points, slides, changed: String(board) !== String(before) };
}

/** @extends {Puzzle<{seed: string}>} */
export class Game2048 extends Puzzle {
  static puzzle = "2048";

  /** @param {{seed: string}} board only its code is needed */
  constructor(board) {
    super(Game2048.puzzle, board);
    this.start = { seed: parseCode(board.seed) };
    /** The tiles, row by row, with 0 for an empty cell. */
    this.board = emptyBoard();
    this.score = 0;
    /** Those that changed the board, and were not undone. */
    this.moves_played = 0;
    /** @type {Slide[]} Where the last move took each tile, for drawing it. Two that reach one cell merged. */
    this.slides = [];
    /** @private */
    this.stream = { next: wordStream(board.seed), words: /** @type {number[]} */ ([]), taken: 0 };
    /**
     * @private
     * @type {{board: number[][], score: number, taken: number} | null} what an undo restores
     */
    this.before = null;
    this.spawn();
    this.spawn();
  }

  /** Whether some tile has reached 2048. Play may go on. */
  get won() {
    return this.board.flat().some((tile) => tile >= GOAL);
  }

  /** Whether no move changes the board. */
  get over() {
    return !Object.keys(LINES).some((direction) => slide(this.board, direction).changed);
  }

  /**
   * Makes a move, and says whether it changed anything. An illegal one throws its reason.
   * @param {string} move left, right, up, down or undo
   */
  play(move) {
    checkText("move", move);
    const direction = move.toLowerCase();
    if (direction === "undo") {
      insist(this.undo(), "there is no move to take back: an undo must follow a move that changed the board");
      return true;
    }
    check(Object.hasOwn(LINES, direction), "move", "left, right, up, down or undo", move);
    const { board, points, slides, changed } = slide(this.board, direction);
    if (!changed) return false;
    this.before = { board: this.board, score: this.score, taken: this.stream.taken };
    [this.board, this.slides] = [board, slides];
    this.score += points;
    this.moves_played++;
    this.spawn();
    this.history.push(direction);
    return true;
  }

  /**
   * Takes back the last move, with its draws. The rules allow no second undo in a row, so the history records it.
   * @returns {string | null} that move, or null if there is none to take back
   */
  undo() {
    if (!this.before) return null;
    ({ board: this.board, score: this.score, taken: this.stream.taken } = this.before);
    [this.before, this.slides] = [null, []];
    this.moves_played--;
    this.history.push("undo");
    return this.history[this.history.length - 2];
  }

  /** @private */
  spawn() {
    const { stream } = this;
    // The words are kept, since after an undo the next move draws the same ones.
    const word = () => (stream.words[stream.taken++] ??= stream.next());
    const empty = this.board.flatMap((tiles, row) => tiles.flatMap((tile, col) => (tile ? [] : [[row, col]])));
    const [row, col] = empty[below(word, empty.length).value];
    this.board[row][col] = below(word, 10).value === 0 ? 4 : 2;
  }
}
