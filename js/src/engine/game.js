// A game in progress, with its past.
import { cardsHome, copyBoard, coverOf, isWon } from "./board.js";
import { checkObject, checkTexts, checkWhole, insist, parseSaved, shown } from "./check.js";
import { deadEndSearch } from "./dead-end.js";
import { describeMove, explainRules } from "./describe.js";
import { legalMoves } from "./legal.js";
import { formatMessage } from "./messages.js";
import { notationOf, parseMove } from "./notation.js";
import { positionOf, readState, viewOf } from "./position.js";
import { makeMove, refusalOf } from "./referee.js";
import { safeMoves } from "./safe.js";
import { makeScoredMove, openingTally, scoresOf } from "./scores.js";
import { specOf } from "./variants.js";

/** @import { Board, GameFile, HouseRules, Layout, Message, Position, Report, SavedGame, Scores, Spec, View } from "./types.js" */

/** Numbers the saved form. A new number comes with code that still reads the old ones. */
const SAVE_FORMAT = 1;

/**
 * A game in progress. Its fields are for reading. They are all plain data, with no # names, so that a game works
 * behind the proxies of reactive frameworks.
 */
export class Game {
  /**
   * @param {string | GameFile} game the name of one that is built in, or a game file
   * @param {string} variant
   * @param {Layout | Position | Board} layout an opening, or a game in progress
   * @param {HouseRules} [houseRules] which override a position's own
   */
  constructor(game, variant, layout, houseRules = {}) {
    const state = readState(game, variant, layout, houseRules ?? {});
    this.game = state.game;
    this.variant = variant;
    /** The game file, if the game is not built in. */
    if (state.rules) this.rules = state.rules;
    /** Those that change the variant. */
    this.house_rules = state.house_rules;
    this.tableau = state.tableau;
    /** Row by row from the top; null is an empty one. */
    this.slots = state.slots;
    /** Top card last. */
    this.waste = state.waste;
    /** Next card first. */
    this.stock = state.stock;
    /** Null is an empty one. */
    this.cells = state.cells;
    /** In the order dealt. In an open one null is a gap; a stacked one has its top card last. */
    this.reserve = state.reserve;
    /** Each from its first card up. A new one takes the first that is empty. */
    this.foundations = state.foundations;
    /** The rank at which the foundations start. */
    this.base_rank = state.base_rank;
    /** The king of each finished run that has left the table. */
    this.runs = state.runs;
    /** The card that last went to a foundation, or "". */
    this.lastHome = state.lastHome;
    /** The pass through the stock that the game is on; 0 in a game with no stock. */
    this.passes = state.passes;
    /** The board before the first move. */
    this.start = copyBoard(state);
    /** @type {string[]} The moves made since then. */
    this.history = [];
    /** @private */
    this.tally = openingTally(state);
  }

  /**
   * Opens what JSON.stringify wrote of a game, with its history and house rules. It also opens a position.
   * @param {string | SavedGame | Position} saved the text, or the value that it parses to
   * @returns {Game}
   */
  static restore(saved) {
    const data = typeof saved === "string" ? parseSaved(saved) : saved;
    checkObject("the saved game", data);
    const standing = () => new Game(data.rules ?? data.game, data.variant, data);
    if (data.format === undefined && data.history === undefined) return standing();
    insist((data.format ?? SAVE_FORMAT) === SAVE_FORMAT, `the saved game has format ${shown(data.format)}, but this reads ${SAVE_FORMAT}: get a newer fairdeal`);
    checkObject("the saved game's start", data.start);
    checkTexts("the saved game's history", data.history);
    const game = new Game(data.rules ?? data.game, data.variant, data.start, data.house_rules);
    const { illegal } = game.replay(data.history);
    insist(!illegal, `the saved game is damaged: the move at index ${illegal?.index} of its history is illegal, since ${illegal?.reason}`);
    insist(JSON.stringify(game.position) === JSON.stringify(standing().position), "the saved game is damaged: its history does not lead to its cards");
    return game;
  }

  /** @returns {SavedGame} */
  toJSON() {
    return { format: SAVE_FORMAT, ...this };
  }

  /** @returns {Game} */
  clone() {
    return Object.assign(Object.create(Game.prototype), this, copyBoard(this), { start: copyBoard(this.start), history: [...this.history] });
  }

  get won() {
    return isWon(this);
  }

  /** @returns {Position} the game as it stands, in the form that the API and the command read and write */
  get position() {
    return positionOf(this);
  }

  /** @returns {View} the position, with ?? for each card that the player has not seen */
  get view() {
    return viewOf(this);
  }

  /** @returns {Readonly<Spec>} the rules in force: the words of the game's file, with their defaults and the house rules */
  get spec() {
    return specOf(this);
  }

  /** @returns {Scores} those that the game has */
  get scores() {
    return scoresOf(this, this.tally);
  }

  /** @param {number} slot from 0 */
  isFree(slot) {
    insist(this.slots.length > 0, `${this.game} has no slots`);
    checkWhole("slot", slot, 0, this.slots.length - 1);
    return coverOf(this, slot) === undefined;
  }

  /** Lists every legal move, once each. */
  legalMoves() {
    return legalMoves(this).map(notationOf);
  }

  /** Lists the moves home that can never cost the win. Each is for this position: play one, and ask again. */
  safeMoves() {
    return safeMoves(this);
  }

  /**
   * Names a move before it is made: "the 7 of hearts onto the 8 of spades". For an illegal one it gives the notation.
   * @param {string} text
   */
  describe(text) {
    const move = parseMove(text);
    return refusalOf(this, move) ? notationOf(move) : formatMessage(describeMove(this, move));
  }

  /**
   * Gives a move's description, or if it is illegal its refusal, as a code with arguments.
   * @param {string} text
   * @returns {Message}
   */
  messageFor(text) {
    const move = parseMove(text);
    return refusalOf(this, move) ?? describeMove(this, move);
  }

  /** @returns {Message[]} the rules in force, for a player */
  explain() {
    return explainRules(specOf(this));
  }

  /**
   * Searches whether no line shows an unseen card or wins. It yields after each position, so that its caller can pause
   * or give up, and returns the answer.
   */
  deadEndSearch() {
    return deadEndSearch(this.clone());
  }

  /**
   * Makes a move. An illegal one changes nothing, and throws its reason, with the refusal's `code` and `args`.
   * @param {string} text
   */
  play(text) {
    const move = parseMove(text);
    const refusal = refusalOf(this, move);
    if (refusal) throw Object.assign(new Error(formatMessage(refusal)), refusal);
    if (this.tally) this.tally = makeScoredMove(this, move, this.tally);
    else makeMove(this, move);
    this.history.push(notationOf(move));
  }

  /** @returns {string | null} the move that it takes back, score and all, or null if none has been made */
  undo() {
    const moves = this.history.splice(0);
    const undone = moves.pop();
    if (undone === undefined) return null;
    Object.assign(this, copyBoard(this.start));
    this.tally = openingTally(this);
    for (const move of moves) Game.prototype.play.call(this, move); // a subclass must not see them made twice
    return undone;
  }

  /**
   * Plays moves until one is illegal, and reports as the API's replay does. An unreadable move throws.
   * @param {string[]} moves
   * @returns {Report}
   */
  replay(moves) {
    checkTexts("moves", moves);
    const parsed = moves.map(parseMove);
    let illegal;
    for (let index = 0; index < parsed.length && !illegal; index++) {
      const refusal = refusalOf(this, parsed[index]);
      if (refusal) illegal = { index, move: moves[index], reason: formatMessage(refusal), ...refusal };
      else this.play(moves[index]);
    }
    const played = parsed.slice(0, illegal?.index);
    const { scores, position } = this;
    return {
      result: illegal ? "illegal" : this.won ? "won" : "incomplete",
      moves_played: played.length,
      stock_passes: this.passes,
      uses_foundation_return: played.some((move) => move !== "draw" && move.from[0] === "f"),
      illegal,
      house_rules: { ...this.house_rules },
      ...(specOf(this).goal === "foundations" && { cards_home: cardsHome(this) }),
      ...(Object.keys(scores).length > 0 && { scores }),
      position,
    };
  }
}
