// Shuffles and opening layouts.
import { RANKS } from "./cards.js";
import { insist } from "./check.js";
import { below, wordStream } from "./codes.js";
import { range } from "./common.js";
import { freshDeck, variantOf } from "./variants.js";

/** @import { Layout } from "./types.js" */

/**
 * Returns a code's deck, and its swaps as the API's ledger lists them.
 * @param {string} game
 * @param {string} variant
 * @param {string} code
 */
export function shuffle(game, variant, code) {
  const deck = freshDeck(variantOf(game, variant));
  const next = wordStream(code);
  const swaps = range(deck.length).slice(1).reverse().map((index) => {
    const { value, word, rejected } = below(next, index + 1);
    [deck[index], deck[value]] = [deck[value], deck[index]];
    return { index, rejected, word, swap_with: value };
  });
  return { deck, swaps };
}

/** @type {(deck: string[], order: number[], hidden: (pile: number, size: number) => number) => Layout} card i goes on pile order[i] */
function onPiles(deck, order, hidden) {
  const tableau = range(Math.max(...order) + 1).map((pile) => {
    const cards = deck.filter((_, i) => order[i] === pile);
    return { cards, face_down: hidden(pile, cards.length) };
  });
  return { tableau, stock: deck.slice(order.length) };
}

/** @type {(piles: number) => number[]} */
const triangle = (piles) => range(piles).flatMap((row) => range(piles).slice(row));

/** @type {(deck: string[]) => Layout} */
const freeCellLayout = (deck) => onPiles(deck, range(52).map((i) => i % 8), () => 0);

/** @type {(game: string, variant: string, deck: string[]) => Layout} */
export function layOut(game, variant, deck) {
  if (game === "klondike") return onPiles(deck, triangle(variantOf(game, variant).piles), (pile) => pile);
  if (game === "yukon") return onPiles(deck, [...triangle(7), ...range(24).map((i) => 1 + (i % 6))], (pile) => pile);
  if (game === "spider") return onPiles(deck, range(54).map((i) => i % 10), (_, size) => size - 1);
  if (game === "freecell") return freeCellLayout(deck);
  const turned = game === "tripeaks" ? 29 : 28;
  return { slots: deck.slice(0, 28), waste: deck.slice(28, turned), stock: deck.slice(turned) };
}

/** @type {(game: string, variant: string, code: string) => Layout} the opening layout of a code */
export const deal = (game, variant, code) => layOut(game, variant, shuffle(game, variant, code).deck);

/** @type {(number: number) => Layout} the FreeCell layout that Microsoft gave a number */
export function microsoftDeal(number) {
  insist(Number.isInteger(number) && number >= 1 && number < 2 ** 33, "a Microsoft deal's number runs from 1 to 8589934591");
  const deck = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  let state = number >>> 0;
  return freeCellLayout(range(52).map((dealt) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const t = state >>> 16;
    const at = (number < 2 ** 31 ? t & 0x7fff : number < 2 ** 32 ? t | 0x8000 : t + 1) % (52 - dealt);
    const card = deck[at];
    deck[at] = deck[51 - dealt];
    return card;
  }));
}
