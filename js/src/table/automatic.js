// What the table works out for the player: the moves that make themselves.

/** @import { Game } from "../fairdeal.js" */

/** @type {(game: Game) => string[]} the safe moves home, one after another */
export function safeLine(game) {
  const ahead = game.clone();
  for (let move; (move = ahead.safeMoves()[0]); ) ahead.play(move);
  return ahead.history.slice(game.history.length);
}

/**
 * Returns the rest of a game that is as good as won, or else no moves: no card of the tableau is hidden, and sending
 * cards home ends it. It draws, but never turns the waste back, which could cost the player points.
 * @type {(game: Game) => string[]}
 */
export function finishingLine(game) {
  const { goal, reserve_stacked, draw } = game.spec;
  const hidesCards = game.tableau.some((pile) => pile.face_down > 0) || (reserve_stacked && game.reserve.length > 1) || (draw === "piles" && game.stock.length > 0);
  if (goal !== "foundations" || hidesCards) return [];
  const ahead = game.clone();
  while (!ahead.won) {
    const move = ahead.safeMoves()[0] ?? ahead.legalMoves().find((each) => each.endsWith("-f") || (each === "draw" && ahead.stock.length > 0));
    if (!move) return [];
    ahead.play(move);
  }
  return ahead.history.slice(game.history.length);
}
