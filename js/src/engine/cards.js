// Cards, which are a rank and a suit as in "TH", and the ways in which one may lie on another.

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

const RANK_OF_LETTER = Uint8Array.from({ length: 128 }, (_, letter) => RANKS.indexOf(String.fromCharCode(letter)) + 1);

/** @type {(card: string) => number} from 1, the ace, to 13 */
export const rankOf = (card) => RANK_OF_LETTER[card.charCodeAt(0)];

/** @type {(suit: string) => boolean} */
export const isRed = (suit) => suit === "D" || suit === "H";

/** @type {(upper: string, lower: string) => boolean} */
export const descends = (upper, lower) => rankOf(upper) + 1 === rankOf(lower);

/** @type {typeof descends} */
export const alternates = (upper, lower) => isRed(upper[1]) !== isRed(lower[1]) && descends(upper, lower);

/** @type {typeof descends} */
export const followsSuit = (upper, lower) => upper[1] === lower[1] && descends(upper, lower);

/** @type {(cards: string[], fits: typeof descends) => boolean} bottom card first */
export const isRun = (cards, fits) => cards.every((card, i) => i === 0 || fits(card, cards[i - 1]));

/** @type {(suit: string, height: number) => string[]} a suit's cards, from the ace up */
export const suitUpTo = (suit, height) => [...RANKS.slice(0, height)].map((rank) => rank + suit);

/** @type {Record<string, string | undefined>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** @type {(card: string) => string} as in "the 10 of hearts" */
export const nameOf = ([rank, suit]) => `the ${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[SUITS.indexOf(suit)]}`;
