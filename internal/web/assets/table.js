// Lays a position out on an SVG table, with the card figures that the page defines.

/** @typedef {import("./fairdeal.js").Game} Game */

/**
 * A figure at a spot on the table. One that is the top of a place has that place's name in moves.
 * @typedef {{figure: string, x: number, y: number, place?: string}} Piece
 */

const [WIDTH, HEIGHT, COLUMN, ROW, MARGIN] = [100, 140, 110, 160, 16];
const [FACE_UP_STEP, FACE_DOWN_STEP, SLOT_STEP, FAN_STEP] = [48, 14, 62, 38];
/** The tallest pile, beyond which cards close up, so that the table keeps its size. */
const PILE_ROOM = 520;

/** @type {(card: string | null | undefined, otherwise?: string) => string} */
const face = (card, otherwise = "space") => (card ? `card-${card}` : otherwise);

/** @type {(game: Game) => Piece[]} */
function topRow(game) {
  const homes = game.game === "spider" ? Array.from({ length: 8 }, (_, i) => game.runs[i]) : game.foundations.map((pile) => pile.at(-1));
  const first = game.tableau.length - homes.length;
  const pieces = homes.map((card, i) => {
    const place = card !== undefined && card === game.lastHome ? "f" : undefined;
    return { figure: face(card, "foundation"), x: (first + i) * COLUMN, y: 0, place };
  });
  if (game.game === "freecell") {
    pieces.push(...game.cells.map((card, i) => ({ figure: face(card), x: i * COLUMN, y: 0, place: `c${i + 1}` })));
  } else if (game.game === "spider") {
    for (let i = 0; i < game.stock.length / 10; i++) pieces.push({ figure: "back", x: i * FACE_DOWN_STEP, y: 0, place: undefined });
  } else if (game.game === "klondike") {
    // Double Klondike's foundations leave room for the stock alone, so its waste lies a row above.
    const [x, y] = first > 1 ? [COLUMN, 0] : [0, -ROW];
    const fan = game.waste.slice(game.variant === "turn-3" ? -3 : -1);
    pieces.push({ figure: game.stock.length > 0 ? "back" : "space", x: 0, y: 0, place: undefined }, { figure: "space", x, y, place: undefined });
    pieces.push(...fan.map((card, i) => ({ figure: face(card), x: x + i * FAN_STEP, y, place: i === fan.length - 1 ? "w" : undefined })));
  }
  return pieces;
}

/** @type {(game: Game) => Piece[]} */
const piles = (game) =>
  game.tableau.flatMap(({ cards, face_down }, column) => {
    /** @param {number} i */
    const offset = (i) => Math.min(i, face_down) * FACE_DOWN_STEP + Math.max(i - face_down, 0) * FACE_UP_STEP;
    const squeeze = Math.min(PILE_ROOM / Math.max(offset(cards.length - 1), 1), 1);
    const x = column * COLUMN;
    return [
      { figure: "space", x, y: ROW },
      ...cards.map((card, i) => ({
        figure: i < face_down ? "back" : face(card),
        x,
        y: ROW + offset(i) * squeeze,
        place: i === cards.length - 1 ? `t${column + 1}` : undefined,
      })),
    ];
  });

/** Each slot's row, and its distance from the left in half cards. */
const PYRAMID = Array.from({ length: 7 }, (_, row) => Array.from({ length: row + 1 }, (_, i) => [row, 6 - row + 2 * i])).flat();
const PEAKS = [[3, 9, 15], [2, 4, 8, 10, 14, 16], [1, 3, 5, 7, 9, 11, 13, 15, 17], [0, 2, 4, 6, 8, 10, 12, 14, 16, 18]].flatMap(
  (halves, row) => halves.map((half) => [row, half]),
);

/** @type {(game: Game) => Piece[]} */
function slots(game) {
  const pyramid = game.game === "pyramid";
  const [x, y] = pyramid ? [0, 0] : [4 * COLUMN, 3 * SLOT_STEP + ROW];
  const stock = pyramid || game.stock.length === 0 ? face(game.stock[0]) : "back";
  return [
    ...(pyramid ? PYRAMID : PEAKS).flatMap(([row, half], i) => {
      const figure = pyramid || game.isFree(i) ? face(game.slots[i]) : "back";
      return game.slots[i] ? [{ figure, x: (half * (pyramid ? WIDTH : COLUMN)) / 2, y: row * SLOT_STEP }] : [];
    }),
    { figure: stock, x, y },
    { figure: face(game.waste.at(-1)), x: x + COLUMN, y, place: "w" },
  ];
}

/** @type {(game: Game) => Piece[]} */
const arrange = (game) => (game.tableau.length > 0 ? [...topRow(game), ...piles(game)] : slots(game));

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Sizes a table to hold every one of some positions.
 * @param {SVGSVGElement} table
 * @param {Game[]} games
 */
export function fit(table, games) {
  let [top, right, bottom] = [0, 0, 0];
  for (const { x, y } of games.flatMap(arrange)) [top, right, bottom] = [Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  table.setAttribute("viewBox", [-MARGIN, top - MARGIN, right + WIDTH + 2 * MARGIN, bottom - top + HEIGHT + 2 * MARGIN].join(" "));
}

/**
 * Draws a position, and rings the top card of the place that the last move led to.
 * @param {SVGSVGElement} table
 * @param {Game} game
 * @param {string} target
 */
export function draw(table, game, target) {
  const pieces = arrange(game);
  const rings = pieces.filter(({ place, figure }) => place === target && figure !== "space");
  table.replaceChildren(
    ...pieces.map(({ figure, x, y }) => shape("use", { href: `#${figure}`, x, y })),
    ...rings.map(({ x, y }) => shape("rect", { class: "moved", x, y, width: WIDTH, height: HEIGHT, rx: 9 })),
  );
}
