// Where each place lies on a table of a given size. All of it follows from the game's file.
import { sum } from "../engine/common.js";
import { indexOf } from "../engine/notation.js";
import { GAP, Grid, HEIGHT, NARROWEST_CARD, fanned, pile, stacked, topFanned, widthFor } from "./spreads.js";

/** @import { Game, Spec } from "../fairdeal.js" */
/** @import { Place } from "./places.js" */
/** @import { CardBox, Size, Spread } from "./spreads.js" */

/** @typedef {Map<Place, Spread>} Plan */

// These are in cards' widths.
const ROW = HEIGHT + 0.2;
/** Parts the cells from the foundations, and the piles from the columns beside them. */
const AISLE = 0.3;
/** The least that shows of a card that the next row of slots lies on. */
const SLOT_STEP = 0.48;

// These are in pixels.
const LARGE_CARD = 80;
const THUMB = 64;

/** An open reserve has rows of its own, of no more cards than this. */
const RESERVE_ROW = 10;
/** So many places lie in each column beside the piles. */
const SIDE_COLUMN = 4;

/** @type {(places: Place[], letters: string) => Place[]} */
const ofKinds = (places, letters) => places.filter(({ name }) => letters.includes(name[0]));

/** @type {<T>(items: T[], most: number) => T[][]} as few lines as there can be, of about one length */
function inLines(items, most) {
  const lines = Math.ceil(items.length / most);
  const length = Math.ceil(items.length / lines);
  return Array.from({ length: lines }, (_, line) => items.slice(line * length, (line + 1) * length));
}

/** @type {(spec: Spec, place: Place) => number} the columns that a place other than a pile or a slot takes, since some fan out */
function spanOf({ goal, draw }, { name }) {
  if (name === "s") return draw === "piles" ? 1.6 : 1;
  if (name === "w") return Number(draw) > 1 ? 2 : 1;
  return name !== "f1" || goal === "foundations" ? 1 : goal === "pairs" ? 1.6 : 3;
}

/** @type {(spec: Spec, place: Place, spot: CardBox, across: boolean, room: number) => Spread} room is what finished runs may fan out over */
function spreadOf(spec, place, spot, across, room) {
  const { goal, draw, piles, stock, decks } = spec;
  if (place.name === "w") return topFanned(place, spot, across, Math.min(Number(draw) || 1, 3));
  if (place.name === "draw" && !across) return stacked(place, { ...spot, height: 0.7 * spot.width });
  if (place.name === "s" && draw === "piles") {
    const deals = Math.ceil(stock / piles.length);
    const dealOf = (/** @type {number} */ card) => deals - 1 - Math.floor((stock - 1 - card) / piles.length);
    return fanned(place, spot, across, Math.min(0.14, 0.6 / (deals - 1)) * spot.width, dealOf);
  }
  if (place.name !== "f1" || goal === "foundations") return stacked(place, spot);
  if (goal === "pairs") return topFanned(place, spot, across, 2);
  const step = Math.min(across ? 1.1 * spot.width : spot.strip, room / (4 * decks - 1));
  const runs = fanned(place, spot, across, step, (card) => Math.floor(card / 13));
  return step < spot.width ? runs : { ...runs, cards: runs.cards.map((box) => ({ ...box, fanned: false })) };
}

/** @type {(spec: Spec, line: Place[]) => number} */
const lengthOf = (spec, line) => sum(line.map((place) => spanOf(spec, place)));

/** @type {(plan: Plan, spec: Spec, grid: Grid, line: Place[], column: number, y: number) => void} */
function putAcross(plan, spec, grid, line, column, y) {
  for (const place of line) {
    const span = place.name === "f1" && spec.goal === "runs" ? grid.columns - column : spanOf(spec, place);
    plan.set(place, spreadOf(spec, place, grid.at(column, y, span), true, (span - 1) * (grid.width + grid.gap)));
    column += spanOf(spec, place);
  }
}

/** @type {(plan: Plan, spec: Spec, grid: Grid, size: Size, columns: Place[][], first: number) => void} */
function putDown(plan, spec, grid, size, columns, first) {
  for (const [i, places] of columns.entries()) {
    const heights = places.map(({ name }) => (name === "draw" ? 0.55 : name === "w" && Number(spec.draw) > 1 ? 1.5 : name === "s" && spec.draw === "piles" ? 1.4 : 1));
    const pitch = Math.min(grid.row, (size.height - 2 * grid.margin - grid.width * HEIGHT) / Math.max(sum(heights) - 1, 1));
    for (const [at, place] of places.entries()) {
      const spot = grid.at(first + i, pitch * sum(heights.slice(0, at)));
      plan.set(place, spreadOf(spec, place, spot, false, size.height - spot.y - spot.height));
    }
  }
}

/** @type {(plan: Plan, grid: Grid, size: Size, rows: Place[][], columnOf: (i: number) => number, y: number) => void} */
function putPiles(plan, grid, size, rows, columnOf, y) {
  for (const [row, piles] of rows.entries()) {
    const room = (size.height - y - grid.margin / 2) / (rows.length - row) - grid.margin;
    const spreads = piles.map((place, i) => pile(place, grid.at(columnOf(i), y), room));
    for (const spread of spreads) plan.set(spread.place, spread);
    // A pile that cannot be read in its row's share pushes the next row down.
    y = Math.max(y + room + grid.margin, ...spreads.flatMap(({ cards }) => cards.map((card) => card.y + card.height)));
  }
}

/** @type {(spec: Spec) => number} the height, in cards' widths, that a game's piles usually need. A longer pile closes up. */
function pileRoom({ builds, move, goal, piles, pile_rows }) {
  if (!builds) return HEIGHT + 0.2 + 0.45 * (Math.max(...piles) - 1);
  return pile_rows > 1 ? 3.2 : move === "any" || goal === "runs" ? 5.6 : 4.5;
}

/** @type {(plan: Plan, spec: Spec, places: Place[], size: Size) => void} the other places go above the piles, or on a low table beside them */
function withPiles(plan, spec, places, size) {
  const mostAcross = Math.max(Math.floor(size.width / NARROWEST_CARD / (1 + GAP)), 1);
  const rows = inLines(ofKinds(places, "t"), Math.min(Math.ceil(spec.piles.length / spec.pile_rows), mostAcross));
  const [columns, depth] = [rows[0].length, rows.length * pileRoom(spec)];
  const [talon, homes, reserve] = [ofKinds(places, "sdwc"), ofKinds(places, "f"), ofKinds(places, "r")];

  // Above: a stacked reserve stands before the piles, and an open one has rows of smaller cards.
  const [lead, reserveRows] = spec.reserve_stacked ? [1 + AISLE, []] : [0, inLines(reserve, RESERVE_ROW)];
  const [left, right] = [lengthOf(spec, talon), lengthOf(spec, homes)];
  const together = left + right + (spec.free_cells > 0 && right > 0 ? AISLE : 0);
  const headRows = together === 0 ? 0 : together < Math.max(columns + 2, 9) ? 1 : 2;
  const above = Math.max(lead + columns, headRows > 1 ? Math.max(left, right) : together);
  const reserveScale = Math.min(above / (reserveRows[0]?.length ?? 1), 1);
  const widthAbove = widthFor(size, above, ROW * (headRows + reserveScale * reserveRows.length) + depth);

  // Beside: only foundations are on the right.
  const hasFoundations = spec.goal === "foundations";
  const groups = spec.reserve_stacked ? [[...talon, ...reserve]] : [talon, reserve];
  const before = groups.flatMap((group, i) => inLines(i === 0 && !hasFoundations ? [...group, ...homes] : group, SIDE_COLUMN));
  const behind = hasFoundations ? inLines(homes, SIDE_COLUMN) : [];
  const [start, end] = [before, behind].map(({ length }) => length && length + AISLE);
  const sideDepth = Math.max(...[...before, ...behind].map(({ length }) => length), 0) * (HEIGHT + 0.1);
  const widthBeside = widthFor(size, start + columns + end, Math.max(sideDepth, Math.min(depth, 6)));

  // Beside the piles they leave more height, but players expect them above, so they stay while the cards are large.
  if (size.width > size.height && widthBeside >= 0.9 * widthAbove && (widthAbove < LARGE_CARD || depth >= 5)) {
    const grid = new Grid(size, start + columns + end, widthBeside);
    putDown(plan, spec, grid, size, before, 0);
    putDown(plan, spec, grid, size, behind, start + columns + AISLE);
    return putPiles(plan, grid, size, rows, (i) => start + i, 0);
  }
  const grid = new Grid(size, above, widthAbove);
  putAcross(plan, spec, grid, talon, homes.length > 0 ? 0 : (above - left) / 2, 0);
  putAcross(plan, spec, grid, homes, spec.goal === "runs" && headRows === 1 ? Math.ceil(left) : above - right, (headRows - 1) * grid.row);
  let y = headRows * grid.row;
  for (const line of reserveRows) {
    const small = new Grid(size, line.length, Math.min(widthFor(size, reserveRows[0].length, 1), widthAbove));
    putAcross(plan, spec, small, line, 0, y);
    y += small.row;
  }
  if (spec.reserve_stacked) putAcross(plan, spec, grid, reserve, 0, y);
  // A few piles stand together, and otherwise they share the width.
  const spare = above - lead - columns;
  putPiles(plan, grid, size, rows, (i) => lead + (spare > 1 ? i + (lead ? spare : spare / 2) : i + (i * spare) / Math.max(columns - 1, 1)), y + (reserveRows.length > 0 ? grid.margin : 0));
}

/** @type {(plan: Plan, spec: Spec, places: Place[], size: Size) => void} the other places go below the slots, or on a low table beside them */
function withSlots(plan, spec, places, size) {
  const [columns, steps] = [Math.max(...spec.slots.map(({ column }) => column)) / 2 + 1, Math.max(...spec.slots.map(({ row }) => row))];
  const [others, depth] = [ofKinds(places, "sdwcrf"), ROW + SLOT_STEP * steps];
  const [lines, side] = [inLines(others, 6), inLines(ofKinds(others, "sdwcr"), SIDE_COLUMN)];
  const [start, removed] = [side.length + AISLE, ofKinds(others, "f")];
  const across = start + columns + removed.length;
  const [widthBelow, widthBeside] = [widthFor(size, columns, depth + ROW * lines.length + 0.2), widthFor(size, across, Math.max(depth, 4.4))];
  const beside = widthBeside > widthBelow;
  const grid = beside ? new Grid(size, across, widthBeside, 0.04) : new Grid(size, columns, widthBelow, 0.04);

  // On a phone the slots' cards are small, and there is room for a stock that a thumb can hit.
  const longest = Math.max(1, ...lines.map((line) => lengthOf(spec, line)));
  const large = new Grid(size, longest, Math.min(Math.max(grid.width, Math.floor(Math.min(THUMB, size.height / 7 / lines.length))), widthFor(size, longest, 1)));
  const beneath = beside ? 0 : lines.length * large.row + large.margin;
  const step = Math.min((size.height - grid.row - grid.margin - beneath) / Math.max(steps, 1), 0.9 * grid.width);
  const top = (size.height - grid.row - grid.margin - beneath - steps * step) / 3;
  for (const place of ofKinds(places, "p")) {
    const { row, column } = spec.slots[indexOf(place.name)];
    plan.set(place, stacked(place, grid.at((beside ? start : 0) + column / 2, top + row * step)));
  }
  if (beside) {
    putDown(plan, spec, grid, size, side, 0);
    return putDown(plan, spec, grid, size, [removed], across - 1);
  }
  lines.forEach((line, i) => putAcross(plan, spec, large, line, (longest - lengthOf(spec, line)) / 2, top + steps * step + grid.row + grid.margin + i * large.row));
}

/** @type {(game: Game, places: Place[], size: Size) => Spread[]} */
export function layOut({ spec }, places, size) {
  /** @type {Plan} */
  const plan = new Map();
  (spec.slots.length > 0 ? withSlots : withPiles)(plan, spec, places, size);
  return places.flatMap((place) => plan.get(place) ?? []);
}
