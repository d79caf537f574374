// What lies where, in one form for all the games.
import { suitUpTo } from "../engine/cards.js";
import { fromStart } from "./history.js";
import { message } from "./words.js";

/** @import { Game, Message } from "../fairdeal.js" */

/**
 * @typedef {object} Place
 * @property {string} name as in moves, but that foundations are f1, f2 and so on. A stock whose top card is in play has a button, "draw".
 * @property {Message} title
 * @property {string[]} cards top card last
 * @property {number} faceDown how many, from the bottom
 * @property {boolean} covered a slot that other cards lie over
 */

/** @typedef {{place: Place, index: number}} Grip a card with all that lie on it; in an empty place the index is -1 */

/** @type {(name: string, cards: (string | null)[], more?: Partial<Place>) => Place} */
const place = (name, cards, more) => ({
  name, title: message(`place.${name.replace(/\d+/, "")}`, { number: name.slice(1) }), cards: cards.filter((card) => card !== null), faceDown: 0, covered: false, ...more,
});

/** @type {(cards: unknown[], shown: number) => Partial<Place>} */
const showingTop = (cards, shown) => ({ faceDown: Math.max(cards.length - shown, 0) });

/** @type {(game: Game) => Place[]} in the order of reading and of painting */
export function placesOf(game) {
  const { spec, stock, reserve } = game;
  const stockInPlay = spec.goal === "pairs" && spec.stock > 0;
  return [
    ...game.slots.map((card, i) => place(`p${i + 1}`, [card], game.isFree(i) ? {} : { covered: true, faceDown: Number(spec.slots_face_down) })),
    ...(spec.stock > 0 ? [place("s", [...stock].reverse(), showingTop(stock, Number(stockInPlay)))] : []),
    ...(stockInPlay ? [place("draw", [])] : []),
    ...(spec.has_waste ? [place("w", game.waste)] : []),
    ...game.cells.map((card, i) => place(`c${i + 1}`, [card])),
    ...homesOf(game),
    ...(spec.reserve_stacked ? [place("r1", reserve, { title: message("place.stacked"), ...showingTop(reserve, 1) })] : reserve.map((card, i) => place(`r${i + 1}`, [card]))),
    ...game.tableau.map(({ cards, face_down }, i) => place(`t${i + 1}`, cards, { faceDown: face_down })),
  ];
}

/** @type {(game: Game) => Place[]} */
function homesOf(game) {
  const { goal } = game.spec;
  if (goal === "foundations") return game.foundations.map((cards, i) => place(`f${i + 1}`, cards));
  if (goal === "waste") return [];
  return [place("f1", goal === "pairs" ? removedCards(game) : game.runs.flatMap((king) => suitUpTo(king[1], 13)), { title: message(`place.${goal}`) })];
}

/** @type {(game: Game) => string[]} the pairs, in the order in which they left, which only the history knows */
function removedCards(game) {
  const past = fromStart(game, []);
  return game.history.flatMap((move) => {
    const { card, partner } = past.messageFor(move).args;
    past.play(move);
    return [card, partner].filter(Boolean).map(String);
  });
}

/** @type {(place: Place) => Grip} */
export const topOf = (place) => ({ place, index: place.cards.length - 1 });

/** @type {(a: Grip | undefined, b: Grip | undefined) => boolean} */
export const sameGrip = (a, b) => a?.place.name === b?.place.name && a?.index === b?.index;

/** @type {(place: Place) => string} its name as the end of a move */
export const destinationOf = ({ name }) => (name[0] === "f" ? "f" : name);
