// Holds the engine, as this browser runs it, against the published dice vectors.
import { part } from "../common/elements.js";
import { diceLedger, mt19937, parsePhrase } from "../../src/fairdeal.js";

/**
 * @typedef {object} Vectors
 * @property {{phrase: string, seed: number, rolls: {seeded_roll: number, raw: number[], dice: number[]}[]}[]} phrases
 * @property {{typed: string, phrase: string}[]} forgiven
 * @property {{seed: number, position: number, output: number}[]} mt19937
 */

export function selfTest() {
  const report = part("self-test");
  /** @type {Vectors} */
  const vectors = JSON.parse(report.dataset.vectors ?? "");
  const results = [
    ...vectors.forgiven.map(({ typed, phrase }) => parsePhrase(typed) === phrase),
    ...vectors.mt19937.map(({ seed, position, output }) => Array.from({ length: position }, mt19937(seed)).at(-1) === output),
    ...vectors.phrases.flatMap(({ phrase, seed, rolls }) =>
      rolls.map(({ seeded_roll, raw, dice }) => {
        const { seed32, rolls: [roll] } = diceLedger(phrase, { from: seeded_roll, count: 1 });
        return String([seed32, roll.raw, roll.dice]) === String([seed, raw, dice]);
      }),
    ),
  ];
  const wrong = results.filter((passed) => !passed).length;
  report.className = wrong === 0 ? "passed" : "failed";
  report.textContent =
    wrong === 0
      ? `This page passed all ${results.length} reference vectors in your browser.`
      : `This page failed ${wrong} of ${results.length} reference vectors: do not trust its rolls.`;
}
