// The dice page. It makes no request: the phrase lives in the URL's fragment, which browsers do not send.
import { byId, grouped, make, part, sentence, tableRow } from "./dom.js";
import { MAX_ROLL, diceLedger, mt19937, parsePhrase } from "./fairdeal.js";

const PAGE = 100;
const phraseInput = byId("phrase", HTMLInputElement);
const fromInput = byId("from", HTMLInputElement);
const unseededInput = byId("unseeded", HTMLInputElement);
const sampleInput = byId("sample", HTMLSelectElement);

/** @param {number} face */
const die = (face) => make("span", "die", face);

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {import("./fairdeal.js").Balance} balance */
function showBalance(balance) {
  part("chart").replaceChildren(
    ...balance.faces.map((count, i) => {
      const bar = make("div", "bar");
      bar.style.height = `${Math.min((300 * count) / balance.dice_counted, 100)}%`; // one in six is half way up
      return make("li", "", grouped(count), make("div", "track", bar), die(i + 1));
    }),
  );
  const figures = {
    "Dice counted": grouped(balance.dice_counted),
    Doubles: `${percent(balance.doubles_share)} vs 16.7%`,
    "Largest deviation": `${(100 * balance.largest_deviation).toFixed(1)} points`,
    "Values rejected": grouped(balance.rejected),
  };
  part("figures").replaceChildren(
    ...Object.entries(figures).map(([name, value]) => make("div", "", make("dt", "", name), make("dd", "", value))),
  );
  part("p-value").textContent = `Fair dice fall at least this unevenly in ${percent(balance.p_value)} of samples.`;
}

function show() {
  part("results").hidden = true;
  part("refusal").textContent = "";
  if (phraseInput.value.trim() === "") return;
  try {
    const from = Number(fromInput.value || 1);
    const count = Math.min(Number(sampleInput.value), MAX_ROLL + 1 - from);
    const ledger = diceLedger(phraseInput.value, { from, count, unseededOpening: unseededInput.checked });
    part("hashed").textContent = ledger.phrase;
    part("seed").textContent = String(ledger.seed32);
    part("seed-hex").textContent = ledger.seed_hex;
    part("rolls").replaceChildren(
      ...ledger.rolls.slice(0, PAGE).map(({ game_roll, seeded_roll, dice, raw, moves }) =>
        tableRow(game_roll, seeded_roll, make("span", moves === 4 ? "double" : "", ...dice.map(die)), moves, raw.join(", ")),
      ),
    );
    showBalance(ledger.balance);
    byId("earlier", HTMLButtonElement).disabled = from === 1;
    byId("later", HTMLButtonElement).disabled = from + PAGE > MAX_ROLL;
    part("results").hidden = false;
  } catch (error) {
    part("refusal").textContent = sentence(error);
  }
}

function readFragment() {
  const fragment = location.hash.slice(1);
  try {
    phraseInput.value = decodeURIComponent(fragment);
  } catch {
    phraseInput.value = fragment; // a stray percent sign is part of the phrase
  }
  show();
}

/** @param {number} pages */
function turn(pages) {
  fromInput.value = String(Math.max(Number(fromInput.value) + pages * PAGE, 1));
  show();
}

/**
 * @typedef {object} Vectors
 * @property {{phrase: string, seed: number, rolls: {seeded_roll: number, raw: number[], dice: number[]}[]}[]} phrases
 * @property {{typed: string, phrase: string}[]} forgiven
 * @property {{seed: number, position: number, output: number}[]} mt19937
 */

function selfTest() {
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

phraseInput.addEventListener("input", () => {
  history.replaceState(null, "", `#${encodeURIComponent(phraseInput.value.toWellFormed())}`);
  show();
});
for (const input of [fromInput, unseededInput, sampleInput]) input.addEventListener("input", show);
part("earlier").addEventListener("click", () => turn(-1));
part("later").addEventListener("click", () => turn(1));
addEventListener("hashchange", readFragment);
readFragment();
selfTest();
