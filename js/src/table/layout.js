// Where each card lies, in pixels, on a table of a given size.
import { range } from "../engine/common.js";
import { indexOf } from "../engine/notation.js";

/** @import { Game } from "../fairdeal.js" */
/** @import { Box } from "./dom.js" */
/** @import { Place } from "./places.js" */

/**
 * A card's box. Its strip is the height of its rank and suit, along the top edge. One that is fanned shows only its
 * left edge, and has them there; one that is under another in a pile shows only its strip.
 * @typedef {Box & {strip: number, fanned?: boolean, under?: boolean, angle?: number}} CardBox
 */

/** @typedef {{place: Place, spot: Box, cards: CardBox[]}} Spread a place on the table */

/** @typedef {{width: number, height: number}} Size */

// These are in cards' widths.
const HEIGHT = 1.4;
const GAP = 0.07;
const WIDEST_GAP = 0.2;
/** The room that a game's piles usually need. A longer pile closes up. */
const PILE_ROOM = /** @type {Record<string, number>} */ ({ klondike: 4.4, freecell: 4.6, spider: 5.6, yukon: 5.6 });

// These are in pixels.
const WIDEST_CARD = 132;
const LARGE_CARD = 80;
const NARROWEST_CARD = 26;
/** A strip this high has a rank as tall as that of 11 px type. No pile closes up further. */
const LEAST_STRIP = 11;
/** A pile that would close up past this, or to about half, goes on in a second column, if its cards can be halved. */
const FOLDING_STRIP = 13;

/** @type {(x: number, y: number, width: number) => CardBox} small cards give more of their face to the strip */
const cardAt = (x, y, width) => ({ x, y, width, height: width * HEIGHT, strip: Math.min(0.5 * width, 11 + 0.21 * width) });

/** @type {(size: Size, columns: number, depth: number) => number} the widest card of which so many fit across, and so many widths down */
const widthFor = (size, columns, depth) => Math.floor(Math.min(size.width / (columns * (1 + GAP) + GAP), size.height / depth, WIDEST_CARD));

/** Columns of cards, centred on a table. */
class Grid {
  /** @param {Size} size @param {number} columns @param {number} width of a card */
  constructor(size, columns, width, widestGap = WIDEST_GAP) {
    this.width = width;
    this.gap = Math.min((size.width - columns * width) / (columns + 1), widestGap * width);
    this.left = (size.width - columns * (width + this.gap) + this.gap) / 2;
    this.margin = Math.max(4, 0.1 * width);
    this.row = width * HEIGHT + 1.5 * this.margin;
  }

  /** @type {(column: number, y?: number) => CardBox} */
  at(column, y = 0) {
    return cardAt(Math.round(this.left + column * (this.width + this.gap)), Math.round(this.margin + y), this.width);
  }
}

/** @type {(place: Place, spot: CardBox) => Spread} */
const stacked = (place, spot) => ({ place, spot, cards: place.cards.map(() => spot) });

/** @type {(place: Place, spot: CardBox, across: boolean, step: number, stepsOf: (index: number) => number) => Spread} */
function fanned(place, spot, across, step, stepsOf) {
  const last = stepsOf(place.cards.length - 1);
  const cards = place.cards.map((_, i) => {
    const offset = Math.round(step * stepsOf(i));
    return across ? { ...spot, x: spot.x + offset, fanned: stepsOf(i) < last } : { ...spot, y: spot.y + offset };
  });
  return { place, spot, cards };
}

/** @type {(place: Place, spot: CardBox, across: boolean, shown: number) => Spread} fans out the top few cards */
function topFanned(place, spot, across, shown) {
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
function pile(place, spot, room) {
  const { cards: { length }, faceDown } = place;
  const whole = column(length, faceDown, spot, room);
  const half = Math.floor(spot.width / 2);
  if (half < NARROWEST_CARD || whole.every(({ strip }) => strip >= Math.max(FOLDING_STRIP, 0.55 * spot.strip))) return { place, spot, cards: whole };
  const first = Math.ceil((length + faceDown) / 2);
  const cards = [...column(first, faceDown, cardAt(spot.x, spot.y, half), room), ...column(length - first, 0, cardAt(spot.x + half + 1, spot.y, half), room)];
  return { place, spot, cards };
}

/** @type {(game: Game, places: Place[], size: Size) => Spread[]} the other places go above the piles, or on a low table beside them */
function withPiles(game, places, size) {
  const piles = game.tableau.length;
  const spider = game.game === "spider";
  const homes = spider ? 0 : game.foundations.length;
  // The gaps between the piles and the columns beside them are a fifth of a column wider.
  const [before, behind] = [game.game === "yukon" ? 0 : 1.2, spider ? 0 : homes / 4 + 0.2];
  const above = Math.max(piles, homes + 2);
  const room = PILE_ROOM[game.game];
  const widthAbove = widthFor(size, above, HEIGHT + 0.2 + room);
  const widthBeside = widthFor(size, before + piles + behind, spider ? room : 4 * (HEIGHT + 0.1));
  // Beside the piles they leave more height, but players expect them above, so they stay while the cards are large.
  const across = widthBeside < 0.9 * widthAbove || (widthAbove >= LARGE_CARD && room < 5);
  const grid = across ? new Grid(size, above, widthAbove) : new Grid(size, before + piles + behind, widthBeside);
  const pitch = Math.min(grid.row, (size.height - 2 * grid.margin - grid.width * HEIGHT) / 3);

  return places.map((place) => {
    const i = indexOf(place.name);
    switch (place.name[0]) {
      case "t": {
        const spot = across ? grid.at((i * (above - 1)) / (piles - 1), grid.row) : grid.at(before + i);
        return pile(place, spot, size.height - spot.y - grid.margin / 2);
      }
      case "s":
        return spider ? fanned(place, grid.at(0), across, 0.14 * grid.width, (card) => Math.floor(card / 10)) : stacked(place, grid.at(0));
      case "w":
        return topFanned(place, across ? grid.at(1) : grid.at(0, grid.row), across, game.variant === "turn-3" ? 3 : 1);
      case "c":
        return stacked(place, across ? grid.at(i) : grid.at(0, i * pitch));
      default: {
        if (!spider) return stacked(place, across ? grid.at(above - homes + i) : grid.at(before + piles + 0.2 + Math.floor(i / 4), (i % 4) * pitch));
        const spot = across ? grid.at(2) : grid.at(0, grid.row + 0.6 * grid.width);
        const step = across ? grid.width + grid.gap : Math.min(spot.strip, (size.height - spot.y - spot.height) / 7);
        const runs = fanned(place, spot, across, step, (card) => Math.floor(card / 13));
        return { ...runs, cards: runs.cards.map((box) => ({ ...box, fanned: false })) };
      }
    }
  });
}

/** Each slot's row, and its column in half cards. */
const PYRAMID = range(7).flatMap((row) => range(row + 1).map((i) => [row, 6 - row + 2 * i]));
const PEAKS = [[3, 9, 15], [2, 4, 8, 10, 14, 16], range(9).map((i) => 2 * i + 1), range(10).map((i) => 2 * i)].flatMap((halves, row) => halves.map((half) => [row, half]));

/** @type {(places: Place[], size: Size) => Spread[]} */
function pyramid(places, size) {
  const [widthAbove, widthBeside] = [widthFor(size, 7, 6), widthFor(size, 9, 4.4)];
  const beside = widthBeside > widthAbove;
  const grid = beside ? new Grid(size, 9, widthBeside, 0.04) : new Grid(size, 7, widthAbove, 0.04);
  const { width, row, margin } = grid;
  const step = Math.min((size.height - (beside ? row : 2 * row + margin) - margin) / 6, width);
  const below = 6 * step + row + margin;
  return places.map((place) => {
    if (place.name[0] === "p") {
      const [down, half] = PYRAMID[indexOf(place.name)];
      return stacked(place, grid.at(half / 2 + (beside ? 1.5 : 0), down * step));
    }
    if (place.name === "f1") return topFanned(place, beside ? grid.at(7.4) : grid.at(5, below), true, 2);
    const order = ["s", "draw", "w"].indexOf(place.name);
    if (!beside) return stacked(place, grid.at(0.5 + order, below));
    const spot = grid.at(0, [0, row, row + 0.8 * width][order]);
    return stacked(place, place.name === "draw" ? { ...spot, height: 0.8 * width - 1.5 * margin } : spot);
  });
}

/** @type {(places: Place[], size: Size) => Spread[]} */
function triPeaks(places, size) {
  const grid = new Grid(size, 10, widthFor(size, 10, 5), GAP);
  // On a phone the peaks' cards are small, and there is room for a stock that a thumb can hit.
  const large = Math.max(grid.width, Math.min(64, size.height / 7));
  const step = Math.min((size.height - grid.row - large * HEIGHT - 3 * grid.margin) / 3, 0.8 * grid.width);
  const needed = 3 * step + grid.row + large * (HEIGHT + 0.3);
  const top = Math.max((size.height - needed) / 3, 0);
  return places.map((place) => {
    if (place.name[0] === "p") {
      const [down, half] = PEAKS[indexOf(place.name)];
      return stacked(place, grid.at(half / 2, top + down * step));
    }
    const y = Math.min(top + needed, size.height - grid.margin) - large * HEIGHT;
    return stacked(place, cardAt(Math.round(size.width / 2 + (place.name === "s" ? -1.15 : 0.15) * large), Math.round(y), large));
  });
}

/** @type {(game: Game, places: Place[], size: Size) => Spread[]} */
export function layOut(game, places, size) {
  return game.game === "pyramid" ? pyramid(places, size) : game.game === "tripeaks" ? triPeaks(places, size) : withPiles(game, places, size);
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
