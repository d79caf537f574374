// Puts one question at a time to a tutor, which it loads with its coach at the first.
import { loadCoach } from "./load-coach.js";
import { message } from "./words.js";

/** @import { Message } from "../fairdeal.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Tutor } from "./tutor/tutor.js" */

export class Questions {
  #table;
  /** @type {{tutor: Promise<Tutor>, loading: AbortController} | undefined} */
  #source;
  #current = new AbortController();
  /** @type {Tutor | undefined} */
  tutor;

  /** @param {Controller} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Asks, in place of any question that is still open.
   * @param {(tutor: Tutor, signal: AbortSignal) => Promise<() => void>} question resolves to what shows its answer
   * @param {(what: Message) => void} failed told what went wrong
   */
  async ask(question, failed) {
    this.withdraw();
    const { signal } = (this.#current = new AbortController());
    const source = (this.#source ??= this.#load());
    let show;
    try {
      const tutor = await source.tutor;
      if (source === this.#source) this.tutor = tutor;
      show = await question(tutor, signal);
    } catch (error) {
      if (signal.aborted) return;
      console.warn("fairdeal-table:", error);
      const what = message(this.tutor ? "coach.stopped" : "coach.not_loaded");
      this.close();
      return failed(what);
    }
    if (!signal.aborted) show();
  }

  #load() {
    const loading = new AbortController();
    const tutor = loadCoach(loading.signal).then(({ coach, Tutor }) => {
      this.#table.words.addEnglish(Tutor.english);
      return new Tutor(this.#table, coach);
    });
    const source = { tutor, loading };
    // A load may fail when nobody is waiting for it any more, and must not fail the next question.
    tutor.catch(() => source === this.#source && (this.#source = undefined));
    return source;
  }

  /** Drops the open question. A download goes on, for the next. */
  withdraw() {
    this.#current.abort();
  }

  /** Drops the question, and the download or the coach. The next question loads another. */
  close() {
    this.#source?.loading.abort();
    this.#source?.tutor.then((tutor) => tutor.close(), () => {});
    this.#source = this.tutor = undefined;
    this.withdraw();
  }
}
