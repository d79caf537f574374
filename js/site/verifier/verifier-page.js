// The verifier page: it runs the checks on the deal that the address names, and reports them.
import { openPage } from "../common/page.js";
import { checkRoots, rememberRoots } from "./checks-roots.js";
import { checkPath, checkSequence, findCut, findSealed } from "./checks-sealed.js";
import { checkCandidate, checkDaily, checkLayout, checkProof, checkShuffle, openingOf } from "./checks.js";
import { reached } from "../common/clock.js";
import { make, part, sentence, tableRow } from "../common/elements.js";
import { getJSON } from "../common/download.js";
import { parseCode, shuffle } from "../../src/fairdeal.js";
import { showPlayer } from "./player.js";
import "./form.js";

/** @import { Deal, Library, Result } from "./checks.js" */

/** @typedef {Pick<Deal, "game" | "rules" | "variant" | "seed" | "date" | "query" | "choice" | "today">} Asked */

const STATES = { passed: "Passed", failed: "Failed", unanswered: "Could not check", withheld: "Withheld", later: "For later", skipped: "Not checked" };

/** @type {Result[]} */
const results = [];

/** @type {(item: HTMLElement, found: Result) => void} */
function showResult(item, { state, title, detail }) {
  item.replaceChildren(make("strong", state, `${STATES[state]}: ${title}`), make("p", "", detail));
}

/**
 * Runs a check, and lists its result in the order of the calls.
 * @param {string} subject what is checked, as in "The shuffle"
 * @param {() => Result | Promise<Result>} check
 */
async function run(subject, check) {
  const item = part("checks").appendChild(make("li", "quiet", `${subject}…`));
  /** @type {Result} */
  let found;
  try {
    found = await check();
  } catch (error) {
    // The engine refuses a wrong answer with a plain Error. Any other kind is a lost answer, or a fault of this page.
    found = { state: Object.getPrototypeOf(error) === Error.prototype ? "failed" : "unanswered", title: subject, detail: sentence(error) };
  }
  item.className = "";
  showResult(item, found);
  results.push(found);
  if (found.until) {
    reached(found.until).then(() => {
      showResult(item, { state: "skipped", title: "The winning line is out", detail: "The day is over. Check again to see it played." });
      part("again").hidden = false;
    });
  }
  return found;
}

/** @param {Asked} asked */
async function askService(asked) {
  const { game, rules, variant, seed, date, query, today } = asked;
  /** @type {[any, {games: {game: string, variant: string, libraries: Library[]}[]}]} */
  const [answer, { games }] = await Promise.all([
    getJSON(date ? `/v1/daily/${game}/${variant}/${date}${query}` : `/v1/deals/${game}/${variant}/${seed}${query}`),
    getJSON("/v1/games"),
  ]);
  // The earlier that a root is seen, the more it is worth, so those of every game are kept.
  const known = games.map((listed) => ({ ...listed, roots: rememberRoots(listed, today) }));
  const { libraries = [], roots = {} } = known.find((listed) => listed.game === game && listed.variant === variant) ?? {};
  // What was asked for is checked, whatever the answer says that it is.
  /** @type {Deal} */
  const served = {
    ...asked,
    seed: parseCode(seed || answer.seed),
    corpus: answer.corpus,
    proven: Boolean(date) || answer.winnable === "proven",
    layout: answer.layout,
    libraries: libraries.map((library) => ({ ...library, game, rules, variant })),
  };
  return { served, roots, sealed: await findSealed(served) };
}

/** @type {(found: Awaited<ReturnType<typeof askService>>, today: string) => Promise<string[]>} returns the line's moves */
async function runChecks({ served, roots, sealed }, today) {
  const runs = [];
  const rootResult = checkRoots(roots, served.libraries, sealed?.library, sealed?.date ?? (served.date || today));
  if (sealed) runs.push(run("The seal", () => checkPath(served, sealed)));
  else if (served.date) runs.push(run("The date's deal", () => checkDaily(served)));
  if (rootResult) runs.push(run("The fingerprint", () => rootResult));
  const cut = findCut(served);
  if (cut) runs.push(run("The earlier seal", () => cut));
  if (served.proven) runs.push(run("The sequence of codes", () => (sealed ? checkSequence(sealed.library) : checkCandidate(served))));
  runs.push(run("The shuffle", () => checkShuffle(served)), run("The layout", () => checkLayout(served)), run("The winning line", () => checkProof(served)));
  part("sealed-note").hidden = !sealed;
  return (await Promise.all(runs)).flatMap(({ moves }) => moves ?? []);
}

/** @type {(proven: boolean) => [string, string]} the verdict's class and text. Only a proven deal earns a pass. */
function verdict(proven) {
  const [passed, failed, unanswered] = ["passed", "failed", "unanswered"].map((state) => results.filter((found) => found.state === state).length);
  const all = passed + failed + unanswered;
  if (failed > 0) return ["failed", all > 1 ? `${failed} of ${all} checks failed` : "The check failed"];
  if (unanswered > 0) return ["unanswered", passed > 0 ? `Could not make ${unanswered} of ${all} checks` : "Could not check"];
  return proven ? ["passed", `${passed} checks passed`] : ["skipped", "Not a proven deal"];
}

/** @param {Pick<Deal, "game" | "rules" | "variant" | "seed">} dealt */
function showLedger({ game, rules, variant, seed }) {
  const { deck, swaps } = shuffle(rules ?? game, variant, seed);
  part("recipe").textContent = `printf 'fairdeal/1:${seed}:0' | sha256sum`;
  part("swaps").replaceChildren(
    ...swaps.map(({ index, word, rejected, swap_with }) =>
      tableRow(index, `0x${word.toString(16).padStart(8, "0")}`, rejected.join(", ") || "none", swap_with, deck[index]),
    ),
  );
  part("ledger").hidden = false;
}

/** @param {Asked} asked */
async function verify(asked) {
  part("verdict").textContent = "Checking…";
  const found = await askService(asked).catch(async (error) => void (await run("The deal", () => Promise.reject(error))));
  const moves = found ? await runChecks(found, asked.today) : [];
  [part("verdict").className, part("verdict").textContent] = verdict(Boolean(found?.served.proven));
  if (results.some(({ state }) => state === "unanswered")) part("again").hidden = false;
  // A code's cards need no service.
  const dealt = found?.served ?? asked;
  if (dealt.seed) {
    part("dealt").textContent = dealt.seed;
    showLedger(dealt);
    showPlayer(openingOf(dealt), moves);
  }
}

openPage();
const panel = document.getElementById("results");
if (panel) {
  history.replaceState(null, "", panel.dataset.address);
  // On a small screen the form fills the first view. A reload or Back keeps its own place.
  const isFresh = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])?.type === "navigate";
  if (isFresh && part("verdict").getBoundingClientRect().bottom > 0.75 * innerHeight) part("answer").scrollIntoView();
  part("again").addEventListener("click", () => location.reload());
  verify(JSON.parse(panel.dataset.asked ?? ""));
}
