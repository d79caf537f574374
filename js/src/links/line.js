// A winning line as a few symbols. Each move is a digit: its place among the moves that were legal, in sorted order.
// Links last for ever, so this can never change; a new form gets a new number.
import { format } from "../engine/format.js";
import english from "../built/locales/en/links.js";

/** @import { Game, Message } from "../fairdeal.js" */

const FORMAT = "1";
const RADIX = 36;
const MOST_MOVES = 10_000;
/** No position has 36² legal moves. */
const MOST_SYMBOLS = 2 * MOST_MOVES;

/** @type {(cause: string, args?: Message["args"]) => Error} it is a message too, so that a page can say it in any language */
export function refusal(cause, args = {}) {
  const message = { code: `link.${cause}`, args };
  return Object.assign(new Error(format(message, [english], "en"), { cause }), message);
}

/** @type {(game: Game, move: string) => string} a pair is one move, whichever card is named first */
const keyOf = (game, move) => (game.spec.goal === "pairs" ? move.split("-").sort().join("-") : move);

/** @type {(game: Game) => {move: string, key: string}[]} */
const choicesOf = (game) => game.legalMoves().map((move) => ({ move, key: keyOf(game, move) })).sort((a, b) => (a.key < b.key ? -1 : 1));

/** @type {(opening: Game, moves: string[]) => string} as in "1-2x0kq7-96moves" */
export function packLine(opening, moves) {
  if (moves?.length > MOST_MOVES) throw refusal("too_long", { most: MOST_MOVES });
  const [won, game] = [opening.clone(), opening.clone()];
  if (won.replay(moves).result !== "won") throw refusal("not_a_win");
  let [number, weight] = [0n, 1n];
  for (const move of won.history) {
    const choices = choicesOf(game);
    number += weight * BigInt(choices.findIndex(({ key }) => key === keyOf(game, move)));
    weight *= BigInt(choices.length);
    game.play(move);
  }
  // The count comes last, in a word, so that a cut anywhere is seen.
  return `${FORMAT}-${number.toString(RADIX)}-${moves.length}moves`;
}

/** @type {(opening: Game, text: string) => string[]} it replays the line, and returns only one that wins */
export function unpackLine(opening, text) {
  if (/^\d+-/.test(text) && !text.startsWith(`${FORMAT}-`)) throw refusal("newer");
  if (!/\dmoves/i.test(text)) throw refusal("cut_short");
  const [, symbols, count] = text.match(/^\d+-([0-9a-z]+)-(\d+)moves/i) ?? [];
  if (!symbols) throw refusal("not_a_win");
  if (Number(count) > MOST_MOVES || symbols.length > MOST_SYMBOLS) throw refusal("too_long", { most: MOST_MOVES });
  let number = [...symbols].reduce((sum, symbol) => sum * BigInt(RADIX) + BigInt(parseInt(symbol, RADIX)), 0n);
  const game = opening.clone();
  for (let choices; game.history.length < Number(count) && (choices = choicesOf(game)).length > 0; number /= BigInt(choices.length)) {
    game.play(choices[Number(number % BigInt(choices.length))].move);
  }
  if (!game.won || game.history.length !== Number(count) || number > 0n) throw refusal("not_a_win");
  return game.history;
}
