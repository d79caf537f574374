// The engine's messages in English: refusals, descriptions of moves, and rules.
import moves from "../built/locales/en/moves.js";
import rules from "../built/locales/en/rules.js";
import { checkObject, checkText } from "./check.js";
import { format } from "./format.js";

/** @import { Catalogue, Message } from "./types.js" */

/**
 * Words a message, from a catalogue of your own if that has its code, and otherwise in English.
 * @param {Message} message
 * @param {Catalogue} [catalogue]
 * @param {string} [language] whose plural forms the catalogue has
 */
export function formatMessage(message, catalogue = {}, language = "en") {
  checkText("message.code", message?.code);
  checkObject("message.args", message.args);
  checkObject("catalogue", catalogue);
  return format(message, [catalogue, moves, rules], Object.hasOwn(catalogue, message.code) ? language : "en");
}
