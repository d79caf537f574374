// The scores of Klondike and Spider.
import { isOpening } from "./validate.js";
import { play } from "./rules.js";

/** @import { Move, Scores, State } from "./types.js" */

/** @type {(g: State) => number} */
export const cardsHome = (g) => g.foundations.reduce((sum, pile) => sum + pile.length, 0);

/** @type {(g: State) => number} */
const faceDown = (g) => g.tableau.reduce((sum, pile) => sum + pile.face_down, 0);

/** @type {Record<string, number | undefined>} the standard score at the opening, in the games that have one */
const OPENING_POINTS = { klondike: 0, spider: 500 };

/** @type {(g: State) => number | null} the standard score depends on the past, so only a game from its opening has one */
export const openingPoints = (g) => (isOpening(g) ? (OPENING_POINTS[g.game] ?? null) : null);

/** @type {(g: State, move: Move, points: number) => number} makes a move, and returns the standard score after it */
export function playForPoints(g, move, points) {
  const [hidden, passes, runs] = [faceDown(g), g.passes, g.runs.length];
  play(g, move);
  if (g.game === "spider") return points - 1 + 100 * (g.runs.length - runs);
  return Math.max(points + klondikePoints(g, move, g.passes > passes) + 5 * (hidden - faceDown(g)), 0);
}

/** @type {(g: State, move: Move, turnedBack: boolean) => number} */
function klondikePoints(g, move, turnedBack) {
  if (turnedBack) return g.variant !== "turn-3" ? -100 : g.passes > 3 ? -20 : 0;
  if (move === "draw") return 0;
  if (move.to === "f") return 10;
  return move.from === "w" ? 5 : move.from[0] === "f" ? -15 : 0;
}

/** @type {(g: State, points: number | null) => Scores} */
export const scoresOf = (g, points) => ({
  ...(points !== null && { standard: points }),
  ...(g.game === "klondike" && { vegas: 5 * cardsHome(g) - 13 * g.foundations.length }),
});
