// Refuses a board that no game could show. It does not ask whether some line leads there, which would take a search.
import { SUITS, alternates, isRun, rankOf, suitUpTo } from "./cards.js";
import { insist } from "./check.js";
import { range } from "./common.js";
import { layOut } from "./deal.js";
import { endsInFinishedRun, isUncovered } from "./rules.js";
import { freshDeck, passLimit, variantOf } from "./variants.js";

/** @import { State } from "./types.js" */

/** @param {State} g */
const anyOpening = ({ game, variant }) => ({ tableau: [], slots: [], waste: [], ...layOut(game, variant, freshDeck(variantOf(game, variant))) });

/** @type {(g: State) => boolean} whether the game could have been dealt so */
export function isOpening(g) {
  const dealt = anyOpening(g);
  const asDealt = g.tableau.every(({ cards, face_down }, i) => cards.length === dealt.tableau[i].cards.length && face_down === dealt.tableau[i].face_down);
  return asDealt && g.passes <= 1 && g.stock.length === dealt.stock.length && g.waste.length === dealt.waste.length && !g.slots.includes(null);
}

/** @type {(g: State) => {missing: string[], doubled: string[]}} how the cards on the board differ from the deck */
function compareWithDeck(g) {
  const missing = freshDeck(variantOf(g.game, g.variant));
  const doubled = [];
  const finished = g.runs.map((king) => suitUpTo(king[1], 13));
  for (const card of [...g.tableau.map((pile) => pile.cards), g.slots, g.waste, g.stock, g.cells, ...g.foundations, ...finished].flat()) {
    if (!card) continue;
    const at = missing.indexOf(card);
    if (at >= 0) missing.splice(at, 1);
    else doubled.push(card);
  }
  return { missing, doubled };
}

/** @type {(g: State, count: number) => string[]} a position does not say which suits its finished runs were of, so take those most missed */
export function spiderRunsGone(g, count) {
  const { missing } = compareWithDeck({ ...g, runs: [] });
  const missed = [...SUITS].map((suit) => missing.filter((card) => card[1] === suit).length);
  return range(count).map(() => {
    const most = missed.indexOf(Math.max(...missed));
    missed[most] -= 13;
    return `K${SUITS[most]}`;
  });
}

/** @param {State} g */
export function validate(g) {
  checkSizes(g);
  checkCards(g);
  insist(g.passes <= passLimit(g), `the layout is on pass ${g.passes}, but max_passes is ${passLimit(g)}: allow more passes`);
  insist(g.game !== "spider" || g.stock.length % 10 === 0, `the layout's stock has ${g.stock.length} cards, but it deals them 10 at a time`);
  g.slots.forEach((card, i) => insist(card || isUncovered(g, i), `slot ${i + 1} of the layout is empty, though a card still covers it`));
  for (const [i, pile] of g.tableau.entries()) {
    const broken = g.game === "klondike" && !isRun(pile.cards.slice(pile.face_down), alternates);
    insist(!broken, `the face-up cards of the layout's pile ${i + 1} are no run: fix its cards or its face_down`);
    const finished = g.game === "spider" && pile.cards.some((_, at) => endsInFinishedRun(pile, at + 1));
    insist(!finished, `the layout's pile ${i + 1} holds a finished run, which leaves by itself: count it in runs_removed`);
  }
}

/** @param {State} g */
function checkSizes(g) {
  const dealt = anyOpening(g);
  const home = variantOf(g.game, g.variant).hasFoundations ? Infinity : 0;
  /** @type {(piles: {face_down: number}[]) => number} */
  const deepest = (piles) => Math.max(0, ...piles.map((pile) => pile.face_down));
  /** @type {[string, number, number, number][]} */
  const parts = [
    ["tableau piles", g.tableau.length, dealt.tableau.length, dealt.tableau.length],
    ["slots", g.slots.length, dealt.slots.length, dealt.slots.length],
    ["cards in the stock", g.stock.length, 0, dealt.stock.length],
    // TriPeaks' waste is never empty, and takes the cards of the slots too.
    ["cards in the waste", g.waste.length, dealt.waste.length, g.game === "tripeaks" ? 52 : dealt.stock.length - g.stock.length],
    ["cards on foundations", g.foundations.flat().length, 0, home],
    ["cards face down in a pile", deepest(g.tableau), 0, deepest(dealt.tableau)],
  ];
  for (const [name, count, least, most] of parts) {
    insist(count >= least && count <= most, `the layout has ${count} ${name}, but ${g.game} ${g.variant} has ${least === most ? most : `${least} to ${most}`}`);
  }
}

/** @param {State} g */
function checkCards(g) {
  const { missing, doubled } = compareWithDeck(g);
  // Pyramid's cards leave the game: kings alone, and the rest in pairs.
  /** @param {number} rank */
  const gone = (rank) => missing.filter((card) => rankOf(card) === rank).length;
  const lost = g.game === "pyramid" ? missing.filter((card) => card[0] !== "K" && gone(rankOf(card)) > gone(13 - rankOf(card))) : missing;
  const faults = [lost.length > 0 && `missing: ${lost.join(" ")}`, doubled.length > 0 && `too often: ${doubled.join(" ")}`].filter(Boolean);
  insist(faults.length === 0, `the layout's cards are not the deck of ${g.game} ${g.variant} (${faults.join("; ")})`);
}
