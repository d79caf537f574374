// The verifier page: its form, and the list of checks on the deal that the URL names.
import { checkCandidate, checkDaily, checkLayout, checkProof, checkShuffle, getJSON } from "./checks.js";
import { byId, make, part, sentence, tableRow } from "./dom.js";
import { Game, deal, parseCode, shuffle } from "./fairdeal.js";
import { showPlayer } from "./player.js";

/** @typedef {import("./checks.js").Result} Result */

const form = byId("form", HTMLFormElement);
const [seedInput, dateInput] = form.querySelectorAll("input");

seedInput.addEventListener("input", () => (dateInput.value = ""));
dateInput.addEventListener("input", () => (seedInput.value = ""));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  try {
    if (!seedInput.value && !dateInput.value) throw new Error("give a code, or choose a date");
    const [game, variant] = String(new FormData(form).get("variant")).split("/");
    const which = dateInput.value ? ["date", dateInput.value] : ["seed", parseCode(seedInput.value)];
    location.search = String(new URLSearchParams([["game", game], ["variant", variant], which]));
  } catch (error) {
    part("refusal").textContent = sentence(error);
  }
});

const STATES = { passed: "Passed", failed: "Failed", withheld: "Withheld", skipped: "Not checked" };

/**
 * Runs a check and lists its result. One that cannot be made has not passed.
 * @param {() => Result | Promise<Result>} check
 */
async function run(check) {
  /** @type {Result} */
  let found;
  try {
    found = await check();
  } catch (error) {
    found = { state: "failed", title: "A check could not be made", detail: `${sentence(error)} Reload to try again.` };
  }
  const heading = make("strong", found.state, `${STATES[found.state]}: ${found.title}`);
  part("checks").append(make("li", "", heading, make("p", "", found.detail)));
}

/** @type {(game: string, variant: string, seed: string) => void} */
function showLedger(game, variant, seed) {
  const { deck, swaps } = shuffle(game, variant, seed);
  part("recipe").textContent = `printf 'fairdeal/1:${seed}:0' | sha256sum`;
  part("swaps").replaceChildren(
    ...swaps.map(({ index, word, rejected, swap_with }) =>
      tableRow(index, `0x${word.toString(16).padStart(8, "0")}`, rejected.join(", ") || "none", swap_with, deck[index]),
    ),
  );
  part("ledger").hidden = false;
}

/** @param {DOMStringMap} asked */
async function verify({ game = "", variant = "", seed = "", date = "", withheldUntil = "" }) {
  // What was asked for is checked, whatever the answer says that it is.
  const answer = await getJSON(date ? `/v1/daily/${game}/${variant}/${date}` : `/v1/deals/${game}/${variant}/${seed}`);
  /** @type {import("./checks.js").Deal} */
  const served = { ...answer, game, variant, seed: parseCode(seed || answer.seed), winnable: date ? "proven" : answer.winnable };
  /** @type {string[]} */
  let moves = [];
  if (date) await run(() => checkDaily(served, date));
  if (served.winnable === "proven") await run(() => checkCandidate(served));
  await run(() => checkShuffle(served));
  await run(() => checkLayout(served));
  await run(async () => {
    const proof = await checkProof(served, withheldUntil);
    moves = proof.moves ?? [];
    return proof;
  });
  showLedger(game, variant, served.seed);
  showPlayer(new Game(game, variant, deal(game, variant, served.seed)), moves);
}

const results = document.getElementById("results");
if (results) {
  await verify(results.dataset).catch((error) => run(() => Promise.reject(error)));
  const [passed, failed] = [".passed", ".failed"].map((state) => part("checks").querySelectorAll(state).length);
  part("verdict").className = failed > 0 ? "failed" : "passed";
  part("verdict").textContent = failed > 0 ? `${failed} of ${passed + failed} checks failed` : `${passed} checks passed`;
}
