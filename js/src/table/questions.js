// Puts one question at a time to a coach, which it loads at the first.
import { loadCoach } from "./load-coach.js";
import { message } from "./words.js";

/** @import { Coach } from "../coach/browser.js" */
/** @import { Message } from "../fairdeal.js" */

export class Questions {
  /** @type {{coach: Promise<Coach>, loading: AbortController} | undefined} */
  #source;
  #current = new AbortController();
  loaded = false;

  /**
   * Asks, in place of any question that is still open.
   * @template T
   * @param {(coach: Coach, options: {signal: AbortSignal}) => Promise<T>} question
   * @param {(answer: T) => void} answered
   * @param {(what: Message) => void} failed told what went wrong
   */
  async ask(question, answered, failed) {
    this.withdraw();
    const { signal } = (this.#current = new AbortController());
    const source = (this.#source ??= this.#load());
    let answer;
    try {
      const coach = await source.coach;
      this.loaded = source === this.#source;
      answer = await question(coach, { signal });
    } catch (error) {
      if (signal.aborted) return;
      console.warn("fairdeal-table:", error);
      const what = message(this.loaded ? "coach.stopped" : "coach.not_loaded");
      this.close();
      return failed(what);
    }
    if (!signal.aborted) answered(answer);
  }

  #load() {
    const loading = new AbortController();
    const source = { coach: loadCoach(loading.signal), loading };
    // A load may fail when nobody is waiting for it any more, and must not fail the next question.
    source.coach.catch(() => source === this.#source && (this.#source = undefined));
    return source;
  }

  /** Drops the open question. A download goes on, for the next. */
  withdraw() {
    this.#current.abort();
  }

  /** Drops the question, and the download or the coach. The next question loads another. */
  close() {
    this.#source?.loading.abort();
    this.#source?.coach.then((coach) => coach.close(), () => {});
    this.#source = undefined;
    this.loaded = false;
    this.withdraw();
  }
}
