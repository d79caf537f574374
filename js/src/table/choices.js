// What a player may mean by taking hold of a card.
import { breakIn, foundationFor, joins, takes } from "../engine/cards.js";
import { parseMove } from "../fairdeal.js";
import { indexOf, writeMove } from "../engine/notation.js";
import { destinationOf, topOf } from "./places.js";
import { asSentence, message } from "./words.js";

/** @import { Game, Message } from "../fairdeal.js" */
/** @import { Grip, Place } from "./places.js" */

/** @typedef {{move: string, to: string}} Choice */

/** @type {(game: Game, grip: Grip) => boolean} whether it comes away in the hand, even if it has nowhere to go */
export function canLift(game, { place, index }) {
  if (index < place.faceDown || place.covered) return false;
  if (place.name[0] === "t") return breakIn(game.spec, place.cards.slice(index), joins) < 0;
  if (place.name[0] === "f") return choicesOf(game, { place, index }).length > 0;
  return !(game.spec.goal === "waste" && place.name === "w");
}

/** @type {(game: Game, grip: Grip) => boolean} a stock whose top card is in play does more */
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
    if (game.spec.goal === "pairs" && move.to === source) return { move: text, to: move.from };
    if (move.from !== source || move.count !== place.cards.length - index) return [];
    // With two decks, the move may be that of the suit's other foundation.
    return home && !takes(game.spec, card, game.tableau[indexOf(move.to)].cards.at(-1)) ? [] : { move: text, to: move.to };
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
  if (game.spec.goal === "pairs") return choices.map(({ move }) => move);
  const best = Math.max(1, ...choices.map(({ to }) => appeal(game, grip, to)));
  const moves = choices.filter(({ to }) => appeal(game, grip, to) === best).map(({ move }) => move);
  return best <= 2 ? moves.slice(0, 1) : moves; // one empty place is as good as another
}

/** @type {(game: Game, grip: Grip) => boolean} whether a tap only picks it up: a pair takes two, and no slip should undo a card's way home */
export const waitsForSecondTap = (game, { place, index }) => (game.spec.goal === "pairs" ? place.cards[index][0] !== "K" : place.name[0] === "f");

/** @type {(game: Game, grip: Grip, onto?: Place) => Message} why it cannot move, or not onto a place */
export function refusal(game, { place, index }, onto) {
  const card = place.cards[index];
  if (place.covered) return message("hand.covered", { card });
  const from = place.name[0] === "f" ? `f${card[1].toLowerCase()}` : place.name;
  const targets = onto ? [onto.name === "draw" ? "s" : destinationOf(onto)] : game.tableau.map((_, i) => `t${i + 1}`);
  const refusals = targets.map((to) => game.messageFor(writeMove(from, to, place.cards.length - index)));
  // With no place named, only a reason that holds wherever the card fits is of any use.
  const useful = refusals.find(({ code }) => (onto ? /^illegal\.(?!no_such_move)/ : /_run$|_room$/).test(code));
  return useful ? asSentence(useful) : message(onto ? "hand.not_there" : "hand.no_move", { card });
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
  return { from, to: topOf(named(move.to) ?? homeFor(game, places, place.cards[from.index])) };
}

/** @type {(game: Game, places: Place[], card: string) => Place} the foundation that takes a card that can go home */
export function homeFor(game, places, card) {
  const homes = places.filter(({ name }) => name[0] === "f");
  return homes[foundationFor(game, card)] ?? homes[0];
}

/** @type {(game: Game, places: Place[]) => Grip | undefined} the cards that the last move brought */
export function arrivalOf(game, places) {
  const last = game.history.at(-1);
  if (!last) return undefined;
  const move = parseMove(last);
  const { to, count } = move === "draw" ? { to: "w", count: 1 } : game.spec.goal === "pairs" ? { to: "f1", count: move.to === "f" ? 1 : 2 } : move;
  const place = places.find(({ name, cards }) => (to === "f" ? name[0] === "f" && cards.at(-1) === game.lastHome : name === to));
  return place && { place, index: Math.max(place.cards.length - count, place.faceDown) };
}
