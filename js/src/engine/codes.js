// Codes, and the stream of words that each one gives.
import { check, checkText, checkWhole, insist, named } from "./check.js";
import { MAX_WORD, SEPARATORS, utf8 } from "./common.js";
import { sha256 } from "./sha256.js";

const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** @type {(seed: bigint | number) => string} the code of a seed, which must be a bigint from 2^53 on */
export function codeOf(seed) {
  check(typeof seed === "bigint" || Number.isSafeInteger(seed), "seed", "a bigint", seed, "range");
  insist(seed >= 0n && seed < 2n ** 63n, "a seed runs from 0 to 2^63 - 1", "range");
  return [...seed.toString(32).padStart(13, "0")].map((digit) => SYMBOLS[parseInt(digit, 32)]).join("");
}

/** Quotes, brackets, punctuation and emoji at either end. The bound keeps the search of a long text linear. */
const WRAPPING = /^[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]+|[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]{1,40}$/gu;
const LABEL = /^(?:(?:deal|code|seed|board|game)\b[\s\p{P}=]*)+/iu;

/** @type {(text: string) => string | undefined} the one code in a sentence. One of digits alone is passed over, as a time may be one. */
function codeAmongWords(text) {
  const words = text.split(/\s/).flatMap((field) => (field.includes("/") ? [] : field.split(/[^\p{L}\p{N}]/u)));
  const codes = new Set(words.filter((word) => /^[0-7](?!\d{12})[0-9A-TV-Z]{12}$/i.test(word)).map((word) => word.toUpperCase()));
  return codes.size === 1 ? [...codes][0] : undefined;
}

/**
 * Returns a code in canonical form, from text that has it alone, after a label, in a sentence or in a link. The error's
 * `cause` is "symbol", "length" or "range".
 * @param {string} typed
 */
export function parseCode(typed) {
  checkText("code", typed);
  const visible = typed.replace(/[\p{Cf}\p{DI}]/gu, "").replace(WRAPPING, "").replace(LABEL, "");
  const linked = visible.match(/(?:[^/]\/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b/)?.[1];
  const bare = (linked ?? codeAmongWords(visible) ?? visible).replace(SEPARATORS, "");
  const stray = bare.match(/[^0-9A-TV-Za-tv-z]/u);
  if (stray) insist(false, `no code has the symbol ${named(stray[0])}: use the digits and the letters other than U`, "symbol");
  const what = /^\d+$/.test(bare) ? "a plain number is not a code" : `that has ${bare.length} symbols`;
  insist(bare.length === 13, `${what}: a code is 13 symbols of Base32, as in 0049875TJ66MY`, "length");
  const code = bare.toUpperCase().replace(/[IL]/g, "1").replaceAll("O", "0");
  insist(code < "8", "that is out of range: codes run from 0000000000000 to 7ZZZZZZZZZZZZ", "range");
  return code;
}

/** @type {(text: string) => string} the code that a text names */
export function seedOf(text) {
  checkText("text", text);
  const [high, low] = sha256(utf8.encode(text));
  return codeOf(((BigInt(high) << 32n) | BigInt(low)) >> 1n);
}

/** @type {(code: string) => () => number} a function that gives the code's next word */
export function wordStream(code) {
  const prefix = `fairdeal/1:${parseCode(code)}:`;
  /** @type {number[]} */
  const words = [];
  let blocks = 0;
  return () => {
    if (words.length === 0) words.push(...sha256(utf8.encode(prefix + blocks++)));
    return Number(words.shift());
  };
}

/** @type {(next: () => number, n: number) => {value: number, word: number, rejected: number[]}} a value under n, with no bias */
export function below(next, n) {
  check(typeof next === "function", "next", "a function that gives words", next);
  checkWhole("n", n, 1, 2 ** 32);
  for (const rejected = []; ; ) {
    const word = next();
    checkWhole("each word from next", word, 0, MAX_WORD);
    if (word < 2 ** 32 - (2 ** 32 % n)) return { value: word % n, word, rejected };
    rejected.push(word);
  }
}
