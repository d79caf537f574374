// A quick proof that no face-down card can be turned up. It lets every card be in all the places that it could ever
// reach at once, which only makes more possible. So where even that turns nothing up, no line does.
import { cardsFaceDown } from "./board.js";
import { heightOf, joins, takes } from "./cards.js";
import { specOf } from "./variants.js";

/** @import { State } from "./types.js" */

/** @type {(g: State, wasteTops: string[]) => boolean} given the cards that draws alone can bring to the top of the waste */
export function isBlocked(g, wasteTops) {
  const spec = specOf(g);
  if (spec.goal !== "foundations" || spec.reserve_stacked || spec.free_cells > 0 || cardsFaceDown(g) === 0 || (g.passes === 1 && g.stock.length > 0)) return false;
  /** The cards that can be on top of a pile. An empty pile is undefined. */
  const hosts = new Set(g.tableau.map(({ cards }) => cards.at(-1)));
  const home = new Set(g.foundations.flat());
  /** The cards that can be lifted alone. */
  const free = new Set([...g.tableau.map(({ cards }) => cards.at(-1)), ...g.reserve, ...wasteTops].filter((card) => typeof card === "string"));
  const hasHost = (/** @type {string} */ card) => [...hosts].some((host) => takes(spec, card, host));
  /** @param {string} card */
  function canGoHome(card) {
    const height = heightOf(card, g.base_rank);
    return height === 1 || [...home].some((other) => other[1] === card[1] && heightOf(other, g.base_rank) === height - 1);
  }

  for (let known = 0; known < (known = hosts.size + home.size + free.size); ) {
    for (const card of free) {
      if (hasHost(card)) hosts.add(card);
      if (canGoHome(card)) home.add(card);
    }
    // Once a card has left the waste, any other may come to its top.
    if (wasteTops.some((card) => hasHost(card) || canGoHome(card))) for (const card of [...g.waste, ...g.stock]) free.add(card);
    for (const pile of spec.foundation_returns ? g.foundations : []) {
      for (let at = pile.length - 1; at >= 0 && hasHost(pile[at]); at--) hosts.add(pile[at]);
    }
    for (const { cards, face_down } of g.tableau) {
      // From the top down: whether the card can be bare, and whether it can be lifted with what is left on it.
      for (let at = cards.length - 1, isBare = true, lifts = true; at >= face_down; at--) {
        const card = cards[at];
        if (isBare) for (const set of [hosts, free]) set.add(card);
        isBare = (isBare && canGoHome(card)) || (lifts && hasHost(card));
        if (isBare && at === face_down && at > 0) return false;
        if (isBare && at === 0) hosts.add(undefined);
        lifts = isBare || (lifts && at > 0 && joins(spec, card, cards[at - 1]));
      }
    }
  }
  return true;
}
