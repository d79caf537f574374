// What lies where, in one form for all the games.
import { suitUpTo } from "../engine/cards.js";
import { parseMove } from "../fairdeal.js";
import { indexOf } from "../engine/notation.js";
import { fromStart } from "./history.js";

/** @import { Game } from "../fairdeal.js" */

/**
 * @typedef {object} Place
 * @property {string} name as in moves, but that foundations are f1, f2 and so on, and Pyramid has a button, "draw"
 * @property {string} title in a player's words
 * @property {string[]} cards top card last
 * @property {number} faceDown how many, from the bottom
 * @property {boolean} covered a slot that other cards lie over
 */

/** @typedef {{place: Place, index: number}} Grip a card with all that lie on it; in an empty place the index is -1 */

/** @type {(name: string, title: string, cards: string[], faceDown?: number, covered?: boolean) => Place} */
const place = (name, title, cards, faceDown = 0, covered = false) => ({ name, title, cards, faceDown, covered });

/** @type {(game: Game) => Place[]} in the order of reading and of painting */
export function placesOf(game) {
  const stock = [...game.stock].reverse();
  const pyramid = game.game === "pyramid";
  const slots = game.slots.map((card, i) => {
    const covered = !game.isFree(i);
    return place(`p${i + 1}`, `slot ${i + 1}`, card ? [card] : [], card && covered && !pyramid ? 1 : 0, covered);
  });
  return [
    ...slots,
    ...(game.passes > 0 ? [place("s", "stock", stock, Math.max(stock.length - (pyramid ? 1 : 0), 0))] : []),
    ...(pyramid ? [place("draw", "draw", [])] : []),
    ...(game.passes > 0 && game.game !== "spider" ? [place("w", "waste", game.waste)] : []),
    ...game.cells.map((card, i) => place(`c${i + 1}`, `free cell ${i + 1}`, card ? [card] : [])),
    ...homesOf(game),
    ...game.tableau.map(({ cards, face_down }, i) => place(`t${i + 1}`, `pile ${i + 1}`, cards, face_down)),
  ];
}

/** @type {(game: Game) => Place[]} */
function homesOf(game) {
  if (game.game === "tripeaks") return [];
  if (game.game === "pyramid") return [place("f1", "removed cards", removedCards(game))];
  if (game.game === "spider") return [place("f1", "finished runs", game.runs.flatMap((king) => suitUpTo(king[1], 13)))];
  return game.foundations.map((cards, i) => place(`f${i + 1}`, `foundation ${i + 1}`, cards));
}

/** @type {(game: Game) => string[]} Pyramid's, in the order in which they left, which only the history knows */
function removedCards(game) {
  const past = fromStart(game, []);
  /** @type {(name: string) => string | null | undefined} */
  const cardAt = (name) => (name === "s" ? past.stock[0] : name === "w" ? past.waste.at(-1) : past.slots[indexOf(name)]);
  return game.history.flatMap((text) => {
    const move = parseMove(text);
    const cards = move === "draw" ? [] : [move.from, move.to].flatMap((name) => cardAt(name) ?? []);
    past.play(text);
    return cards;
  });
}

/** @type {(place: Place) => Grip} */
export const topOf = (place) => ({ place, index: place.cards.length - 1 });

/** @type {(a: Grip | undefined, b: Grip | undefined) => boolean} */
export const sameGrip = (a, b) => a?.place.name === b?.place.name && a?.index === b?.index;

/** @type {(place: Place) => string} its name as the end of a move */
export const destinationOf = ({ name }) => (name[0] === "f" ? "f" : name);
