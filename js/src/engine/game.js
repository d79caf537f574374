// A game in progress, with its past.
import { check, checkObject, checkTexts, checkWhole, insist, parseSaved, shown } from "./check.js";
import { describe } from "./describe.js";
import { legalMoves } from "./legal.js";
import { notationOf, parseMove } from "./notation.js";
import { copyBoard, positionOf, readState } from "./position.js";
import { isUncovered, isWon, play } from "./rules.js";
import { safeMoves } from "./safe.js";
import { cardsHome, openingPoints, playForPoints, scoresOf } from "./scores.js";
import { variantOf } from "./variants.js";

/** @import { Board, HouseRules, Layout, Position, Report, SavedGame, Scores } from "./types.js" */

/** Numbers the saved form. A new number comes with code that still reads the old ones. */
const SAVE_FORMAT = 1;

/**
 * A game in progress. Its fields are for reading. They are all plain data, with no # names, so that a game works
 * behind the proxies of reactive frameworks.
 */
export class Game {
  /**
   * @param {string} game
   * @param {string} variant
   * @param {Layout | Position | Board} layout an opening, or a game in progress
   * @param {HouseRules} [houseRules] which override a position's own
   */
  constructor(game, variant, layout, houseRules = {}) {
    const state = readState(game, variant, layout, houseRules ?? {});
    this.game = game;
    this.variant = variant;
    /** Those that tighten the variant. */
    this.house_rules = state.house_rules;
    this.tableau = state.tableau;
    /** Pyramid's or TriPeaks', row by row from the top; null is an empty one. */
    this.slots = state.slots;
    /** Top card last. */
    this.waste = state.waste;
    /** Next card first. */
    this.stock = state.stock;
    /** FreeCell's; null is an empty one. */
    this.cells = state.cells;
    /** Each from its ace up. An ace takes the first that is empty. */
    this.foundations = state.foundations;
    /** The king of each run that Spider has removed. */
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
    this.points = openingPoints(state);
  }

  /**
   * Opens what JSON.stringify wrote of a game, with its history and house rules. It also opens a position.
   * @param {string | SavedGame | Position} saved the text, or the value that it parses to
   * @returns {Game}
   */
  static restore(saved) {
    const data = typeof saved === "string" ? parseSaved(saved) : saved;
    checkObject("the saved game", data);
    const standing = () => new Game(data.game, data.variant, data);
    if (data.format === undefined && data.history === undefined) return standing();
    insist((data.format ?? SAVE_FORMAT) === SAVE_FORMAT, `the saved game has format ${shown(data.format)}, but this reads ${SAVE_FORMAT}: get a newer fairdeal`);
    checkObject("the saved game's start", data.start);
    checkTexts("the saved game's history", data.history);
    const game = new Game(data.game, data.variant, data.start, data.house_rules);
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
    // structuredClone would refuse a game that is behind a proxy.
    return Object.setPrototypeOf(JSON.parse(JSON.stringify({ ...this })), Game.prototype);
  }

  get won() {
    return isWon(this);
  }

  /** @returns {Position} the game as it stands, in the form that the API and the command read and write */
  get position() {
    return positionOf(this);
  }

  /** @returns {Scores} those that the game has */
  get scores() {
    return scoresOf(this, this.points);
  }

  /** @param {number} slot of Pyramid or TriPeaks, from 0 */
  isFree(slot) {
    check(this.slots.length > 0, "the game", "pyramid or tripeaks to have a slot", this.game);
    checkWhole("slot", slot, 0, this.slots.length - 1);
    return isUncovered(this, slot);
  }

  /** Lists every legal move, once each. */
  legalMoves() {
    return legalMoves(this);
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
    try {
      play({ ...this, ...copyBoard(this) }, move);
    } catch {
      return notationOf(move);
    }
    return describe(this, move);
  }

  /**
   * Makes a move. An illegal one throws its reason, and changes nothing.
   * @param {string} text
   */
  play(text) {
    const move = parseMove(text);
    if (this.points === null) play(this, move);
    else this.points = playForPoints(this, move, this.points);
    this.history.push(notationOf(move));
  }

  /** @returns {string | null} the move that it takes back, score and all, or null if none has been made */
  undo() {
    const moves = this.history.splice(0);
    const undone = moves.pop();
    if (undone === undefined) return null;
    Object.assign(this, copyBoard(this.start));
    this.points = openingPoints(this);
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
      try {
        this.play(moves[index]);
      } catch (error) {
        illegal = { index, move: moves[index], reason: /** @type {Error} */ (error).message };
      }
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
      ...(variantOf(this.game, this.variant).hasFoundations && { cards_home: cardsHome(this) }),
      ...(Object.keys(scores).length > 0 && { scores }),
      position,
    };
  }
}
