// All that the table says comes from the catalogue of messages, by way of this file.
import catalogue from "../built/locales/en/table.js";
import { capital } from "../engine/format.js";
import { formatMessage } from "../fairdeal.js";

/** @import { Message } from "../fairdeal.js" */

const LANGUAGE = "en";

/** @type {(code: string, args?: Message["args"]) => string} */
export const words = (code, args = {}) => formatMessage({ code, args }, catalogue, LANGUAGE);

/** @type {typeof words} for a wording that may begin with an argument */
export const sentence = (code, args) => capital(words(code, args));

/** @param {string} text a reason, which has neither a capital nor a full stop */
export const asSentence = (text) => sentence("table.sentence", { text });

/** @type {(items: string[], type: Intl.ListFormatType) => string} */
export const listOf = (items, type) => new Intl.ListFormat(LANGUAGE, { type }).format(items);

/** @param {string} card as in "the 7 of hearts" */
export const nameOf = ([rank, suit]) => words("card", { rank, suit });

/** @param {number} amount */
export const dollars = (amount) => amount.toLocaleString(LANGUAGE, { style: "currency", currency: "USD", maximumFractionDigits: 0 }).replace("-", "−");
