// A grid of cells that the arrow keys move through, for Queens and Minesweeper.
import { part } from "../common/elements.js";
import { listed } from "../common/words.js";
import { onKeys } from "./keys.js";

/** @import { Cell } from "../../src/puzzles/puzzles.js" */

export class Grid {
  /** @type {Map<EventTarget | null, Cell>} */
  #cells = new Map();
  /** @type {HTMLElement[][]} */
  #rows;
  /** What each cell is called, whatever is in it. */
  #names;

  /** @param {Cell} cursor where the keyboard starts */
  constructor(cursor) {
    this.element = part("board");
    this.#rows = [...this.element.children].map((row) => /** @type {HTMLElement[]} */ ([...row.children]));
    this.#names = this.#rows.map((cells) => cells.map((cell) => cell.ariaLabel));
    for (const [row, cells] of this.#rows.entries()) {
      for (const [col, cell] of cells.entries()) {
        this.#cells.set(cell, [row, col]);
        cell.tabIndex = -1;
      }
    }
    this.cursor = cursor;
    this.at(cursor).tabIndex = 0;
    this.element.addEventListener("focusin", ({ target }) => this.moveCursor(this.cellOf(target) ?? this.cursor));

    /** @type {(rows: number, cols: number) => () => void} */
    const step = (rows, cols) => () => {
      const [row, col] = this.cursor;
      // The first press only shows where the cursor is.
      const next = this.element.contains(document.activeElement) ? this.#rows[row + rows]?.[col + cols] : undefined;
      (next ?? this.at(this.cursor)).focus();
    };
    onKeys({ arrowup: step(-1, 0), arrowdown: step(1, 0), arrowleft: step(0, -1), arrowright: step(0, 1) });
  }

  get cells() {
    return [...this.#cells.values()];
  }

  /** @param {Cell} cell */
  at([row, col]) {
    return this.#rows[row][col];
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return this.#cells.get(target);
  }

  /** @param {Cell} cell */
  moveCursor(cell) {
    this.at(this.cursor).tabIndex = -1;
    this.at((this.cursor = cell)).tabIndex = 0;
  }

  /** @param {Cell} cell is brought to the middle, if the grid pans and it is near the edge or past it */
  bringIntoView(cell) {
    const pane = this.element.parentElement ?? this.element;
    const [inner, outer] = [this.at(cell).getBoundingClientRect(), pane.getBoundingClientRect()];
    /** @type {(start: "left" | "top", length: "width" | "height") => number} */
    const shift = (start, length) => {
      const offCentre = inner[start] + inner[length] / 2 - (outer[start] + outer[length] / 2);
      return Math.abs(offCentre) > outer[length] / 2 - 2.5 * inner[length] ? offCentre : 0;
    };
    pane.scrollBy(shift("left", "width"), shift("top", "height"));
  }

  /**
   * Gives keys their actions on the cell that has the focus.
   * @param {Record<string, (cell: Cell) => void>} actions by the key's name, in lower case
   */
  onKeys(actions) {
    this.element.addEventListener("keydown", (event) => {
      const action = actions[event.key.toLowerCase()];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) action(this.cursor);
    });
  }

  /**
   * Calls a function for an event on a cell, in place of what the browser would do.
   * @param {"click" | "auxclick" | "contextmenu"} type
   * @param {(cell: Cell, event: MouseEvent) => void} act
   */
  on(type, act) {
    this.element.addEventListener(type, (event) => {
      const cell = this.cellOf(event.target);
      event.preventDefault();
      if (cell) act(cell, event);
    });
  }

  /**
   * @param {Cell} cell
   * @param {string} mark for the stylesheet
   * @param {...(string | false)} details for a screen reader
   */
  paint(cell, mark, ...details) {
    const [element, label] = [this.at(cell), listed([this.#names[cell[0]][cell[1]], ...details])];
    if (element.dataset.mark !== mark) element.dataset.mark = mark;
    if (element.ariaLabel !== label) element.ariaLabel = label;
  }

  /** @type {(className: string, cells: Cell[]) => void} gives a class to those cells alone */
  highlight(className, cells) {
    for (const element of this.element.querySelectorAll(`.${className}`)) element.classList.remove(className);
    for (const cell of cells) this.at(cell).classList.add(className);
  }
}
