// The coach's calls, whatever runs the modules.
import { check, checkOptions, checkWhole, insist } from "../engine/check.js";
import { codeOf, parseCode } from "../engine/codes.js";
import { Game } from "../engine/game.js";
import { readHouseRules } from "../engine/house-rules.js";
import { variantOf } from "../engine/variants.js";
import { Lines } from "./lines.js";
import { checkCallOptions, checkSignal } from "./options.js";
import { boardRequest, hintRequest, isPuzzle } from "./puzzles.js";

/** @import { GameFile } from "../engine/types.js" */
/** @import { Minesweeper } from "../puzzles/minesweeper.js" */
/** @import { Queens } from "../puzzles/queens.js" */
/** @import { MinesweeperBoard, MinesweeperOptions, QueensBoard, QueensOptions, Step } from "../puzzles/types.js" */
/** @import { Advice, AdviceOptions, Answer, Hint, Modules, Options, Review, ReviewOptions, Solution, Walk } from "./types.js" */

/** A fair review tells of its progress after so many moves. */
const MOVES_AT_ONCE = 4;

/**
 * Copies a game as it stands, since its player may move on during a call. The game may come from another copy of
 * the engine, so its class is not asked.
 * @param {Game} game
 */
function standing(game) {
  check(Array.isArray(game?.history) && game.start && game.game, "game", "a Game", game);
  return new Game(game.rules ?? game.game, game.variant, game);
}

/** Solves games and makes puzzles on this device. All but `advise` see the hidden cards. Calls are answered in turn. */
export class BaseCoach {
  #modules;
  #lines = new Lines();
  #closed = false;

  /** @param {Modules} modules use Coach.load(), which starts them */
  constructor(modules) {
    check(typeof modules?.call === "function", "a coach", "made by Coach.load()", modules);
    this.#modules = modules;
  }

  /** @type {(request: object, options: Options) => Promise<Answer>} */
  async #call(request, { signal, state_budget }) {
    const answer = await this.#modules.call({ ...request, state_budget }, signal);
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  /**
   * Gives a plan, its reason and the chance of winning, from the cards that the player has seen. The module is sent
   * nothing but the game's view.
   * @param {Game} game
   * @param {AdviceOptions} [options]
   * @returns {Promise<Advice>}
   */
  async advise(game, options = {}) {
    checkOptions("options", options, ["signal", "effort"]);
    const { signal, effort = 1 } = options;
    checkSignal(signal);
    check(Number.isInteger(effort), "effort", "a whole number", effort); // the module checks its range
    const { rules, view } = standing(game);
    const answer = await this.#call({ call: "advise", rules, view, effort }, { signal });
    insist(!answer.crashed, "the coach ran out of memory: ask again with less effort");
    const { moves, reason, win_chance, rough, verdict } = answer;
    return { moves, reason, win_chance, rough, verdict };
  }

  /**
   * Says whether a game can still be won, and how.
   * @param {Game} game
   * @param {Options} [options]
   * @returns {Promise<Solution>}
   */
  async solve(game, options = {}) {
    checkCallOptions(options);
    const { rules, position } = standing(game);
    const { verdict = "inconclusive", moves = [], limit } = await this.#call({ call: "solve", rules, position }, options);
    return { verdict, moves, ...(limit && { limit }) };
  }

  /**
   * Gives the next move of a win. A player who follows every hint wins. By default it searches for less long than
   * solve does, and while the player keeps to a line that it has found, it does not search at all.
   * @overload
   * @param {Game} game
   * @param {Options} [options]
   * @returns {Promise<Hint>}
   */
  /**
   * Points to a wrong mark, or else gives the simplest deduction, with its reason. It gives null once the game is over.
   * @overload
   * @param {Queens | Minesweeper} game
   * @param {{signal?: AbortSignal}} [options]
   * @returns {Promise<Step | null>}
   */
  /** @type {(game: Game | Queens | Minesweeper, options?: Options) => Promise<Hint | Step | null>} */
  async hint(game, options = {}) {
    checkCallOptions(options);
    // A deduction is no search, so it has no use for a budget.
    if (isPuzzle(game)) return (await this.#call(hintRequest(game), { signal: options.signal })).step;
    insist(!this.#closed, "the coach is closed: load another");
    const now = standing(game);
    if (!now.won && !this.#lines.next(now)) {
      const { verdict = "inconclusive", moves } = await this.#call({ call: "hint", rules: now.rules, position: now.position }, options);
      if (verdict === "unwinnable") return { verdict, move: null };
      if (verdict === "winnable") this.#lines.add(now, moves);
      else this.#lines.rejoin(now);
    }
    const move = this.#lines.next(now) ?? null;
    return { verdict: move || now.won ? "winnable" : "inconclusive", move };
  }

  /**
   * Finds the move of a game's history that lost it, and a win from just before. A fair one also judges each move by
   * what the player could see.
   * @param {Game} game
   * @param {ReviewOptions} [options]
   * @returns {Promise<Review>}
   */
  async review(game, options = {}) {
    checkCallOptions(options, ["fair", "onProgress"]);
    const { fair = false, onProgress = () => {}, signal } = options;
    check(typeof fair === "boolean", "fair", "true or false", fair);
    check(typeof onProgress === "function", "onProgress", "a function", onProgress);
    const now = standing(game);
    const [start, moves] = [new Game(now.rules ?? now.game, now.variant, game.start, now.house_rules), [...game.history]];
    const played = { rules: now.rules, position: start.position, moves };
    // A fair review is worth having even where the losing move stays uncertain, so it does not wait long for proof.
    const answer = await this.#call({ call: "review", ...played, brief: fair }, options);
    const review = /** @type {Review} */ (answer.crashed ? { verdict: "inconclusive", last_winnable: null, moves: [], losing_move: null } : answer);
    if (review.last_winnable !== null) {
      // A player who goes back there is then hinted the win that the review showed.
      start.replay(moves.slice(0, review.last_winnable));
      this.#lines.add(start, review.moves);
    }
    if (!fair) return review;
    const request = { call: "judge", ...played, last_winnable: review.last_winnable ?? undefined, certain: review.losing_move?.certain, count: MOVES_AT_ONCE };
    const judged = { judgements: /** @type {NonNullable<Review["judgements"]>} */ ([]), rough: false };
    for (let from = 0; from < moves.length; from += MOVES_AT_ONCE) {
      onProgress(from, moves.length);
      const { judgements, rough, crashed } = await this.#call({ ...request, from }, { signal });
      insist(!crashed, `the coach ran out of memory, judging the moves from index ${from}`);
      judged.judgements.push(...judgements);
      judged.rough = rough;
    }
    onProgress(moves.length, moves.length);
    return { ...review, ...judged };
  }

  /**
   * Tries codes one after another, and returns the first that it wins, or null.
   * @param {string | GameFile} game
   * @param {string} variant
   * @param {Walk & Options} [walk]
   * @param {Options} [options] which may also stand in the walk
   * @returns {Promise<string | null>}
   */
  async winnable(game, variant, walk = {}, options = {}) {
    checkCallOptions(walk, ["from", "tries", "house_rules"]);
    checkCallOptions(options);
    const { from = codeOf(crypto.getRandomValues(new BigUint64Array(1))[0] >> 1n), tries = 50, house_rules = {} } = walk;
    check(typeof from === "string", "from", "a code", from);
    checkWhole("tries", tries, 1, 10_000);
    const standard = variantOf(game, variant);
    // A worker cannot be sent what is behind a proxy.
    const rules = typeof game === "string" ? undefined : JSON.parse(JSON.stringify(game));
    const request = { call: "winnable", rules, game: standard.game, variant, house_rules: readHouseRules(standard, house_rules), from: parseCode(from), tries };
    return (await this.#call(request, { ...walk, ...options })).seed ?? null;
  }

  /**
   * Makes a code's Queens board, as the service does.
   * @overload
   * @param {"queens"} puzzle
   * @param {string} code
   * @param {QueensOptions & {signal?: AbortSignal}} [options]
   * @returns {Promise<QueensBoard & {seed: string, size: number}>}
   */
  /**
   * Lays a code's Minesweeper field, as the service does.
   * @overload
   * @param {"minesweeper"} puzzle
   * @param {string} code
   * @param {MinesweeperOptions & {signal?: AbortSignal}} [options]
   * @returns {Promise<MinesweeperBoard & {seed: string, mines: number}>}
   */
  /** @type {(puzzle: string, code: string, options?: {signal?: AbortSignal}) => Promise<Answer>} */
  async board(puzzle, code, options = {}) {
    const request = boardRequest(puzzle, code, options);
    checkSignal(options.signal);
    return this.#call(request, options);
  }

  /** Frees the workers and their memory. Calls that are under way reject, and so do later ones. */
  close() {
    this.#closed = true;
    this.#modules.close();
  }
}
