// The moves home that can never cost the win.
import { SUITS, alternates, isRed, rankOf } from "./cards.js";
import { cardsInPlay } from "./legal.js";
import { indexOf, writeMove } from "./notation.js";
import { foundationFor, isWon } from "./rules.js";
import { allowsReturns } from "./variants.js";

/** @import { State } from "./types.js" */

/** @type {(g: State) => string[]} */
export function safeMoves(g) {
  if (isWon(g)) return [];
  return cardsInPlay(g).filter(({ from, card }) => isSafe(g, from, card)).map(({ from }) => writeMove(from, "f"));
}

/** @type {(g: State, from: string, card: string) => boolean} */
function isSafe(g, from, card) {
  // A Pyramid king pairs with nothing, so it is only ever in the way.
  if (g.game === "pyramid") return card[0] === "K";
  if (g.game === "spider" || g.game === "tripeaks" || !foundationFor(g, card)) return false;
  // In turn-3, a card that leaves the waste changes which cards the next pass shows.
  if (from === "w" && g.variant === "turn-3") return false;

  // A card is of use outside only to hold a lower one of the other colour, which may hold a lower one in its turn.
  const rank = rankOf(card);
  const { own, sameColour, otherColour } = lowestFoundations(g, card[1]);
  // With two decks, its twin may need the foundation first.
  if (own < rank - 1) return false;
  if (rank === 1) return true;
  // Whatever would be put on it, or on that, can go home instead. Not so in Yukon, where it may bring a load.
  if (g.game !== "yukon" && otherColour >= rank - 2 && sameColour >= rank - 3) return true;
  if (otherColour < rank - 1) return false;
  // Only a card that came back could go on it. That is of no use if all that it could hold is home, and is still
  // possible if this card can come back too.
  return !allowsReturns(g) || sameColour >= rank - 2 || (g.game === "klondike" && canComeBack(g, from));
}

/** @type {(g: State, suit: string) => {own: number, sameColour: number, otherColour: number}} the ranks that are home in every deck */
function lowestFoundations(g, suit) {
  const decks = g.foundations.length / SUITS.length;
  const lowest = { own: 13, sameColour: 13, otherColour: 13 };
  for (const other of SUITS) {
    const heights = g.foundations.filter((pile) => pile[0]?.[1] === other).map((pile) => pile.length);
    const kin = other === suit ? "own" : isRed(other) === isRed(suit) ? "sameColour" : "otherColour";
    lowest[kin] = Math.min(lowest[kin], ...heights, heights.length < decks ? 0 : 13);
  }
  return lowest;
}

/** @type {(g: State, from: string) => boolean} whether a pile would take its top card again, and be as it was */
function canComeBack(g, from) {
  if (from[0] !== "t") return false;
  const { cards, face_down } = g.tableau[indexOf(from)];
  const top = cards.length - 1;
  return top === 0 ? cards[0][0] === "K" : top > face_down && alternates(cards[top], cards[top - 1]);
}
