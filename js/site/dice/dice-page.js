// The dice page. It makes no request: its settings live in the address's fragment, which browsers do not send.
import { openPage } from "../common/page.js";
import { readSettings, writeSettings } from "./address.js";
import { selfTest } from "./self-test.js";
import { isDrawn, likelyPhrases } from "./spelling.js";
import { byId, disable, isDisabled, link, make, part, sentence, tableRow } from "../common/elements.js";
import { grouped } from "../common/words.js";
import { MAX_ROLL, diceLedger, parsePhrase } from "../../src/fairdeal.js";

/** @import { Settings } from "./address.js" */

const PAGE = 100;
const MAX_PHRASE = 200;
const phraseInput = byId("phrase", HTMLInputElement);
const fromInput = byId("from", HTMLInputElement);
const unseededInput = byId("unseeded", HTMLInputElement);
const sampleInput = byId("sample", HTMLSelectElement);
const wordList = new Set(part("not-drawn").dataset.words?.split(" "));

/** @param {number} face */
const die = (face) => make("span", "die", face);

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {import("../../src/fairdeal.js").Balance} balance */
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

/** @param {Settings} settings */
function showRolls({ phrase, from: first, count: sample, unseeded_opening }) {
  const [from, unseededOpening] = [Number(first), unseeded_opening === "true"];
  if (!["true", "false"].includes(unseeded_opening) || sampleInput.value !== sample) throw new Error("this link is damaged: check each setting here");
  const ledger = diceLedger(phrase, { from, count: Math.min(Number(sample), MAX_ROLL + 1 - from), unseededOpening });
  part("hashed").textContent = ledger.phrase;
  part("seed").textContent = String(ledger.seed32);
  part("seed-hex").textContent = ledger.seed_hex;
  // A page is a hundred of the game's rolls, whether or not the phrase gave the first.
  const rows = ledger.rolls
    .filter(({ game_roll }) => game_roll < from + PAGE)
    .map(({ game_roll, seeded_roll, dice, raw, moves }) =>
      tableRow(game_roll, seeded_roll, make("span", moves === 4 ? "double" : "", ...dice.map(die)), moves, raw.join(", ")),
    );
  if (unseededOpening && from === 1) {
    const opening = Object.assign(make("td", "quiet", "Not from the phrase"), { colSpan: 4 });
    rows.unshift(make("tr", "", make("td", "", 1), opening));
  }
  part("rolls").replaceChildren(...rows);
  showBalance(ledger.balance);
}

/** @param {Settings} settings */
function showLikelyPhrases(settings) {
  const likely = settings.phrase.length > MAX_PHRASE ? [] : likelyPhrases(settings.phrase, wordList);
  const links = likely.flatMap((phrase) => [" or ", link(`#${writeSettings({ ...settings, phrase })}`, phrase)]).slice(1);
  part("likely").replaceChildren(...(links.length > 0 ? ["Did you mean ", ...links, "?"] : []));
}

/** @param {Settings} settings */
function show(settings) {
  const isEmpty = settings.phrase.trim() === "";
  let [refusal, drawn] = ["", false];
  try {
    drawn = isDrawn(parsePhrase(settings.phrase), wordList);
    showRolls(settings);
  } catch (error) {
    refusal = sentence(error);
  }
  part("refusal").textContent = isEmpty ? "" : refusal;
  part("results").hidden = refusal !== "";
  part("not-drawn").hidden = isEmpty || drawn;
  if (!drawn) showLikelyPhrases(settings);
  part("link").textContent = new URL(`#${writeSettings(settings)}`, location.href).href;
  disable(part("earlier"), Number(settings.from) <= 1);
  disable(part("later"), Number(settings.from) + PAGE > MAX_ROLL);
}

/** The address is the one record of the settings: what a browser puts back in the controls is overruled. */
function followAddress() {
  const settings = readSettings(location.hash.slice(1));
  [phraseInput.value, fromInput.value, sampleInput.value] = [settings.phrase, settings.from, settings.count];
  unseededInput.checked = settings.unseeded_opening === "true";
  show(settings);
  part("roll-list").scrollTop = 0;
}

function followControls() {
  const linked = phraseInput.value.match(/\/fairness\/dice\/?#(\S+)/)?.[1];
  if (linked) {
    history.replaceState(null, "", `#${linked}`);
    return followAddress();
  }
  sampleInput.value ||= String(PAGE); // a damaged link leaves it with no choice
  const settings = { phrase: phraseInput.value, unseeded_opening: String(unseededInput.checked), from: fromInput.value || "1", count: sampleInput.value };
  show(settings);
  history.replaceState(null, "", `#${writeSettings(settings)}`);
}

function goToRoll() {
  followControls();
  part("roll-list").scrollTop = 0;
  part("rolls").firstElementChild?.scrollIntoView({ block: "nearest" });
}

/** @param {number} pages */
function turn(pages) {
  fromInput.value = String(Math.max(Number(fromInput.value || 1) + pages * PAGE, 1));
  goToRoll();
}

for (const input of [phraseInput, unseededInput, sampleInput]) input.addEventListener("input", followControls);
fromInput.addEventListener("input", goToRoll);
part("earlier").addEventListener("click", () => isDisabled(part("earlier")) || turn(-1));
part("later").addEventListener("click", () => isDisabled(part("later")) || turn(1));
addEventListener("hashchange", followAddress);
addEventListener("pageshow", ({ persisted }) => persisted && followAddress());
openPage();
followAddress();
selfTest();
