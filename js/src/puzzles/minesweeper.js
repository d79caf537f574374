// Minesweeper: reveal every cell that has no mine.
import { check, checkWhole, insist } from "../engine/check.js";
import { range } from "../engine/common.js";
import { distance, holds, letterFor, notationOf, parseMove } from "./cells.js";
import { Puzzle } from "./puzzle.js";

/** @import { Cell, MinesweeperBoard, Step } from "./types.js" */

const MAX_SIDE = 100;
const NOTATION = { pattern: /^[rfc]\d+\.\d+$/i, wanted: "r (reveal), f (flag) or c (chord), a row, a dot and a column, as in r3.4" };
const [HIDDEN, FLAG, EXPLODED] = "#F*";

/** @extends {Puzzle<MinesweeperBoard>} */
export class Minesweeper extends Puzzle {
  static puzzle = "minesweeper";

  /** @param {MinesweeperBoard} board as the coach or the service gives it */
  constructor(board) {
    super(Minesweeper.puzzle, board);
    const { width, height, row, col, mine_cells } = this.start;
    checkWhole("board.width", width, 1, MAX_SIDE);
    checkWhole("board.height", height, 1, MAX_SIDE);
    checkWhole("board.row", row, 0, height - 1);
    checkWhole("board.col", col, 0, width - 1);
    check(Array.isArray(mine_cells), "board.mine_cells", "a list of cells", mine_cells);
    /** @private */
    this.mined = range(height).map(() => range(width).map(() => false));
    for (const [i, mine] of mine_cells.entries()) {
      const isCell = Array.isArray(mine) && mine.length === 2 && mine.every(Number.isInteger) && holds(this.start, mine);
      insist(isCell && distance(mine, [row, col]) > 0 && !this.mined[mine[0]][mine[1]],
        `board.mine_cells[${i}] cannot have a mine: list each once as [row, col], on the field and not at the first cell`);
      this.mined[mine[0]][mine[1]] = true;
    }
    /** @private */
    this.seen = range(height).map(() => range(width).map(() => HIDDEN));
    /** @private */
    this.opened = 0;
    /** Whether a mine went off. */
    this.lost = false;
  }

  /** A string for each row, as in the service's replay: # is hidden, F a flag, 0 to 8 a number and * a mine that went off. */
  get view() {
    return this.seen.map((cells) => cells.join(""));
  }

  /** The mines less the flags, which may be below 0. */
  get mines_left() {
    return this.start.mine_cells.length - this.seen.flat().filter((seen) => seen === FLAG).length;
  }

  get won() {
    const { width, height, mine_cells } = this.start;
    return !this.lost && this.opened === width * height - mine_cells.length;
  }

  /**
   * Makes a move, and says whether it changed anything. An illegal one throws its reason.
   * @param {string} move r3.4 reveals row 3, column 4; f3.4 flags or unflags it; c3.4 chords
   */
  play(move) {
    const { action, cells } = parseMove(move, NOTATION, this.start);
    const [[row, col]] = cells;
    insist(!this.won && !this.lost, "the game is over");
    insist(action !== "r" || this.opened > 0 || (row === this.start.row && col === this.start.col),
      `the mines were laid for a first reveal at row ${this.start.row}, column ${this.start.col}`);
    const changed = action === "f" ? this.flag(cells[0]) : this.reveal(action === "r" ? cells : this.chorded(cells[0]));
    if (changed) this.history.push(notationOf(action, cells));
    return changed;
  }

  /** @param {Step} step a hint, which it carries out as a move for each cell */
  follow(step) {
    const letter = letterFor(step, { reveal: "r", flag: "f", unmark: "f" });
    for (const cell of step.cells) if (!this.won) this.play(notationOf(letter, [cell]));
  }

  /** @returns {string | null} the move that it takes back, even one that lost, or null if none has been made */
  undo() {
    const undone = this.history.pop() ?? null;
    ({ seen: this.seen, opened: this.opened, lost: this.lost } = Minesweeper.restore(this.toJSON()));
    return undone;
  }

  /**
   * @private
   * @param {Cell} cell
   * @returns {Cell[]} it and its neighbours
   */
  around([row, col]) {
    return range(9).map((i) => /** @type {Cell} */ ([row - 1 + Math.floor(i / 3), col - 1 + (i % 3)])).filter((cell) => holds(this.start, cell));
  }

  /**
   * @private
   * @param {Cell} cell
   */
  flag([row, col]) {
    const seen = this.seen[row][col];
    if (seen !== HIDDEN && seen !== FLAG) return false;
    this.seen[row][col] = seen === FLAG ? HIDDEN : FLAG;
    return true;
  }

  /**
   * @private
   * @param {Cell} cell
   * @returns {Cell[]} those that a chord on it reveals
   */
  chorded(cell) {
    const flags = this.around(cell).filter(([row, col]) => this.seen[row][col] === FLAG);
    return this.seen[cell[0]][cell[1]] === String(flags.length) ? this.around(cell) : [];
  }

  /**
   * Opens those of some cells that are hidden, floods from zeros, and says whether there were any.
   * @private
   * @param {Cell[]} cells
   */
  reveal(cells) {
    const [pending, before] = [[...cells], this.opened];
    for (const [row, col] of pending) {
      if (this.seen[row][col] !== HIDDEN) continue;
      if (this.mined[row][col]) {
        [this.seen[row][col], this.lost] = [EXPLODED, true];
        continue;
      }
      const near = this.around([row, col]);
      const mines = near.filter(([r, c]) => this.mined[r][c]).length;
      this.seen[row][col] = String(mines);
      this.opened++;
      if (mines === 0) pending.push(...near);
    }
    return this.lost || this.opened > before;
  }
}
