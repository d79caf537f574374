// How a win is stored: as a sentence of fixed forms, whatever the page's language. These are a format, and never change.
import { format } from "../../src/engine/format.js";
import { grouped, words } from "../common/words.js";

/** @import { Message } from "../../src/fairdeal.js" */

const FORMS = {
  "won.cards": "Won in {count} moves and {time}",
  "won.vegas": "Won in {count} moves and {time}, for ${score} in Vegas",
  "won.solved": "Solved",
  "won.solved_in": "Solved in {time}",
  "won.cleared": "Cleared",
  "won.cleared_in": "Cleared in {time}",
  "won.cleared_after": { one: "Cleared after {count} mine went off", other: "Cleared after {count} mines went off" },
  "won.cleared_in_after": { one: "Cleared in {time} after {count} mine went off", other: "Cleared in {time} after {count} mines went off" },
  "won.tile": "Made 2048 in {count} moves",
};

/** @type {(code: keyof typeof FORMS, args: Message["args"]) => string} */
export const winText = (code, args) => format({ code, args }, [FORMS], "en");

/** @type {(text: string) => {code: string, args: Record<string, string>} | undefined} */
export function readWin(text) {
  for (const [code, forms] of Object.entries(FORMS)) {
    for (const form of typeof forms === "string" ? [forms] : Object.values(forms)) {
      const found = text.match(`^${form.replace("$", "\\$").replace(/\{(\w+)\}/g, "(?<$1>[\\d:,-]+)")}$`);
      if (found) return { code, args: { ...found.groups } };
    }
  }
  return undefined;
}

/** @param {string} text as it is stored. One of an unknown form is shown as it is. */
export function winInWords(text) {
  const win = readWin(String(text));
  return win ? words(win.code, { ...win.args, count: grouped(Number(win.args.count?.replaceAll(",", ""))) }) : text;
}
