// The coach at the table: hints, the light, the way back to the last winnable move, and the review.
import { continues, fromStart } from "./history.js";
import { Questions } from "./questions.js";
import { ReviewPlayer, withoutWin } from "./review.js";
import { words } from "./words.js";

/** @import { Coach } from "../coach/browser.js" */
/** @import { Hint, Review, Verdict } from "../coach/types.js" */
/** @import { Game } from "../fairdeal.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Action } from "./panel.js" */

/** The light waits this long after a move, since a search that is overtaken costs a new worker. */
const LIGHT_MILLISECONDS = 250;

export class Coaching {
  #table;
  #questions = new Questions();
  /** @type {ReviewPlayer | undefined} */
  #review;
  /** @type {Game | undefined} the last game that was proven lost. It stays lost, though a later search may not prove it again. */
  #lost;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lightTimer;

  /** @param {Controller} table */
  constructor(table) {
    this.#table = table;
  }

  get reviewing() {
    return this.#review !== undefined;
  }

  /** @returns {Action[]} what a player can do about a game that may be lost */
  get remedies() {
    const { options, session } = this.#table;
    return options.coach && session.game.history.length > 0 ? [[words("coach.rewind"), () => this.#rewind()], [words("button.review"), () => this.review()]] : [];
  }

  /** Drops all that was about the game as it stood. @param {boolean} [newGame] */
  reset(newGame = false) {
    clearTimeout(this.#lightTimer);
    this.#questions.withdraw();
    this.#review?.stop();
    this.#review = undefined;
    if (newGame) this.#lost = undefined;
  }

  close() {
    this.reset();
    this.#questions.close();
  }

  /** Sets the light for the game as it stands. @param {boolean} lit */
  watch(lit) {
    const { panel } = this.#table;
    clearTimeout(this.#lightTimer);
    panel.light(lit ? "thinking" : "");
    if (!lit) return;
    this.#lightTimer = setTimeout(() => {
      const { game } = this.#table.session;
      this.#questions.ask(
        (coach, options) => this.#hintFor(coach, game, options),
        ({ verdict }) => {
          this.#judged(verdict, game.history.length > 0);
          if (verdict === "unwinnable") panel.say(words("coach.lost"), this.remedies);
          else if (verdict === "inconclusive") panel.speak(words("coach.undecided"));
        },
        (what) => this.#failed(what, () => this.#table.refresh()),
      );
    }, LIGHT_MILLISECONDS);
  }

  hint() {
    const { session, panel, hand } = this.#table;
    const { game } = session;
    this.#ask(words("coach.searching"), (coach, options) => this.#hintFor(coach, game, options), ({ verdict, move }) => {
      if (move) {
        if (hand.suggested !== move) session.hints++;
        hand.suggest(move);
        panel.say(words("coach.hint", { move: game.describe(move) }), [[words("coach.play"), () => this.#table.play(move)]]);
      } else {
        panel.say(words(verdict === "unwinnable" ? "coach.lost" : "coach.no_win_found"), this.remedies);
      }
      this.#judged(verdict, true, true);
    });
  }

  review() {
    const { session, board, panel, hand } = this.#table;
    this.#askForReview((review, count) => {
      const before = fromStart(session.game, session.game.history.slice(0, count));
      /** @type {Action[]} */
      const back = review.losing_move ? [[words("review.play_from", { number: count + 1 }), () => this.#goBack(count)]] : [];
      hand.suggest(undefined);
      this.#review = new ReviewPlayer(board, panel, before, review, [...back, [words("review.close"), () => this.#table.refresh()]]);
      this.#table.lock();
    });
  }

  #rewind() {
    this.#askForReview((review, count) => (review.losing_move ? this.#goBack(count) : this.#table.panel.say(words("coach.no_need"))));
  }

  /** @param {number} count */
  #goBack(count) {
    const { session } = this.#table;
    const taken = session.game.history.length - count;
    session.goTo(count);
    this.#table.changed(words("coach.rewound", { count: taken }));
  }

  /** @param {(review: Review, lastWinnable: number) => void} found */
  #askForReview(found) {
    const { session: { game }, panel } = this.#table;
    this.#ask(words("coach.reviewing"), (coach, options) => coach.review(game, options), (review) => {
      this.#judged(this.#isLost(game) ? "unwinnable" : review.verdict, true);
      if (review.last_winnable === null) panel.say(withoutWin(review));
      else found(review, review.last_winnable);
    });
  }

  /** @type {<T>(waiting: string, question: (coach: Coach, options: {signal: AbortSignal}) => Promise<T>, answered: (answer: T) => void) => void} */
  #ask(waiting, question, answered) {
    const { panel } = this.#table;
    const again = () => this.#ask(waiting, question, answered);
    const cancel = () => {
      if (!this.#questions.loaded) this.#questions.close(); // a download that hangs must not hold up the next try
      this.#table.refresh();
    };
    this.reset();
    /** @type {typeof question} */
    function announced(coach, options) {
      if (!options.signal.aborted) panel.say(waiting, [[words("coach.cancel"), cancel]]);
      return question(coach, options);
    }
    if (!this.#questions.loaded) panel.say(words("coach.loading"), [[words("coach.cancel"), cancel]]);
    this.#questions.ask(announced, answered, (what) => this.#failed(what, again));
  }

  /** @param {Game} game */
  #isLost(game) {
    return this.#lost !== undefined && continues(game, this.#lost);
  }

  /** @type {(coach: Coach, game: Game, options: {signal: AbortSignal}) => Promise<Hint>} */
  async #hintFor(coach, game, options) {
    return this.#isLost(game) ? { verdict: "unwinnable", move: null } : coach.hint(game, options);
  }

  /** @param {Verdict} verdict of the game as it stands @param {boolean} helps @param {boolean} [counts] whether it may have added a hint */
  #judged(verdict, helps, counts = false) {
    const { session, panel, options } = this.#table;
    if (verdict === "unwinnable" && !this.#isLost(session.game)) this.#lost = session.game;
    if (options.light) panel.light(verdict);
    if (!helps || (session.coached && !counts)) return;
    session.coached = true;
    this.#table.emit("change");
  }

  /** @param {string} what @param {() => void} again */
  #failed(what, again) {
    const { panel, options } = this.#table;
    if (options.light) panel.light("unknown");
    panel.say(what, [[words("coach.again"), again]]);
  }
}
