// Queens: one queen in each row, column and region, and no two touching.
import { check, checkWhole, insist } from "../engine/check.js";
import { range } from "../engine/common.js";
import { distance, letterFor, notationOf, parseMove } from "./cells.js";
import { Puzzle } from "./puzzle.js";

/** @import { Cell, Conflict, QueensBoard, Step } from "./types.js" */

const MAX_SIZE = 19;
const NOTATION = { pattern: /^[qxe]\d+\.\d+(,\d+\.\d+)*$/i, wanted: "q (queen), x (rule out) or e (empty) and its cells, as in q3.4 or x0.1,0.2" };

/** @type {Record<string, string>} what each move leaves in a cell */
const MARKS = { q: "Q", x: "x", e: "." };

/** @extends {Puzzle<QueensBoard>} */
export class Queens extends Puzzle {
  static puzzle = "queens";

  /** @param {QueensBoard} board as the coach or the service gives it, or any other with `regions` */
  constructor(board) {
    super(Queens.puzzle, board);
    const { regions } = this.start;
    check(Array.isArray(regions) && regions.length > 0 && regions.length <= MAX_SIZE, "board.regions", `a list of 1 to ${MAX_SIZE} rows`, regions);
    this.size = regions.length;
    for (const [row, cells] of regions.entries()) {
      check(Array.isArray(cells) && cells.length === this.size, `board.regions[${row}]`, `a list of ${this.size}`, cells);
      for (const [col, region] of cells.entries()) checkWhole(`board.regions[${row}][${col}]`, region, 0, this.size - 1);
    }
    /** @private */
    this.marks = regions.map((cells) => cells.map(() => MARKS.e));
  }

  /** A string for each row: Q is a queen, x is ruled out, and a dot is empty. */
  get view() {
    return this.marks.map((cells) => cells.join(""));
  }

  get queens() {
    return cellsWith(this.marks, MARKS.q);
  }

  /** The cells that the player has ruled out. */
  get ruled_out() {
    return cellsWith(this.marks, MARKS.x);
  }

  /** @returns {Conflict[]} each rule that the queens break, as the service's check lists them */
  get conflicts() {
    const { queens } = this;
    /** @type {(rule: Conflict["rule"], unitOf: (queen: Cell) => number) => Conflict[]} */
    const sharing = (rule, unitOf) => range(this.size).map((unit) => ({ rule, cells: queens.filter((queen) => unitOf(queen) === unit) }));
    /** @type {Conflict[]} */
    const touching = queens.flatMap((queen, i) =>
      queens.slice(0, i).filter((other) => distance(queen, other) === 1).map((other) => ({ rule: "touching", cells: [other, queen] })));
    return [
      ...sharing("row", ([row]) => row),
      ...sharing("column", ([, col]) => col),
      ...sharing("region", ([row, col]) => this.start.regions[row][col]),
      ...touching,
    ].filter(({ cells }) => cells.length > 1);
  }

  get won() {
    return this.queens.length === this.size && this.conflicts.length === 0;
  }

  /**
   * Marks cells, and says whether that changed any. An illegal move throws its reason.
   * @param {string} move q3.4 places a queen, x3.4 rules the cell out, and e3.4 empties it; x3.4,3.5 is one move
   */
  play(move) {
    const { action, cells } = parseMove(move, NOTATION, { width: this.size, height: this.size });
    insist(!this.won, "the game is over");
    if (cells.every(([row, col]) => this.marks[row][col] === MARKS[action])) return false;
    for (const [row, col] of cells) this.marks[row][col] = MARKS[action];
    this.history.push(notationOf(action, cells));
    return true;
  }

  /** @param {Step} step a hint, which it carries out as one move */
  follow(step) {
    this.play(notationOf(letterFor(step, { place: "q", rule_out: "x", unmark: "e" }), step.cells));
  }

  /** @returns {string | null} the move that it takes back, or null if none has been made */
  undo() {
    const undone = this.history.pop() ?? null;
    this.marks = Queens.restore(this.toJSON()).marks;
    return undone;
  }
}

/** @type {(marks: string[][], wanted: string) => Cell[]} in reading order */
const cellsWith = (marks, wanted) => marks.flatMap((cells, row) => cells.flatMap((mark, col) => (mark === wanted ? [/** @type {Cell} */ ([row, col])] : [])));
