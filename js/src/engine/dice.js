// Backgammon dice from a phrase.
import { check, checkObject, checkText, checkWhole, insist, named } from "./check.js";
import { below } from "./codes.js";
import { MAX_WORD, SEPARATORS, hex, range, utf8 } from "./common.js";

export const MAX_ROLL = 1_000_000;

/** @type {(typed: string) => string} the phrase as it is hashed */
export function parsePhrase(typed) {
  checkText("phrase", typed);
  insist([...typed].length <= 200, "the phrase is too long: give at most 200 characters");
  const phrase = typed.replace(SEPARATORS, "-").replace(/^-|-$/g, "");
  const stray = phrase.match(/[^!-~]/u);
  if (stray) insist(false, `the phrase has the character ${named(stray[0])}: use only printable ASCII`);
  insist(phrase, "the phrase is empty: give its words, as in apple-river-sunset");
  return phrase.toLowerCase();
}

/** @type {(phrase: string) => number} */
export function djb2(phrase) {
  checkText("phrase", phrase);
  return utf8.encode(phrase).reduce((hash, byte) => (hash * 33 + byte) >>> 0, 5381);
}

/** @type {(seed: number) => () => number} a function that gives the generator's next output */
export function mt19937(seed) {
  checkWhole("seed", seed, 0, MAX_WORD);
  const state = new Uint32Array(624);
  state[0] = seed;
  for (let i = 1; i < 624; i++) state[i] = Math.imul(1812433253, state[i - 1] ^ (state[i - 1] >>> 30)) + i;
  let at = 0;
  return () => {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % 624] & 0x7fffffff);
    let y = (state[at] = state[(at + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0));
    at = (at + 1) % 624;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return (y ^ (y >>> 18)) >>> 0;
  };
}

/** @type {(x: number) => number} the chance of a chi-squared value of x or more, at five degrees of freedom */
function chiSquaredTail(x) {
  let [term, sum] = [1 / 2.5, 0];
  for (let n = 3.5; term > sum * 1e-16 && x < 1000; n++) [sum, term] = [sum + term, (term * x) / 2 / n];
  return x < 1000 ? Math.max(1 - (sum * (x / 2) ** 2.5 * Math.exp(-x / 2)) / (0.75 * Math.sqrt(Math.PI)), 0) : 0;
}

/**
 * @param {{dice: number[]}[]} rolls
 * @param {number} rejected
 * @returns {import("./types.js").Balance}
 */
function balanceOf(rolls, rejected) {
  const dice = rolls.flatMap((roll) => roll.dice);
  const faces = range(6).map((i) => dice.filter((face) => face === i + 1).length);
  const expected = dice.length / 6;
  return {
    dice_counted: dice.length,
    faces,
    doubles_share: rolls.filter(({ dice: [a, b] }) => a === b).length / rolls.length,
    largest_deviation: Math.max(...faces.map((count) => Math.abs(count - expected))) / dice.length,
    rejected,
    p_value: chiSquaredTail(faces.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)),
  };
}

/**
 * Lists a phrase's rolls from a game roll, as the API does.
 * @param {string} typed
 * @param {{from?: number, count?: number, unseededOpening?: boolean}} [options]
 */
export function diceLedger(typed, options = {}) {
  checkObject("options", options);
  insist(!("unseeded_opening" in options), "options has no unseeded_opening, which is the API's name: use unseededOpening");
  const { from = 1, count = 100, unseededOpening = false } = options;
  insist(Number.isInteger(from) && from >= 1 && from <= MAX_ROLL, "give a roll from 1 to 1,000,000 to start from");
  const fits = Number.isInteger(count) && count >= 1 && count <= 10_000 && from + count - 1 <= MAX_ROLL;
  insist(fits, "ask for 1 to 10,000 rolls, up to roll 1,000,000, as the count");
  check([0, 1].includes(Number(unseededOpening)), "unseededOpening", "true or false", unseededOpening);
  const phrase = parsePhrase(typed);
  const seed32 = djb2(phrase);
  const [next, offset] = [mt19937(seed32), Number(unseededOpening)];
  const rolls = [];
  let rejected = 0;
  for (let seeded = 1; rolls.length < count; seeded++) {
    const [a, b] = [below(next, 6), below(next, 6)];
    if (seeded + offset < from) continue;
    rejected += a.rejected.length + b.rejected.length;
    const moves = a.value === b.value ? 4 : 2;
    rolls.push({ game_roll: seeded + offset, seeded_roll: seeded, dice: [a.value + 1, b.value + 1], raw: [a.word, b.word], moves });
  }
  return { phrase, seed32, seed_hex: hex(seed32), rolls, balance: balanceOf(rolls, rejected) };
}
