// How the cards of one place are spread out, in pixels.
import { range } from "../engine/common.js";

/** @import { Box } from "./dom.js" */
/** @import { Place } from "./places.js" */

/**
 * A card's box. Its strip is the height of its rank and suit, along the top edge. One that is fanned shows only its
 * left edge, and has them there; one that is under another in a pile shows only its strip.
 * @typedef {Box & {strip: number, fanned?: boolean, under?: boolean, angle?: number}} CardBox
 */

/** @typedef {{place: Place, spot: Box, cards: CardBox[], room?: number}} Spread a place on the table; `room` is the height of a pile's column */

/** @typedef {{width: number, height: number, mirrored?: boolean, strip?: number}} Size a table's, with its hand and its deck's strip */

// These are in cards' widths.
export const HEIGHT = 1.4;
export const GAP = 0.07;
const WIDEST_GAP = 0.2;

// These are in pixels.
const WIDEST_CARD = 132;
export const NARROWEST_CARD = 26;
/** A strip this high has a rank as tall as that of 11 px type. No pile closes up further. */
const LEAST_STRIP = 11;
/** A pile that would close up past this, or to about half, goes on in a second column, if its cards can be halved. */
const FOLDING_STRIP = 13;

/** @type {(width: number) => number} small cards give more of their face to the strip */
const stripFor = (width) => Math.min(0.5 * width, 11 + 0.21 * width);

/** @type {(x: number, y: number, width: number, share?: number) => CardBox} a deck may ask for a larger share */
export const cardAt = (x, y, width, share = 0) => ({ x, y, width, height: width * HEIGHT, strip: Math.max(stripFor(width), share * width) });

/** @type {(size: Size, columns: number, depth: number) => number} the widest card of which so many fit across, and so many widths down */
export const widthFor = (size, columns, depth) => Math.floor(Math.min(size.width / (columns * (1 + GAP) + GAP), size.height / depth, WIDEST_CARD));

/** Columns of cards, centred on a table. */
export class Grid {
  /** @param {Size} size @param {number} columns @param {number} width of a card */
  constructor(size, columns, width, widestGap = WIDEST_GAP) {
    this.size = size;
    this.columns = columns;
    this.width = width;
    this.gap = Math.min((size.width - columns * width) / (columns + 1), widestGap * width);
    this.left = (size.width - columns * (width + this.gap) + this.gap) / 2;
    this.margin = Math.max(4, 0.1 * width);
    this.row = width * HEIGHT + 1.5 * this.margin;
  }

  /** @type {(column: number, y?: number, span?: number) => CardBox} cards fan out to the right on a mirrored table too, over `span` columns */
  at(column, y = 0, span = 1) {
    const fromLeft = this.size.mirrored ? this.columns - column - span : column;
    return cardAt(Math.round(this.left + fromLeft * (this.width + this.gap)), Math.round(this.margin + y), this.width, this.size.strip);
  }
}

/** @type {(place: Place, spot: CardBox) => Spread} */
export const stacked = (place, spot) => ({ place, spot, cards: place.cards.map(() => spot) });

/** @type {(place: Place, spot: CardBox, across: boolean, step: number, stepsOf: (index: number) => number) => Spread} */
export function fanned(place, spot, across, step, stepsOf) {
  const last = stepsOf(place.cards.length - 1);
  const cards = place.cards.map((_, i) => {
    const offset = Math.round(step * stepsOf(i));
    return across ? { ...spot, x: spot.x + offset, fanned: stepsOf(i) < last } : { ...spot, y: spot.y + offset };
  });
  return { place, spot, cards };
}

/** @type {(place: Place, spot: CardBox, across: boolean, shown: number) => Spread} fans out the top few cards */
export function topFanned(place, spot, across, shown) {
  const first = Math.max(place.cards.length - shown, 0);
  return fanned(place, spot, across, across ? 0.53 * spot.width : spot.strip, (i) => Math.max(i - first, 0));
}

/** @type {(count: number, faceDown: number, spot: CardBox, room: number) => CardBox[]} cards down a column, closed up as far as they must and may */
function column(count, faceDown, spot, room) {
  const { width, height, strip } = spot;
  const steps = Math.max(count - faceDown - 1, 1);
  // The face-down cards give up their room first, then the top card's lower part, and only then the strips.
  const hiddenStep = Math.max(Math.min((room - height - steps * strip) / Math.max(faceDown, 1), 4 + 0.08 * width), 3);
  const left = room - faceDown * hiddenStep;
  const tail = Math.max(Math.min(left - steps * 0.75 * strip, height), 1.2 * strip);
  const step = Math.max(Math.min((left - tail) / steps, Math.max(strip, Math.min(0.75 * width, 28))), LEAST_STRIP);
  /** @param {number} i */
  const yOf = (i) => Math.round(spot.y + Math.min(i, faceDown) * hiddenStep + Math.max(i - faceDown, 0) * step);
  const bottom = yOf(count - 1) + tail;
  return range(count).map((i) => ({ ...spot, y: yOf(i), height: Math.min(height, bottom - yOf(i)), ...(i < count - 1 && { strip: Math.min(strip, step), under: true }) }));
}

/** @type {(place: Place, spot: CardBox, room: number) => Spread} */
export function pile(place, spot, room) {
  const { cards: { length }, faceDown } = place;
  const whole = column(length, faceDown, spot, room);
  const half = Math.floor(spot.width / 2);
  if (half < NARROWEST_CARD || whole.every(({ strip }) => strip >= Math.max(FOLDING_STRIP, 0.55 * stripFor(spot.width)))) return { place, spot, cards: whole, room };
  const first = Math.ceil((length + faceDown) / 2);
  const cards = [...column(first, faceDown, cardAt(spot.x, spot.y, half), room), ...column(length - first, 0, cardAt(spot.x + half + 1, spot.y, half), room)];
  return { place, spot, cards, room };
}

/** @type {(spreads: Spread[], size: Size) => Spread[]} throws the cards of a won game into a ring */
export function celebrate(spreads, size) {
  const total = spreads.reduce((sum, { cards }) => sum + cards.length, 0);
  const width = Math.min(spreads[0].spot.width, size.height / 7);
  const [across, down] = [size.width / 2 - 0.8 * width, size.height / 2 - 0.8 * width];
  let dealt = 0;
  return spreads.map((spread) => ({
    ...spread,
    cards: spread.cards.map(() => {
      const angle = (2 * Math.PI * dealt++) / total;
      return { ...cardAt(size.width / 2 + across * Math.sin(angle) - width / 2, size.height / 2 - down * Math.cos(angle) - (width * HEIGHT) / 2, width), angle };
    }),
  }));
}
