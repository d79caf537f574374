// Words a message from a catalogue, in the format that docs/messages.md states.

/** @import { Argument, Catalogue, Message } from "./types.js" */

/** @type {Map<string, Intl.PluralRules>} */
const plurals = new Map();

/** @type {(message: Message, catalogues: Catalogue[], language: string) => string} the first catalogue that has a code words it */
export function format({ code, args }, catalogues, language) {
  let entry = catalogues.find((catalogue) => Object.hasOwn(catalogue, code))?.[code] ?? code;
  if (typeof entry !== "string") {
    if (!plurals.has(language)) plurals.set(language, new Intl.PluralRules(language));
    entry = entry[plurals.get(language)?.select(Number(args.count)) ?? "other"] ?? entry.other;
  }
  /** @type {(value: Argument | Argument[], kind: string) => string} */
  function worded(value, kind) {
    if (Array.isArray(value)) {
      // The English catalogue is British, and has no comma before "and".
      const list = new Intl.ListFormat(language === "en" ? "en-GB" : language, { type: kind === "or" ? "disjunction" : "conjunction" });
      return list.format(value.map((item) => worded(item, kind === "or" ? "" : kind)));
    }
    if (typeof value === "object") return format(value, catalogues, language);
    const text = String(value);
    if (!kind) return text;
    return format(kind === "card" ? { code: kind, args: { rank: text[0], suit: text[1] } } : { code: `${kind}.${text}`, args: {} }, catalogues, language);
  }
  return entry.replace(/\{(\w+):?(\w*)\}/g, (_, name, kind) => worded(args[name], kind));
}

/** @param {string} text begins a sentence, unless it begins with a name such as max_passes */
export const capital = (text) => (/^\w*_/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));
