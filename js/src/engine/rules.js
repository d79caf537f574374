// The referee: it makes a move, or says why it cannot be made.
import { alternates, descends, followsSuit, isRun, rankOf } from "./cards.js";
import { insist } from "./check.js";
import { range } from "./common.js";
import { indexOf } from "./notation.js";
import { allowsReturns, passLimit, variantOf } from "./variants.js";

/** @import { Move, Pile, State } from "./types.js" */

/** @type {Record<string, RegExp>} the kinds of place that each game moves cards between */
const ROUTES = { klondike: /[tw][tf]|ft/, yukon: /t[tf]|ft/, freecell: /[tc][tcf]/, spider: /tt/, pyramid: /[psw][pswf]/, tripeaks: /pw/ };

/** @type {Record<string, number[]>} the left one of the two slots that cover each slot, from 0 */
const COVERS = {
  pyramid: range(6).flatMap((row) => range(row + 1).map((i) => ((row + 1) * (row + 2)) / 2 + i)),
  tripeaks: [3, 5, 7, 9, 10, 12, 13, 15, 16, ...range(9).map((i) => 18 + i)],
};

/** @type {(g: State) => boolean} */
export function isWon(g) {
  if (g.slots.length > 0) return g.slots.every((card) => !card);
  return g.runs.length === 8 || g.foundations.every((pile) => pile.length === 13);
}

/** @type {(g: State, slot: number) => boolean} */
export function isUncovered(g, slot) {
  const left = COVERS[g.game][slot];
  return left === undefined || (!g.slots[left] && !g.slots[left + 1]);
}

/** @type {(g: State, upper: string, lower: string) => boolean} whether two cards of a pile may move together */
export const holdsTogether = (g, upper, lower) => g.game === "yukon" || (g.game === "spider" ? followsSuit : alternates)(upper, lower);

/** @type {(g: State, pile: Pile | undefined, card: string) => boolean} */
export function takes(g, pile, card) {
  const top = pile?.cards[pile.cards.length - 1];
  if (top) return (g.game === "spider" ? descends : alternates)(card, top);
  return pile !== undefined && (card[0] === "K" || g.game === "freecell" || g.game === "spider");
}

/** @type {(g: State, card: string) => string[] | undefined} */
export const foundationFor = (g, card) => g.foundations.find((pile) => (pile.length > 0 ? followsSuit(pile[pile.length - 1], card) : card[0] === "A"));

/** @type {(g: State, target: number) => number} the most cards that may move onto a pile together */
export function longestRunOnto(g, target) {
  if (g.game !== "freecell") return Infinity;
  const spaces = g.tableau.filter((pile, i) => i !== target && pile.cards.length === 0).length;
  return (1 + g.cells.filter((card) => !card).length) * 2 ** spaces;
}

/** @type {(a: string, b: string) => boolean} one rank apart, where king and ace are too */
export const areNeighbours = (a, b) => [1, 12].includes(Math.abs(rankOf(a) - rankOf(b)));

/** @type {(g: State) => string | undefined} */
export function whyNoDraw(g) {
  if (g.stock.length === 0) return g.waste.length > 0 && g.passes < passLimit(g) ? undefined : "there is nothing left to draw";
  return g.game === "spider" && g.tableau.some((pile) => pile.cards.length === 0) ? "the stock cannot deal while a pile is empty" : undefined;
}

/** @type {(g: State, move: Move) => void} an illegal move throws its reason, and changes nothing */
export function play(g, move) {
  insist(!isWon(g), "the game is already won");
  if (move === "draw") draw(g);
  else {
    const { from, to, count } = move;
    insist(from !== to && ROUTES[g.game].test(from[0] + to[0]), "this game has no move between those places");
    insist(count === 1 || from[0] + to[0] === "tt", "several cards move together only between piles");
    const { cards, remove } = lift(g, from, count, to);
    (g.slots.length > 0 ? match : build)(g, cards, to);
    remove();
  }
  for (const pile of g.tableau) settle(g, pile);
}

/** @param {State} g */
function draw(g) {
  const refusal = whyNoDraw(g);
  if (refusal) throw new Error(refusal);
  if (g.stock.length === 0) {
    [g.stock, g.waste] = [g.waste, []];
    g.passes++;
  } else if (g.game === "spider") {
    for (const pile of g.tableau) pile.cards.push(...g.stock.splice(0, 1));
  } else {
    g.waste.push(...g.stock.splice(0, variantOf(g.game, g.variant).turn));
  }
}

/** @type {(g: State, from: string, count?: number, to?: string) => {cards: string[], remove: () => void}} the cards that a move picks up */
export function lift(g, from, count = 1, to = "") {
  const at = indexOf(from);
  if (from[0] === "t") {
    const pile = g.tableau[at];
    insist(pile && pile.cards.length - pile.face_down >= count, `${from} has too few cards face up`);
    return { cards: pile.cards.slice(-count), remove: () => pile.cards.splice(-count) };
  }
  if (from[0] === "c" || from[0] === "p") {
    const holder = from[0] === "c" ? g.cells : g.slots;
    const card = holder[at];
    insist(card && (from[0] === "c" || isUncovered(g, at)), `${from} has no card that is free to move`);
    return { cards: [card], remove: () => (holder[at] = null) };
  }
  if (from === "s") {
    insist(g.stock.length > 0, "the stock is empty");
    return { cards: [g.stock[0]], remove: () => g.stock.shift() };
  }
  insist(from === "w" || allowsReturns(g), "under these house rules nothing comes back from the foundations");
  /** @param {string} card */
  const comesBack = (card) => card[1].toLowerCase() === from[1] && takes(g, g.tableau[indexOf(to)], card);
  const pile = from === "w" ? g.waste : g.foundations.find((cards) => cards.slice(-1).some(comesBack));
  insist(pile?.length, `${from} has no card for that move`);
  return { cards: pile.slice(-1), remove: () => pile.pop() };
}

/** @type {(g: State, cards: string[], to: string) => void} the second half of a move in a game with a tableau */
function build(g, cards, to) {
  const [head, at] = [cards[0], indexOf(to)];
  if (to === "f") {
    const home = foundationFor(g, head);
    insist(home, `no foundation takes ${head}`);
    home.push((g.lastHome = head));
  } else if (to[0] === "c") {
    insist(g.cells[at] === null, `${to} is not an empty cell`);
    g.cells[at] = head;
  } else {
    insist(takes(g, g.tableau[at], head), `${head} does not fit on ${to}`);
    insist(isRun(cards, (upper, lower) => holdsTogether(g, upper, lower)), "those cards are not a run");
    const most = longestRunOnto(g, at);
    insist(cards.length <= most, `there is room to move only ${most} cards together`);
    g.tableau[at].cards.push(...cards);
  }
}

/** @type {typeof build} the second half of a move in Pyramid or TriPeaks */
function match(g, [card], to) {
  if (g.game === "tripeaks") {
    insist(areNeighbours(card, g.waste[g.waste.length - 1]), `${card} is not one rank from the waste's card`);
    g.waste.push(card);
  } else {
    const partner = to === "f" ? undefined : lift(g, to);
    insist(rankOf(card) + (partner ? rankOf(partner.cards[0]) : 0) === 13, "that does not add up to 13");
    partner?.remove();
  }
}

/** @type {(pile: Pile, end?: number) => boolean} whether a pile's cards up to a height end in a run that Spider removes */
export const endsInFinishedRun = ({ cards, face_down }, end = cards.length) => end - face_down >= 13 && isRun(cards.slice(end - 13, end), followsSuit);

/** @type {(g: State, pile: Pile) => void} what happens by itself */
function settle(g, pile) {
  if (g.game === "spider" && endsInFinishedRun(pile)) g.runs.push(pile.cards.splice(-13)[0]);
  pile.face_down = Math.min(pile.face_down, Math.max(pile.cards.length - 1, 0));
}
