// Cards, which are a rank and a suit as in "TH", and the ways in which one may lie on another.

/** @import { Board, Spec } from "./types.js" */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

const RANK_OF_LETTER = Uint8Array.from({ length: 128 }, (_, letter) => RANKS.indexOf(String.fromCharCode(letter)) + 1);

/** @type {(card: string) => number} from 1, the ace, to 13 */
export const rankOf = (card) => RANK_OF_LETTER[card.charCodeAt(0)];

/** @type {(suit: string) => boolean} */
export const isRed = (suit) => suit === "D" || suit === "H";

/** @type {(suit: string, height: number, base?: string) => string[]} a suit's cards from a rank up, with the ace after the king */
export const suitUpTo = (suit, height, base = "A") => [...(RANKS + RANKS).slice(rankOf(base) - 1).slice(0, height)].map((rank) => rank + suit);

/** @type {(card: string, base: string) => number} its place on a foundation, from 1 */
export const heightOf = (card, base) => ((rankOf(card) + 13 - rankOf(base)) % 13) + 1;

/** @type {(spec: Spec, a: string, b: string) => boolean} */
const isOneBelow = (spec, a, b) => rankOf(a) + 1 === rankOf(b) || (spec.wrap && a[0] === "K" && b[0] === "A");

/** @type {typeof isOneBelow} */
export const areNeighbours = (spec, a, b) => isOneBelow(spec, a, b) || isOneBelow(spec, b, a);

/** @type {(spec: Spec, upper: string, lower: string) => boolean} */
export const ranksFit = (spec, upper, lower) => (spec.up_or_down ? areNeighbours : isOneBelow)(spec, upper, lower);

/** @type {typeof ranksFit} whether two cards are of the first rank and the last, in a game whose deal decides which those are */
const spansBase = ({ foundation_start, base_rank = "A" }, a, b) => foundation_start === "dealt" && Math.abs(heightOf(a, base_rank) - heightOf(b, base_rank)) === 12;

/** @type {typeof ranksFit} whether a card may go on another in a pile */
export const fits = (spec, upper, lower) => ranksFit(spec, upper, lower) && suitsFit(spec, upper, lower) && !spansBase(spec, upper, lower);

/** @type {typeof ranksFit} */
export function suitsFit({ build }, upper, lower) {
  if (build === "none") return false;
  return build === "any-suit" || (build === "same-suit" ? upper[1] === lower[1] : (isRed(upper[1]) === isRed(lower[1])) === (build === "same-colour"));
}

/** @type {typeof ranksFit} whether a card may move with the one that it lies on */
export const joins = (spec, upper, lower) => spec.move === "any" || (fits(spec, upper, lower) && (spec.move !== "suit-run" || upper[1] === lower[1]));

/** @type {(spec: Spec, card: string, top: string | undefined) => boolean} whether a pile with that top card, or with none, takes a card */
export const takes = (spec, card, top) => (top ? fits(spec, card, top) : spec.space === "any" || (spec.space === "king" && card[0] === "K"));

/** @type {(spec: Spec, cards: string[], follows: typeof ranksFit) => number} the first card that does not follow the one beneath it, or -1 */
export const breakIn = (spec, cards, follows) => cards.findIndex((card, i) => i > 0 && !follows(spec, card, cards[i - 1]));

/** @type {(g: Pick<Board, "foundations" | "base_rank">, card: string) => number} the foundation that takes a card, or -1 */
export function foundationFor({ foundations, base_rank }, card) {
  const beneath = heightOf(card, base_rank) - 1;
  return foundations.findIndex((pile) => pile.length === beneath && (beneath === 0 || pile[0][1] === card[1]));
}
