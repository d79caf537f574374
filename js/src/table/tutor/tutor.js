// What the table makes of the coach's answers. The served table fetches this with the coach.
import reasons from "../../built/locales/en/coach.js";
import english from "../../built/locales/en/tutor.js";
import { continues } from "../history.js";
import { message } from "../words.js";
import { Plan } from "./plan.js";
import { showReview, withoutWin } from "./review.js";

/** @import { Coach } from "../../coach/browser.js" */
/** @import { Hint, Verdict } from "../../coach/types.js" */
/** @import { Game } from "../../fairdeal.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Action } from "../panel.js" */

/** @typedef {(signal: AbortSignal) => Promise<() => void>} Question it resolves to what shows its answer, which may no longer be wanted by then */

export class Tutor {
  static english = { ...english, ...reasons };

  #table;
  #coach;
  /** @type {Plan | undefined} */
  #plan;
  /** @type {Game | undefined} the last game that was proven lost. It stays lost, though a later search may not prove it again. */
  #lost;

  /** @param {Controller} table @param {Coach} coach */
  constructor(table, coach) {
    this.#table = table;
    this.#coach = coach;
  }

  close() {
    this.#coach.close();
  }

  /** Forgets the last game. */
  reset() {
    this.#plan = this.#lost = undefined;
  }

  /** @type {Question} */
  async hint(signal) {
    const { game } = this.#table.session;
    if (this.#plan?.stepAt(game)) return () => this.#showStep(true);
    const advice = await this.#coach.advise(game, { signal });
    return () => {
      this.#plan = new Plan(game, advice.moves, advice);
      if (advice.moves.length > 0) return this.#showStep(true);
      const { panel, coaching } = this.#table;
      panel.say(advice.reason, [...coaching.remedies, ...(advice.verdict === "unknown" ? [this.#peekAction] : [])]);
      this.#helped();
    };
  }

  /** Shows the plan's next move, if the player has just made the one before. A win goes a move at a time, when asked. */
  goOn() {
    if (this.#plan?.stepAt(this.#table.session.game)?.follows) this.#showStep(false);
  }

  /** @returns {Action} */
  get #peekAction() {
    const { coaching, session } = this.#table;
    return [message("coach.peek"), () => coaching.ask("peek"), session.hidesCards];
  }

  /** @param {boolean} asked */
  #showStep(asked) {
    const { session, panel, hand } = this.#table;
    const plan = /** @type {Plan} */ (this.#plan);
    const { moves, text } = /** @type {NonNullable<ReturnType<Plan["stepAt"]>>} */ (plan.stepAt(session.game));
    const [{ peeks }, [move]] = [plan, moves];
    if (asked && !peeks && hand.suggested !== move) session.hints++;
    hand.suggest(move);
    panel.say(text, [[message("coach.play"), () => moves.forEach((each) => this.#table.play(each))], ...(plan.wins ? [] : [this.#peekAction])], { peeks });
    this.#helped(peeks, asked);
  }

  /** Finds a win with every card in sight. Hint then goes on along it. @type {Question} */
  async peek(signal) {
    const { session, panel, coaching } = this.#table;
    const { game } = session;
    const ahead = game.clone();
    let hint;
    // The coach remembers its line, so only the first of these searches.
    while (!ahead.won && (hint = await this.#hintFor(ahead, signal)).move) ahead.play(hint.move);
    const verdict = hint?.verdict ?? "winnable";
    return () => {
      this.#judged(verdict);
      if (ahead.won) {
        this.#plan = new Plan(game, ahead.history.slice(game.history.length));
        return this.#showStep(true);
      }
      panel.say(message(verdict === "unwinnable" ? "coach.lost" : "coach.no_win_found"), coaching.remedies, { peeks: session.hidesCards });
      this.#helped(session.hidesCards);
    };
  }

  /** @type {Question} */
  async light(signal) {
    const { session, panel, coaching, hand } = this.#table;
    const { verdict } = await this.#hintFor(session.game, signal);
    return () => {
      this.#judged(verdict);
      if (session.game.history.length > 0) this.#helped(session.hidesCards);
      if (verdict === "unwinnable") {
        hand.suggest(undefined);
        panel.say(message("coach.lost"), coaching.remedies, { peeks: session.hidesCards });
      } else if (verdict === "inconclusive") panel.speak(message("coach.undecided"));
    };
  }

  /** @type {Question} */
  async review(signal) {
    const { session, coaching } = this.#table;
    /** @type {(judged: number, all: number) => unknown} */
    const onProgress = (judged, all) => signal.aborted || coaching.wait(message("review.progress", { number: Math.min(judged + 1, all), all }), judged > 0);
    const review = await this.#coach.review(session.game, { fair: true, signal, onProgress });
    return () => {
      this.#reviewed(review.verdict);
      showReview(this.#table, review, (count) => this.#goBack(count, count <= (review.last_winnable ?? -1)));
    };
  }

  /** @type {Question} */
  async rewind(signal) {
    const { session, panel } = this.#table;
    const review = await this.#coach.review(session.game, { signal });
    return () => {
      this.#reviewed(review.verdict);
      if (review.last_winnable === null) panel.say(withoutWin(review));
      else if (review.losing_move) this.#goBack(review.last_winnable, true);
      else panel.say(message("coach.no_need"));
    };
  }

  /** @param {number} count @param {boolean} winnable */
  #goBack(count, winnable) {
    const { session } = this.#table;
    const taken = session.game.history.length - count;
    session.goTo(count);
    this.#table.changed(message(winnable ? "coach.rewound" : "coach.taken_back", { count: taken }));
  }

  /** @param {Game} game */
  #isLost(game) {
    return this.#lost !== undefined && continues(game, this.#lost);
  }

  /** @type {(game: Game, signal: AbortSignal) => Promise<Hint>} */
  async #hintFor(game, signal) {
    return this.#isLost(game) ? { verdict: "unwinnable", move: null } : this.#coach.hint(game, { signal });
  }

  /** @param {Verdict} verdict of the game as it stands */
  #judged(verdict) {
    const { session, coaching } = this.#table;
    if (verdict === "unwinnable" && !this.#isLost(session.game)) this.#lost = session.game;
    coaching.showLight(this.#isLost(session.game) ? "unwinnable" : verdict);
  }

  /** @param {Verdict} verdict */
  #reviewed(verdict) {
    const { session } = this.#table;
    if (session.game.won) return;
    this.#judged(verdict);
    this.#helped(session.hidCards);
  }

  /** @param {boolean} [peeked] @param {boolean} [counts] whether it may have added a hint */
  #helped(peeked = false, counts = false) {
    if (this.#table.session.noteHelp(peeked) || counts) this.#table.emit("change");
  }
}
