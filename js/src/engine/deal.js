// Shuffles and opening layouts.
import { RANKS, SUITS, suitUpTo } from "./cards.js";
import { insist } from "./check.js";
import { below, wordStream } from "./codes.js";
import { range } from "./common.js";
import { variantOf } from "./variants.js";

/** @import { GameFile, Layout, Spec } from "./types.js" */

/** @type {(spec: Spec) => string[]} ace to king in each suit in turn. A game with fewer than four suits has the last ones. */
export const freshDeck = ({ decks, suits }) => range(4 * decks).flatMap((run) => suitUpTo(SUITS[4 - suits + (run % suits)], 13));

/**
 * Returns a code's deck, and its swaps as the API's ledger lists them.
 * @param {string | GameFile} game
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

/** @type {(spec: Spec, deck: string[]) => Layout} uses the deck up */
function layOut(spec, deck) {
  const take = (/** @type {string} */ card) => deck.splice(deck.indexOf(card), 1)[0];
  const aces = spec.foundation_start === "aces" ? freshDeck(spec).filter((card) => card[0] === "A").map(take) : [];
  const placed = spec.waste_start.length === 2 ? [take(spec.waste_start)] : [];
  const [onPiles, slots, cells, reserve, base, turned] = [
    spec.order.length, spec.slots.length, spec.cells_filled, spec.reserve, Number(spec.foundation_start === "dealt"), Number(spec.waste_start === "dealt"),
  ].map((count) => deck.splice(0, count));
  const tableau = spec.face_down.map((face_down, pile) => {
    const cards = onPiles.filter((_, i) => spec.order[i] === pile);
    return { cards: spec.kings_to_bottom ? cards.sort((a, b) => Number(b[0] === "K") - Number(a[0] === "K")) : cards, face_down };
  });
  const [foundations, waste] = [[...aces, ...base], [...placed, ...turned]];
  return {
    ...(slots.length > 0 ? { slots } : { tableau }),
    ...(cells.length > 0 && { cells: range(spec.free_cells).map((i) => cells[i] ?? null) }),
    ...(reserve.length > 0 && { reserve }),
    ...(foundations.length > 0 && { foundations }),
    ...((waste.length > 0 || (slots.length > 0 && spec.has_waste)) && { waste }),
    stock: deck,
  };
}

/** @type {(game: string | GameFile, variant: string, code: string) => Layout} the opening layout of a code */
export const deal = (game, variant, code) => layOut(variantOf(game, variant), shuffle(game, variant, code).deck);

/** @type {(number: number) => Layout} the eight piles that Microsoft gave a number */
export function microsoftDeal(number) {
  insist(Number.isInteger(number) && number >= 1 && number < 2 ** 33, "a Microsoft deal's number runs from 1 to 8589934591");
  const deck = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  let state = number >>> 0;
  const cards = range(52).map((dealt) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const t = state >>> 16;
    const at = (number < 2 ** 31 ? t & 0x7fff : number < 2 ** 32 ? t | 0x8000 : t + 1) % (52 - dealt);
    const card = deck[at];
    deck[at] = deck[51 - dealt];
    return card;
  });
  return { tableau: range(8).map((pile) => ({ cards: cards.filter((_, i) => i % 8 === pile), face_down: 0 })), stock: [] };
}
