// The referee. It says why a move cannot be made, in the codes that the service gives, and makes those that can.
import { cardAt, coverOf, endsInFinishedRun, isWon } from "./board.js";
import { RANKS, areNeighbours, breakIn, foundationFor, joins, rankOf, ranksFit, suitsFit, takes } from "./cards.js";
import { indexOf } from "./notation.js";
import { specOf } from "./variants.js";

/** @import { Message, Move, Pile, State } from "./types.js" */

/** @typedef {Message | undefined} Refusal */

/** @type {(code: string, args?: Message["args"]) => Message} */
const no = (code, args = {}) => ({ code: `illegal.${code}`, args });

/** @type {(g: State, move: Move) => Refusal} */
export function refusalOf(g, move) {
  if (isWon(g)) return no("won");
  if (move === "draw") return whyNoDraw(g);
  const { from, to, count } = move;
  if (count > 1 && from[0] + to[0] !== "tt") return no("group_not_between_piles");
  if (from === to) return no("same_place");
  if (!hasRoute(g, from[0], to[0])) return no("no_such_move", { game: specOf(g).title, from: from[0], to: to[0] });
  if (from[0] === "f") return whyNoReturn(g, from, to);
  return whyNotLifted(g, from, count) ?? whyNotPut(g, headOf(g, from, count), to, count);
}

/** @type {(g: State, from: string, to: string) => boolean} whether any move of the game leads from one kind of place to another */
function hasRoute(g, from, to) {
  const { goal, piles, slots, standard, reserve, has_waste, stock } = specOf(g);
  /** @type {Record<string, unknown>} */
  const has = { t: piles.length, p: slots.length, c: standard.free_cells, r: reserve, w: has_waste, s: goal === "pairs" && stock, f: goal === "foundations" };
  const targets = goal === "pairs" ? "tprws" : goal === "waste" ? (from === "w" ? "" : "wc") : from === "f" ? "t" : "tcf";
  return Boolean(has[from] && ((targets.includes(to) && has[to]) || (goal === "pairs" && to === "f")));
}

/** @type {(g: State) => Refusal} */
export function whyNoDraw(g) {
  const spec = specOf(g);
  if (spec.stock === 0) return no("no_stock");
  if (g.stock.length > 0) {
    const space = spec.draw === "piles" && !spec.deal_over_spaces ? g.tableau.findIndex((pile) => pile.cards.length === 0) : -1;
    return space < 0 ? undefined : no("deal_over_space", { pile: space + 1 });
  }
  if (!spec.recycles) return spec.has_waste ? no("only_one_pass", { game: spec.title }) : no("empty_stock");
  if (g.waste.length === 0) return no("empty_stock_and_waste");
  return g.passes < spec.max_passes ? undefined : no("last_pass", { count: spec.max_passes });
}

/** @type {(g: State, place: string) => Refusal} for a pile, cell or slot whose number is too high */
function whyNoPlace(g, place) {
  /** @type {Record<string, [string, unknown[]] | undefined>} */
  const kinds = { t: ["pile", g.tableau], c: ["cell", g.cells], p: ["slot", g.slots] };
  const [kind, all] = kinds[place[0]] ?? [];
  return kind && all && indexOf(place) >= all.length ? no(`no_such_${kind}`, { [kind]: indexOf(place) + 1, count: all.length }) : undefined;
}

/** @type {Record<string, string[]>} the refusal for each kind of place that is empty, and what it calls the place's number */
const EMPTY = { t: ["empty_pile", "pile"], c: ["empty_cell", "cell"], p: ["empty_slot", "slot"], r: ["empty_reserve", "place"], w: ["empty_waste"], s: ["empty_stock"] };

/** @type {(g: State, from: string, count: number) => Refusal} */
function whyNotLifted(g, from, count) {
  const [spec, at] = [specOf(g), indexOf(from)];
  if (!cardAt(g, from)) {
    const [code, name] = EMPTY[from[0]];
    return whyNoPlace(g, from) ?? no(code, name ? { [name]: at + 1 } : {});
  }
  const cover = from[0] === "p" ? coverOf(g, at) : undefined;
  if (cover !== undefined) return no("covered_slot", { slot: at + 1, cover: cover + 1 });
  if (count === 1) return undefined;
  const { cards, face_down } = g.tableau[at];
  if (cards.length - face_down < count) return no("too_few_face_up", { count, pile: at + 1, face_up: cards.length - face_down });
  const group = cards.slice(-count);
  const upper = breakIn(spec, group, joins);
  if (upper < 0) return undefined;
  return spec.move === "suit-run" ? no("not_a_suit_run", { count, pile: at + 1 }) : no("not_a_run", { lower: group[upper - 1], upper: group[upper], build: spec.build });
}

/** @type {(g: State, from: string, count: number) => string} the lowest of the cards that a move lifts */
export const headOf = (g, from, count) => /** @type {string} */ (count > 1 ? g.tableau[indexOf(from)].cards.at(-count) : cardAt(g, from));

/** @type {(g: State, card: string, to: string, count: number) => Refusal} */
function whyNotPut(g, card, to, count) {
  const spec = specOf(g);
  if (spec.goal === "pairs") return whyNoPair(g, card, to);
  if (to === "f") return foundationFor(g, card) < 0 ? no("foundation_not_ready", { card, needs: RANKS.at(rankOf(card) - 2) + card[1] }) : undefined;
  const onto = cardAt(g, to) ?? undefined;
  if (to === "w") return areNeighbours(spec, card, String(onto)) ? undefined : no("not_one_apart", { card, onto: String(onto) });
  const missing = whyNoPlace(g, to);
  if (missing || to[0] === "c") return missing ?? (onto ? no("full_cell", { cell: indexOf(to) + 1, card: onto }) : undefined);
  if (takes(spec, card, onto)) {
    const most = mostCardsOnto(g, indexOf(to));
    return count > most ? no("too_little_room", { count, most }) : undefined;
  }
  if (!onto) return no(spec.space === "king" ? "space_needs_king" : "space_stays_empty", { card });
  if (spec.build === "none") return no("no_building", { card, onto });
  if (!ranksFit(spec, card, onto)) return no(spec.up_or_down ? "not_one_apart" : "not_one_lower", { card, onto });
  return no(suitsFit(spec, card, onto) ? "spans_base" : `not_${spec.build.replace("-", "_")}`, { card, onto });
}

/** @type {(g: State, card: string, to: string) => Refusal} */
function whyNoPair(g, card, to) {
  if (to === "f") return card[0] === "K" ? undefined : no("needs_partner", { card });
  const partner = cardAt(g, to) ?? "";
  const sum = rankOf(card) + rankOf(partner);
  return whyNotLifted(g, to, 1) ?? (sum === 13 ? undefined : no("wrong_sum", { card, partner, sum }));
}

/** @type {(g: State, from: string) => string[][]} a suit's foundations, the lower first */
const foundationsOf = (g, from) => g.foundations.filter((pile) => pile[0]?.[1] === from[1].toUpperCase()).sort((a, b) => a.length - b.length);

/** @type {(g: State, from: string, to: string) => string[] | undefined} the foundation that gives a card back: with two decks, one whose card fits */
export const returningPile = (g, from, to) => foundationsOf(g, from).find((pile) => !whyNotPut(g, pile[pile.length - 1], to, 1));

/** @type {(g: State, from: string, to: string) => Refusal} */
function whyNoReturn(g, from, to) {
  const spec = specOf(g);
  if (!spec.foundation_returns) return spec.standard.foundation_returns ? no("no_returns_by_house_rule") : no("no_returns", { game: spec.title });
  const highest = foundationsOf(g, from).at(-1)?.at(-1);
  if (!highest) return no("empty_foundation", { suit: from[1].toUpperCase() });
  return returningPile(g, from, to) ? undefined : whyNotPut(g, highest, to, 1);
}

/** @type {(g: State, target: number) => number} where cards move one at a time, as many as the empty cells and piles could carry */
export function mostCardsOnto(g, target) {
  const { move, space } = specOf(g);
  if (move !== "card") return Infinity;
  const spaces = space === "any" ? g.tableau.filter((pile, i) => i !== target && pile.cards.length === 0).length : 0;
  return (1 + g.cells.filter((card) => !card).length) * 2 ** spaces;
}

/** @type {(g: State, move: Move) => void} which must be legal */
export function makeMove(g, move) {
  const spec = specOf(g);
  if (move === "draw") draw(g);
  else {
    const { from, to, count } = move;
    const cards = from[0] === "f" ? (returningPile(g, from, to) ?? []).splice(-1) : lift(g, from, count);
    if (spec.goal === "pairs") void (to === "f" || lift(g, to, 1));
    else if (to === "f") g.foundations[foundationFor(g, cards[0])].push((g.lastHome = cards[0]));
    else if (to[0] === "c") g.cells[indexOf(to)] = cards[0];
    else (to === "w" ? g.waste : g.tableau[indexOf(to)].cards).push(...cards);
  }
  // These happen by themselves.
  for (const pile of g.tableau) {
    while (spec.goal === "runs" && endsInFinishedRun(pile)) g.runs.push(liftFromPile(pile, 13)[0]);
    if (spec.reserve_fills_spaces && pile.cards.length === 0 && g.reserve.length > 0) pile.cards.push(...lift(g, "r1", 1));
  }
}

/** @param {State} g */
function draw(g) {
  const { draw } = specOf(g);
  if (g.stock.length === 0) [g.stock, g.waste, g.passes] = [g.waste, [], g.passes + 1];
  else if (draw === "piles") for (const pile of g.tableau) pile.cards.push(...g.stock.splice(0, 1));
  else g.waste.push(...g.stock.splice(0, draw));
}

/** @type {(pile: Pile, count: number) => string[]} */
function liftFromPile(pile, count) {
  const cards = pile.cards.splice(-count);
  if (pile.face_down > 0 && pile.face_down === pile.cards.length) pile.face_down--;
  return cards;
}

/** @type {(g: State, from: string, count: number) => string[]} */
function lift(g, from, count) {
  if (from[0] === "t") return liftFromPile(g.tableau[indexOf(from)], count);
  const card = headOf(g, from, 1);
  if (from === "w") g.waste.pop();
  else if (from === "s") g.stock.shift();
  else if (from[0] === "r" && specOf(g).reserve_stacked) g.reserve.pop();
  else (from[0] === "r" ? g.reserve : from[0] === "c" ? g.cells : g.slots)[indexOf(from)] = null;
  return [card];
}
