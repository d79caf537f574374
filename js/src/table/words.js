// The table's parts say things as messages. They are worded here, in one table's language, when they are shown.
import english from "../built/locales/en/table.js";
import { capital } from "../engine/format.js";
import { formatMessage } from "../fairdeal.js";

/** @import { Catalogue, Message } from "../fairdeal.js" */

/** @typedef {Message | Message[]} Text a sentence, or several */

/** @type {(code: string, args?: Message["args"]) => Message} */
export const message = (code, args = {}) => ({ code, args });

/** @param {Message} reason which has neither a capital nor a full stop */
export const asSentence = (reason) => message("table.sentence", { text: reason });

export class Words {
  language = "en";
  /** @type {Catalogue} */
  #translated = {};
  #english = english;
  #catalogue = english;

  /** @param {string} language @param {Catalogue} translated what it lacks is said in English */
  use(language, translated) {
    [this.language, this.#translated, this.#catalogue] = [language, translated, { ...this.#english, ...translated }];
  }

  /** @param {Catalogue} more which comes with a part that is fetched later */
  addEnglish(more) {
    this.#english = { ...english, ...more };
    this.use(this.language, this.#translated);
  }

  /** @param {Message} message */
  of(message) {
    return formatMessage(message, this.#catalogue, Object.hasOwn(this.#translated, message.code) ? this.language : "en");
  }

  /** @param {Text} text */
  sentences(text) {
    return this.#join("table.sentences", [text].flat().map((each) => capital(this.of(each))));
  }

  /** @param {Message[]} details as in "7 of hearts, pile 3" */
  label(details) {
    return this.#join("table.details", details.map((each) => this.of(each)));
  }

  /** @param {string} code @param {string[]} parts */
  #join(code, [head = "", ...rest]) {
    return rest.reduce((first, next) => this.of(message(code, { first, next })), head);
  }

  /** @param {number} amount */
  dollars(amount) {
    return amount.toLocaleString(this.language, { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol", maximumFractionDigits: 0 }).replace("-", "−");
  }
}
