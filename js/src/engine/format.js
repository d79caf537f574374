// Words a message from a catalogue, in the format that docs/messages.md states.

/** @import { Catalogue, Message } from "./types.js" */

/** @type {Map<string, Intl.PluralRules>} */
const plurals = new Map();

/** @type {(message: Message, catalogues: Catalogue[], language: string) => string} the first catalogue that has a code words it */
export function format({ code, args }, catalogues, language) {
  let entry = catalogues.find((catalogue) => Object.hasOwn(catalogue, code))?.[code] ?? code;
  if (typeof entry !== "string") {
    if (!plurals.has(language)) plurals.set(language, new Intl.PluralRules(language));
    entry = entry[plurals.get(language)?.select(Number(args.count)) ?? "other"] ?? entry.other;
  }
  return entry.replace(/\{(\w+):?(\w*)\}/g, (_, name, kind) => {
    const value = String(args[name]);
    if (!kind) return value;
    return format(kind === "card" ? { code: kind, args: { rank: value[0], suit: value[1] } } : { code: `${kind}.${value}`, args: {} }, catalogues, language);
  });
}

/** @param {string} text begins a sentence, unless it begins with a name such as max_passes */
export const capital = (text) => (/^\w*_/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));
