// Refuses a board that no game could show. It does not ask whether some line leads there, which would take a search.
import { cardsFaceDown, cardsHome, cardsOnTable, coverOf, endsInFinishedRun } from "./board.js";
import { SUITS, breakIn, fits, rankOf, suitUpTo } from "./cards.js";
import { insist } from "./check.js";
import { range, sum } from "./common.js";
import { freshDeck } from "./deal.js";
import { specOf } from "./variants.js";

/** @import { State } from "./types.js" */

/** @type {(g: State) => boolean} whether the game could have been dealt so */
export function isOpening(g) {
  const spec = specOf(g);
  const asDealt = g.tableau.every(({ cards, face_down }, i) => cards.length === spec.piles[i] && face_down === spec.face_down[i]);
  const onTable = spec.order.length + spec.slots.length + spec.cells_filled + spec.reserve;
  const talonAsDealt = g.passes <= 1 && g.stock.length === spec.stock && g.waste.length === (spec.waste_start ? 1 : 0);
  return asDealt && talonAsDealt && cardsOnTable(g) === onTable && g.cells.every((card, i) => Boolean(card) === i < spec.cells_filled);
}

/** @type {(g: State) => {missing: string[], doubled: string[]}} */
function compareWithDeck(g) {
  const missing = freshDeck(specOf(g));
  const doubled = [];
  const finished = g.runs.map((king) => suitUpTo(king[1], 13));
  for (const card of [...g.tableau.map((pile) => pile.cards), g.slots, g.waste, g.stock, g.cells, g.reserve, ...g.foundations, ...finished].flat()) {
    if (!card) continue;
    const at = missing.indexOf(card);
    if (at >= 0) missing.splice(at, 1);
    else doubled.push(card);
  }
  return { missing, doubled };
}

/** @type {(g: State, count: number) => string[]} a position does not say which suits its finished runs were of, so take those most missed */
export function runsGone(g, count) {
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
  const spec = specOf(g);
  checkSizes(g);
  checkCards(g);
  insist(g.passes <= spec.max_passes, `the layout is on pass ${g.passes}, but max_passes is ${spec.max_passes}: allow more passes`);
  const inRows = spec.draw !== "piles" || g.stock.length === 0 || (spec.stock - g.stock.length) % spec.piles.length === 0;
  insist(inRows, `the layout's stock has ${g.stock.length} cards, but it deals them ${spec.piles.length} at a time`);
  g.slots.forEach((card, i) => insist(card || coverOf(g, i) === undefined, `slot ${i + 1} of the layout is empty, though a card still covers it`));
  const showsOnlyRuns = spec.draw !== "piles" && spec.piles.every((size, i) => size === spec.face_down[i] + 1);
  // In these games a group can bring a run's last cards with others on top of them.
  const mayBuryRuns = spec.move === "any" || spec.wrap || spec.up_or_down;
  for (const [i, pile] of g.tableau.entries()) {
    const name = `the layout's pile ${i + 1}`;
    insist(!showsOnlyRuns || breakIn(spec, pile.cards.slice(pile.face_down), fits) < 0, `the face-up cards of ${name} are no run: fix its cards or its face_down`);
    const finished = spec.goal === "runs" && (mayBuryRuns ? endsInFinishedRun(pile) : pile.cards.some((_, at) => endsInFinishedRun(pile, at + 1)));
    insist(!finished, `${name} holds a finished run, which leaves by itself: count it in runs_removed`);
    insist(pile.cards.length > 0 || !spec.reserve_fills_spaces || g.reserve.length === 0, `${name} is empty, but the reserve fills it by itself: move the reserve's top card there`);
  }
}

/** @param {State} g the piles may come in any order, since some programs sort them */
function checkSizes(g) {
  const spec = specOf(g);
  const { piles, slots, stock, reserve, goal } = spec;
  /** @type {[string, number, number, number][]} */
  const parts = [
    ["tableau piles", g.tableau.length, piles.length, piles.length],
    ["slots", g.slots.length, slots.length, slots.length],
    ["places in the reserve", g.reserve.length, spec.reserve_stacked ? 0 : reserve, reserve],
    ["cards in the stock", g.stock.length, 0, stock],
    ["cards in the waste", g.waste.length, goal === "waste" ? 1 : 0, goal === "waste" ? 52 * spec.decks : stock - g.stock.length],
    ["cards on foundations", cardsHome(g), 0, goal === "foundations" ? Infinity : 0],
    ["cards face down in a pile", Math.max(0, ...g.tableau.map((pile) => pile.face_down)), 0, Math.max(0, ...spec.face_down)],
    ["cards face down", cardsFaceDown(g), 0, sum(spec.face_down)],
  ];
  for (const [name, count, least, most] of parts) {
    insist(count >= least && count <= most, `the layout has ${count} ${name}, but ${g.game} ${g.variant} has ${least === most ? most : `${least} to ${most}`}`);
  }
}

/** @param {State} g */
function checkCards(g) {
  const { missing, doubled } = compareWithDeck(g);
  // Where the goal is pairs, cards leave the game: kings alone, and the rest two at a time.
  /** @param {number} rank */
  const gone = (rank) => missing.filter((card) => rankOf(card) === rank).length;
  const lost = specOf(g).goal === "pairs" ? missing.filter((card) => card[0] !== "K" && gone(rankOf(card)) > gone(13 - rankOf(card))) : missing;
  const faults = [lost.length > 0 && `missing: ${lost.join(" ")}`, doubled.length > 0 && `too often: ${doubled.join(" ")}`].filter(Boolean);
  insist(faults.length === 0, `the layout's cards are not the deck of ${g.game} ${g.variant} (${faults.join("; ")})`);
}
