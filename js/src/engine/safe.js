// The moves home that can never cost the win. docs/javascript.md has the rules.
import { isWon } from "./board.js";
import { SUITS, fits, foundationFor, heightOf, isRed, rankOf, suitUpTo, takes } from "./cards.js";
import { cardsInPlay } from "./legal.js";
import { indexOf, writeMove } from "./notation.js";
import { specOf } from "./variants.js";

/** @import { State } from "./types.js" */

const DECK = [...SUITS].flatMap((suit) => suitUpTo(suit, 13));

/** @type {(g: State) => string[]} */
export function safeMoves(g) {
  if (isWon(g)) return [];
  return cardsInPlay(g).filter(({ from, card }) => isSafe(g, from, card)).map(({ from }) => writeMove(from, "f"));
}

/** @type {(g: State, from: string, card: string) => boolean} */
function isSafe(g, from, card) {
  const spec = specOf(g);
  // A king pairs with nothing, so it is only ever in the way.
  if (spec.goal === "pairs") return card[0] === "K";
  if (spec.goal !== "foundations" || foundationFor(g, card) < 0) return false;
  // Where several are turned at once, a card that leaves the waste changes which cards the next pass shows.
  if (from === "w" && spec.draw !== 1) return false;
  // A card may be needed to keep its pile from emptying, or to carry what is dealt onto it.
  const [willDeal, willFill] = [spec.draw === "piles" && g.stock.length > 0, spec.reserve_fills_spaces && g.reserve.length > 0];
  if (willFill || (willDeal && (!spec.deal_over_spaces || spec.move === "any"))) return false;

  /** @type {(suit: string) => number} the cards of a suit that are home in every deck */
  function home(suit) {
    const heights = g.foundations.filter((pile) => pile[0]?.[1] === suit).map((pile) => pile.length);
    return heights.length < spec.decks ? 0 : Math.min(...heights);
  }
  // With two decks, its twin may need the foundation first.
  if (home(card[1]) < heightOf(card, g.base_rank) - 1) return false;

  // Otherwise a card is of use outside only to hold a lower one, which may hold another in its turn.
  // Whatever would be put on it, or on that, can go home instead, unless it may bring a load.
  const isPlain = spec.build === "other-colour" && !spec.wrap && !spec.up_or_down && g.base_rank === "A" && spec.move !== "any" && !willDeal;
  if (isPlain && [...SUITS].every((suit) => home(suit) >= rankOf(card) - (isRed(suit) === isRed(card[1]) ? 3 : 2))) return true;
  const allHome = (/** @type {Iterable<string>} */ cards) => [...cards].every((each) => heightOf(each, g.base_rank) <= home(each[1]));
  const guestsOf = (/** @type {string} */ host) => DECK.filter((guest) => fits(spec, guest, host));
  const guests = new Set(guestsOf(card));
  if (!allHome(guests)) return false;
  // Only a card that came back could go on it. That is still possible if this card can come back too, and of no use
  // if all that it could hold is home.
  if (!spec.foundation_returns || (isPlain && canComeBack(g, from))) return true;
  for (const guest of guests) for (const next of guestsOf(guest)) guests.add(next);
  return allHome(guests);
}

/** @type {(g: State, from: string) => boolean} whether a pile would take its top card again, and be as it was */
function canComeBack(g, from) {
  if (from[0] !== "t") return false;
  const { cards, face_down } = g.tableau[indexOf(from)];
  const top = cards.length - 1;
  return (top === 0 || top > face_down) && takes(specOf(g), cards[top], cards[top - 1]);
}
