// What a page's script says. The service writes the messages of one language into the page.
import { format } from "../../src/engine/format.js";

/** @import { Catalogue, Message } from "../../src/fairdeal.js" */

export const language = document.documentElement.lang;

/** @type {Catalogue} */
const catalogue = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");

/** @type {(code: string, args?: Message["args"]) => string} */
export const words = (code, args = {}) => format({ code, args }, [catalogue], language);

/** @param {string} code */
export const hasWords = (code) => code in catalogue;

/** @type {(items: unknown[]) => string} joins those that are set, as in "easy, 3 passes" */
export const listed = (items) => items.filter(Boolean).join(words("choice.separator"));

/** @param {number} number */
export const grouped = (number) => number.toLocaleString(language);

/** @type {(date: string, parts?: Intl.DateTimeFormatOptions) => string} as in 10 October 2026 */
export const dateInWords = (date, parts) =>
  new Date(date).toLocaleDateString(language === "en" ? "en-GB" : language, { day: "numeric", month: "long", year: "numeric", timeZone: "UTC", ...parts });
