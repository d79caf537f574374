// A game at other points of its history.
import { Game } from "../fairdeal.js";

/** @type {(game: Game, moves: string[]) => Game} a new game from the same start, after some moves that are legal */
export function fromStart({ game, rules, variant, start, house_rules }, moves) {
  const again = new Game(rules ?? game, variant, start, house_rules);
  for (const move of moves) again.play(move);
  return again;
}

/** @type {(game: Game, move: string) => Game} a copy, one move on */
export function after(game, move) {
  const next = game.clone();
  next.play(move);
  return next;
}

/** @type {(game: Game, earlier: Game) => boolean} whether a game has gone on from another of the same start */
export const continues = (game, earlier) => earlier.history.every((move, i) => move === game.history[i]);
