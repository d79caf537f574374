// The shapes of the puzzles' boards, hints and saves.

/** @typedef {[row: number, col: number]} Cell counted from 0 */

/**
 * @typedef {object} QueensOptions
 * @property {1 | 2} [rules_version] 1 if left out; a board of version 2 needs no guess
 * @property {number} [size]
 * @property {"easy" | "medium" | "hard"} [difficulty] for rules version 2
 */

/**
 * @typedef {object} MinesweeperOptions
 * @property {1 | 2} [rules_version] 1 if left out; a field of version 2 needs no guess
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [mines]
 * @property {number} [row] of the first cell, by default the centre
 * @property {number} [col]
 */

/** @typedef {QueensOptions & {seed?: string, regions: number[][]}} QueensBoard `regions` has each cell's, row by row */

/** @typedef {MinesweeperOptions & {seed?: string, width: number, height: number, row: number, col: number, mine_cells: Cell[]}} MinesweeperBoard */

/**
 * @typedef {object} Step one thing to do, and why
 * @property {string} rule the deduction; or "mistake", "start" or "giveaway"
 * @property {"place" | "rule_out" | "reveal" | "flag" | "unmark"} action
 * @property {Cell[]} cells those to act on
 * @property {Cell[]} clues those that the reason rests on
 * @property {string} reason for a player, so it counts rows and columns from 1
 * @property {import("../engine/types.js").Message} message the reason as a code, for `formatMessage`
 */

/** @typedef {{rule: "row" | "column" | "region" | "touching", cells: Cell[]}} Conflict */

/** @typedef {{from: Cell, to: Cell}} Slide */

/**
 * @template Board
 * @typedef {object} SavedPuzzle
 * @property {number} format
 * @property {string} puzzle
 * @property {Board} start
 * @property {string[]} history
 */

export {};
