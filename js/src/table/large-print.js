// A deck for weak eyes. It uses only what a page's own deck can.
import { svg } from "./dom.js";
import { glyph, pip } from "./faces.js";

/** @type {Record<string, string>} the red suits stay warm and the black ones dark, since most games build by colour */
const INKS = { C: "#0b45b5", D: "#b86200", H: "#d00838", S: "#111111" };
const FONT = { "font-family": 'Arial, "Liberation Sans", Roboto, sans-serif', "font-size": 20, "font-weight": 700 };

/** @type {(rank: string, x: number, y: number, size: number) => SVGElement} centred on x, with its top at y */
const rankAt = (rank, x, y, size) => svg("g", { transform: `translate(${x} ${y}) scale(${size / 20}) translate(${rank === "T" ? -11 : -7.5})` }, glyph(rank));

/** @type {import("./deck.js").Deck} four colours, with ranks as large as the cards allow */
export const largePrint = {
  strip: 0.5,
  faces([rank, suit], { width, height, strip, fanned, covered }) {
    const size = Math.min(strip, 0.5 * width);
    const index = [rankAt(rank, 0.27 * width, 0, size), fanned ? pip(suit, 0.27 * width, 1.45 * size, 0.8 * size) : pip(suit, 0.76 * width, 0.53 * size, 0.8 * size)];
    const body = fanned || covered ? [] : [rankAt(rank, width / 2, 0.46 * width, 0.86 * width)];
    return svg("svg", { viewBox: `0 0 ${width} ${height}`, fill: INKS[suit], ...FONT }, ...index, ...body);
  },
};
