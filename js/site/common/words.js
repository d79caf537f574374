// What the games' pages say, from the catalogue of messages.
import house from "../../src/built/locales/en/house.js";
import site from "../../src/built/locales/en/site.js";
import { format } from "../../src/engine/format.js";

const LANGUAGE = "en";

/** @type {(code: string, args?: Record<string, string | number>) => string} */
export const words = (code, args = {}) => format({ code, args }, [site, house], LANGUAGE);

/** @param {string} code */
export const hasWords = (code) => code in site || code in house;

/** @type {(date: string, parts?: Intl.DateTimeFormatOptions) => string} as in 10 October 2026 */
export const dateInWords = (date, parts) => new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric", timeZone: "UTC", ...parts });
