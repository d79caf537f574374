// Asks the tutor on the player's behalf, and sees to the waiting, the cancelling and the failures.
import { Questions } from "./questions.js";
import { message } from "./words.js";

/** @import { Message } from "../fairdeal.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Action } from "./panel.js" */

/** The light waits this long after a move, since a search that is overtaken costs a new worker. */
const LIGHT_MILLISECONDS = 250;

const WAITING = { hint: "coach.thinking", peek: "coach.searching", review: "coach.reviewing", rewind: "coach.reviewing" };

export class Coaching {
  #table;
  #questions;
  /** Whether the light has yet to show the game as it stands. */
  #lightIsOwed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lightTimer;

  /** @param {Controller} table */
  constructor(table) {
    this.#table = table;
    this.#questions = new Questions(table);
  }

  /** It is there once the coach has been loaded. */
  get tutor() {
    return this.#questions.tutor;
  }

  /** @returns {Action[]} what a player can do about a game that may be lost */
  get remedies() {
    const { options, session } = this.#table;
    if (!options.coach || session.game.history.length === 0) return [];
    return [[message("coach.rewind"), () => this.ask("rewind"), session.hidCards], [message("button.review"), () => this.ask("review"), session.hidCards]];
  }

  /** Drops any question about the game as it stood. */
  reset() {
    clearTimeout(this.#lightTimer);
    this.#questions.withdraw();
  }

  close() {
    this.reset();
    this.#questions.close();
  }

  /** Sets the light for the game as it stands. @param {boolean} lit */
  watch(lit) {
    clearTimeout(this.#lightTimer);
    this.#lightIsOwed = lit;
    this.#table.panel.light(lit ? "thinking" : "", lit && this.#table.session.hidesCards);
    const failed = (/** @type {Message} */ what) => this.#failed(what, () => this.#table.refresh());
    if (lit) this.#lightTimer = setTimeout(() => this.#questions.ask((tutor, signal) => tutor.light(signal), failed), LIGHT_MILLISECONDS);
  }

  /** @param {string} state */
  showLight(state) {
    const { panel, options, session } = this.#table;
    this.#lightIsOwed = false;
    if (options.light) panel.light(state, session.hidesCards);
  }

  /** @param {keyof typeof WAITING} question */
  ask(question) {
    this.reset();
    if (!this.tutor) this.wait(message("coach.loading"));
    this.#questions.ask(async (tutor, signal) => {
      if (!signal.aborted) this.wait(message(WAITING[question]));
      const show = await tutor[question](signal);
      return () => {
        show();
        if (this.#lightIsOwed) this.watch(true);
      };
    }, (what) => this.#failed(what, () => this.ask(question)));
  }

  /** @param {Message} text @param {boolean} [quiet] for progress, which a screen reader need not read out */
  wait(text, quiet) {
    const cancel = () => {
      if (!this.tutor) this.#questions.close(); // a download that hangs must not hold up the next try
      this.#table.refresh();
    };
    this.#table.panel.say(text, [[message("coach.cancel"), cancel]], { quiet });
  }

  /** @param {Message} what @param {() => void} again */
  #failed(what, again) {
    this.showLight("unknown");
    this.#table.panel.say(what, [[message("coach.again"), again]]);
  }
}
