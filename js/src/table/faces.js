// The cards' faces. Suits are shapes and not characters, which some systems would turn into emoji.
import { rankOf } from "../engine/cards.js";
import { svg } from "./dom.js";

/** Each fills a square from -10 to 10. */
const SUITS = /** @type {Record<string, string>} */ ({
  C: "M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",
  D: "M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",
  H: "M0-5C2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",
  S: "M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10",
});

/** @type {(suit: string, x: number, y: number, size: number, more?: Record<string, string>) => SVGElement} */
export const pip = (suit, x, y, size, more) => svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${size / 20})`, ...more });

/** For the two to the ten, the heights of the pips in each outer column, and in the middle one. */
const PIPS = [
  [[], [24, 76]], [[], [18, 50, 82]], [[24, 76], []], [[20, 80], [50]], [[18, 50, 82], []],
  [[18, 50, 82], [34]], [[18, 50, 82], [34, 66]], [[14, 38, 62, 86], [50]], [[14, 38, 62, 86], [26, 74]],
];

const [GOLD, SKIN, CREAM, DARK] = ["#dfa32b", "#f6d3ae", "#fbf0d2", "#33261d"];

/** For each court card: its hair, then what it wears in front of its face, as paths with their fills. */
const COURTS = /** @type {Record<string, string[][]>} */ ({
  J: [
    ["M33 36q-6 18 0 24h34q6-6 0-24z", "#8a5527"],
    ["M58 26Q66 6 84 9 80 24 62 31z", GOLD], ["M29 38Q27 19 50 19t21 19q-21-7-42 0z", "currentColor"], ["M46 56q4 2.5 8 0-4 4.5-8 0", DARK],
  ],
  Q: [
    ["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z", "#b9682a"],
    ["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z", GOLD], ["M45.5 56q4.5-2 9 0-4.5 5-9 0", "#c41e2f"],
  ],
  K: [
    ["M33 34q-8 20-3 30h40q5-10-3-30z", "#a9adb3"],
    ["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z", "#d9dce0"], ["M46 57h8q-4 4-8 0", DARK],
    ["M33 35 29 16l11 8 8-8v-4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z", GOLD],
  ],
});

/** @type {(card: string) => SVGElement[]} */
function portrait([rank, suit]) {
  const [hair, ...front] = COURTS[rank];
  const parts = [
    ["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6", CREAM],
    hair,
    ["M14 98q0-27 27-32h18q27 5 27 32z", "currentColor"],
    ["M33 68l8-4h18l8 4Q50 88 33 68", GOLD],
    ["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z", SKIN],
    ["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0", DARK],
    ...front,
  ];
  return [...parts.map(([d, fill]) => svg("path", { d, fill })), pip(suit, 50, 88, 13, { fill: CREAM })];
}

/** @type {(card: string, small: boolean) => SVGElement[]} a small card has one large pip, since ten could not be told apart */
function body(card, small) {
  const [rank, suit] = [rankOf(card), card[1]];
  if (rank > 10) return portrait(card);
  if (rank === 1 || small) return [pip(suit, 50, 50, small ? 76 : 60)];
  const [outer, middle] = PIPS[rank - 2];
  const size = rank > 8 ? 21 : 25;
  return [...outer.flatMap((y) => [pip(suit, 24, y, size), pip(suit, 76, y, size)]), ...middle.map((y) => pip(suit, 50, y, size))];
}

/** @param {string} rank */
export function glyph(rank) {
  // In some fonts a J hangs below the line, where the next card would cut it down to an I.
  if (rank === "J") return svg("path", { d: "M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z" }, svg("desc", {}, rank));
  const ten = rank === "T";
  return svg("text", { x: 1, y: 17.4, ...(ten && { textLength: 20, lengthAdjust: "spacingAndGlyphs" }) }, ten ? "10" : rank);
}

/** @type {Map<string, SVGElement[]>} copying a face is quicker than making it */
const faces = new Map();

/** @type {(card: string, small: boolean) => Node[]} */
export function builtInFace(card, small) {
  const key = `${card} ${small}`;
  const face = faces.get(key) ?? makeFace(card, small);
  faces.set(key, face);
  return face.map((part) => part.cloneNode(true));
}

/** @type {(card: string, small: boolean) => SVGElement[]} */
function makeFace(card, small) {
  return [
    svg("svg", { class: "rank", viewBox: "0 0 21 20" }, glyph(card[0])),
    svg("svg", { class: "suit", viewBox: "0 0 16 20" }, pip(card[1], 8, 10.3, 15.5)),
    svg("svg", { class: "body", viewBox: "0 0 100 100" }, ...body(card, small)),
  ];
}
