// What a player may mean by taking hold of a card.
import { isRun, nameOf, rankOf } from "../engine/cards.js";
import { parseMove } from "../fairdeal.js";
import { indexOf } from "../engine/notation.js";
import { holdsTogether, longestRunOnto, takes } from "../engine/rules.js";
import { destinationOf, topOf } from "./places.js";
import { counted, sentence } from "./words.js";

/** @import { Game } from "../fairdeal.js" */
/** @import { Grip, Place } from "./places.js" */

/** @typedef {{move: string, to: string}} Choice */

/** @type {(game: Game, grip: Grip) => boolean} whether it comes away in the hand, even if it has nowhere to go */
export function canLift(game, { place, index }) {
  if (index < place.faceDown || place.covered) return false;
  if (place.name[0] === "t") return isRun(place.cards.slice(index), (upper, lower) => holdsTogether(game, upper, lower));
  if (place.name[0] === "f") return choicesOf(game, { place, index }).length > 0;
  return !(game.game === "tripeaks" && place.name === "w");
}

/** @type {(game: Game, grip: Grip) => boolean} Pyramid's stock does more, since its top card is in play */
export const onlyDraws = (game, grip) => grip.place.name === "draw" || (grip.place.name === "s" && !canLift(game, grip));

/** @type {(game: Game, grip: Grip) => Choice[]} its legal moves */
export function choicesOf(game, { place, index }) {
  const card = place.cards[index];
  if (index < place.faceDown) return [];
  const home = place.name[0] === "f";
  const source = home ? `f${card[1].toLowerCase()}` : place.name;
  return game.legalMoves().flatMap((text) => {
    const move = parseMove(text);
    if (move === "draw") return [];
    if (game.game === "pyramid" && move.to === source) return { move: text, to: move.from };
    if (move.from !== source || move.count !== place.cards.length - index) return [];
    // With two decks, the move may be that of the suit's other foundation.
    return home && !takes(game, game.tableau[indexOf(move.to)], card) ? [] : { move: text, to: move.to };
  });
}

/** @type {(game: Game, grip: Grip, place: Place) => string | undefined} the move that putting it down there makes */
export function moveOnto(game, grip, place) {
  const move = choicesOf(game, grip).find(({ to }) => to === destinationOf(place))?.move;
  return move ?? (grip.place.name === "s" && place.name === "w" ? "draw" : undefined);
}

/** @type {(game: Game, grip: Grip, to: string) => number} how likely a tap is to mean a move; 0 if it never does */
function appeal(game, { place, index }, to) {
  if (to === "f" || to === "w") return 5;
  if (to[0] === "c") return place.name[0] === "c" ? 0 : 2;
  const top = game.tableau[indexOf(to)].cards.at(-1);
  if (top) return top[1] === place.cards[index][1] ? 4 : 3;
  return place.name[0] === "t" && index === 0 ? 0 : 1;
}

/**
 * Lists the moves that a tap most likely means. With one, the tap makes it. With more, the player must choose.
 * @type {(game: Game, grip: Grip) => string[]}
 */
export function likeliestMoves(game, grip) {
  const choices = choicesOf(game, grip);
  if (game.game === "pyramid") return choices.map(({ move }) => move);
  const best = Math.max(1, ...choices.map(({ to }) => appeal(game, grip, to)));
  const moves = choices.filter(({ to }) => appeal(game, grip, to) === best).map(({ move }) => move);
  return best <= 2 ? moves.slice(0, 1) : moves; // one empty place is as good as another
}

/** @type {(game: Game, grip: Grip) => boolean} whether a tap only picks it up: a pair takes two, and no slip should undo a card's way home */
export const waitsForSecondTap = (game, { place, index }) => (game.game === "pyramid" ? rankOf(place.cards[index]) < 13 : place.name[0] === "f");

/** @type {(game: Game, grip: Grip, onto?: Place) => string} why it cannot move, or not onto a place */
export function refusal(game, grip, onto) {
  const cards = grip.place.cards.slice(grip.index);
  if (grip.place.covered) return sentence(`${nameOf(cards[0])} is still covered`);
  if (cards.length > 1 && !canLift(game, grip)) return sentence(`${nameOf(cards[0])} and the cards on it are not a run${game.game === "spider" ? " of one suit" : ""}`);
  const fits = game.tableau.findIndex((pile, i) => (onto ? onto.name === `t${i + 1}` : pile.cards.length > 0) && takes(game, pile, cards[0]));
  const room = fits < 0 ? Infinity : longestRunOnto(game, fits);
  if (cards.length > room) return `There is room to move only ${counted(room, "card")} at a time.`;
  return sentence(`${nameOf(cards[0])} ${onto ? "cannot go there" : "has no move"}`);
}

/** @type {(game: Game, places: Place[], text: string) => {from: Grip, to?: Grip}} where a move that is about to be made begins and ends */
export function endsOf(game, places, text) {
  const move = parseMove(text);
  /** @param {string} name */
  const named = (name) => places.find((place) => place.name === name);
  if (move === "draw") return { from: topOf(/** @type {Place} */ (named("draw") ?? named("s"))) };
  const source = named(move.from) ?? places.find((place) => place.name[0] === "f" && choicesOf(game, topOf(place)).some((choice) => choice.move === text));
  const place = /** @type {Place} */ (source);
  const from = { place, index: place.cards.length - move.count };
  return { from, to: topOf(named(move.to) ?? homeFor(places, place.cards[from.index])) };
}

/** @type {(places: Place[], card: string) => Place} the foundation that takes a card that can go home */
export function homeFor(places, card) {
  const homes = places.filter(({ name }) => name[0] === "f");
  return homes.find(({ cards }) => cards.length === rankOf(card) - 1 && (cards[0] ?? card)[1] === card[1]) ?? homes[0];
}

/** @type {(game: Game, places: Place[]) => Grip | undefined} the cards that the last move brought */
export function arrivalOf(game, places) {
  const last = game.history.at(-1);
  if (!last) return undefined;
  const move = parseMove(last);
  const { to, count } = move === "draw" ? { to: "w", count: 1 } : game.game === "pyramid" ? { to: "f1", count: move.to === "f" ? 1 : 2 } : move;
  const place = places.find(({ name, cards }) => (to === "f" ? name[0] === "f" && cards.at(-1) === game.lastHome : name === to));
  return place && { place, index: Math.max(place.cards.length - count, place.faceDown) };
}
