// The coach at the table: hints, the light, the way back to the last winnable move, and the review.
import { continues, fromStart } from "./history.js";
import { Questions } from "./questions.js";
import { showFinding, withoutWin } from "./review.js";
import { message } from "./words.js";

/** @import { Coach } from "../coach/browser.js" */
/** @import { Hint, Review, Verdict } from "../coach/types.js" */
/** @import { Game, Message } from "../fairdeal.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Action } from "./panel.js" */

/** The light waits this long after a move, since a search that is overtaken costs a new worker. */
const LIGHT_MILLISECONDS = 250;

export class Coaching {
  #table;
  #questions = new Questions();
  /** @type {Game | undefined} the last game that was proven lost. It stays lost, though a later search may not prove it again. */
  #lost;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lightTimer;

  /** @param {Controller} table */
  constructor(table) {
    this.#table = table;
  }

  /** @returns {Action[]} what a player can do about a game that may be lost */
  get remedies() {
    const { options, session } = this.#table;
    return options.coach && session.game.history.length > 0 ? [[message("coach.rewind"), () => this.#rewind()], [message("button.review"), () => this.review()]] : [];
  }

  /** Drops all that was about the game as it stood. @param {boolean} [newGame] */
  reset(newGame = false) {
    clearTimeout(this.#lightTimer);
    this.#questions.withdraw();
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
          if (verdict === "unwinnable") panel.say(message("coach.lost"), this.remedies);
          else if (verdict === "inconclusive") panel.speak(message("coach.undecided"));
        },
        (what) => this.#failed(what, () => this.#table.refresh()),
      );
    }, LIGHT_MILLISECONDS);
  }

  hint() {
    const { session, panel, hand } = this.#table;
    const { game } = session;
    this.#ask(message("coach.searching"), (coach, options) => this.#hintFor(coach, game, options), ({ verdict, move }) => {
      if (move) {
        if (hand.suggested !== move) session.hints++;
        hand.suggest(move);
        panel.say(message("coach.hint", { move: game.messageFor(move) }), [[message("coach.play"), () => this.#table.play(move)]]);
      } else {
        panel.say(message(verdict === "unwinnable" ? "coach.lost" : "coach.no_win_found"), this.remedies);
      }
      this.#judged(verdict, true, true);
    });
  }

  review() {
    const { session, viewer } = this.#table;
    this.#askForReview((review, count) => {
      const before = fromStart(session.game, session.game.history.slice(0, count));
      /** @type {Action[]} */
      const back = review.losing_move ? [[message("review.play_from", { number: count + 1 }), () => this.#goBack(count)]] : [];
      showFinding(viewer, before, review, back);
    });
  }

  #rewind() {
    this.#askForReview((review, count) => (review.losing_move ? this.#goBack(count) : this.#table.panel.say(message("coach.no_need"))));
  }

  /** @param {number} count */
  #goBack(count) {
    const { session } = this.#table;
    const taken = session.game.history.length - count;
    session.goTo(count);
    this.#table.changed(message("coach.rewound", { count: taken }));
  }

  /** @param {(review: Review, lastWinnable: number) => void} found */
  #askForReview(found) {
    const { session: { game }, panel } = this.#table;
    this.#ask(message("coach.reviewing"), (coach, options) => coach.review(game, options), (review) => {
      this.#judged(this.#isLost(game) ? "unwinnable" : review.verdict, true);
      if (review.last_winnable === null) panel.say(withoutWin(review));
      else found(review, review.last_winnable);
    });
  }

  /** @type {<T>(waiting: Message, question: (coach: Coach, options: {signal: AbortSignal}) => Promise<T>, answered: (answer: T) => void) => void} */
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
      if (!options.signal.aborted) panel.say(waiting, [[message("coach.cancel"), cancel]]);
      return question(coach, options);
    }
    if (!this.#questions.loaded) panel.say(message("coach.loading"), [[message("coach.cancel"), cancel]]);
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

  /** @param {Message} what @param {() => void} again */
  #failed(what, again) {
    const { panel, options } = this.#table;
    if (options.light) panel.light("unknown");
    panel.say(what, [[message("coach.again"), again]]);
  }
}
