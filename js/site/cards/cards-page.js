// Makes a card page playable: it deals on the table, keeps the game, and leads on to other deals.
import { offerChallenges } from "./challenge.js";
import { findDeal, wasFound } from "./find-deal.js";
import { offerLooks } from "./looks.js";
import { shownDay } from "../common/days.js";
import { inLanguage } from "../common/language.js";
import { openPage } from "../common/page.js";
import { isKept, keepCoach, worksOffline } from "../offline/keep.js";
import { byId, notify, part } from "../common/elements.js";
import { Game, deal } from "../../src/fairdeal.js";
import { openProgress } from "../progress/outcome.js";
import { winText } from "../progress/wins.js";
import { duration } from "../../src/table/stopwatch.js";
import { FairdealTable } from "../../src/table/table.js";
import { words } from "../common/words.js";

const PATIENCE = 15_000;
/** A pile of more face-up cards than this needs the whole height of a phone. */
const LONG_PILE = 32;

const table = byId("table", FairdealTable);
const setup = JSON.parse(table.dataset.setup ?? "");
const file = setup.rules ?? setup.game;
const query = new URLSearchParams(setup.query);
const daily = { ...setup, choice: setup.query ? { difficulty: query.get("difficulty") ?? undefined, house_rules: setup.house_rules } : undefined };

const libraries = () => import("../offline/libraries-part.js");

await openPage(async (date) => {
  const seed = await (await libraries()).keptDaily(daily, date);
  Object.assign(setup, { seed, par: 0, id: setup.id.replace(setup.seed, seed), layout: deal(file, setup.variant, seed) });
  if (!query.has("difficulty")) document.getElementById("level")?.remove();
  document.getElementById("par")?.remove();
  part("secrecy").remove(); // the day that was kept may have been sealed
  return seed;
});
if (shownDay() && worksOffline && !isKept) {
  libraries().then(({ keepLibraries }) => keepLibraries(daily, part("day").dataset.today ?? "")).catch(() => {}); // the next visit tries again
}

const opening = new Game(file, setup.variant, setup.layout, setup.house_rules);
const progress = openProgress(setup.id, resume);

/** @param {import("../../src/table/table.js").SavedTable & {light?: boolean}} saved */
function resume(saved) {
  try {
    table.saved = { ...saved, rules: setup.rules };
    table.toggleAttribute("light", saved.light === true);
    makeRoom();
    progress.showWin(winOf(saved));
  } catch {
    table.game = opening;
    notify(words("cards.unreadable"));
  }
}

function makeRoom() {
  if (table.matches(".tall") || !table.game?.tableau.some((pile) => pile.cards.length - pile.face_down > LONG_PILE)) return;
  table.classList.add("tall");
  table.scrollIntoView({ block: "nearest" });
}

function save() {
  const { saved } = table;
  if (!saved) return;
  if (saved.coached) progress.noteHint();
  if (saved.coached || table.hasAttribute("light")) keepCoach("solvers");
  const won = winOf(saved);
  // The page has the game's file, which may be long.
  if (progress.save({ ...saved, rules: undefined, light: table.hasAttribute("light") || undefined }, { won, over: saved.stuck })) progress.showWin(won);
}

/** @param {import("../../src/table/table.js").SavedTable} saved */
function winOf({ won, moves, seconds }) {
  const vegas = won && table.getAttribute("scoring") === "vegas" ? table.game?.scores.vegas : undefined;
  return won ? winText(vegas === undefined ? "won.cards" : "won.vegas", { count: moves.length, time: duration(seconds), score: vegas ?? 0 }) : undefined;
}

/** Draws from the page's selection. A small one may well give this deal again, so that is worth a few more tries. */
async function drawAnother(tries = 4) {
  if (!setup.random) return findDeal(setup);
  const response = await fetch(setup.random, { signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!answer?.deals) return void notify(words(answer?.code === "empty_selection" ? "cards.none_fits" : "cards.no_other")).scrollIntoView({ block: "nearest" });
  const [{ seed, links }] = answer.deals;
  if (seed === setup.seed && tries > 1) await drawAnother(tries - 1);
  else location.assign(inLanguage(links.page.split("?")[0] + setup.query));
}

offerLooks(table);
if (setup.par) table.setAttribute("par", setup.par);
if (progress.state) resume(progress.state);
else table.game = opening;
table.setAttribute("page-keys", "");
table.addEventListener("change", save);
table.addEventListener("change", makeRoom);
offerChallenges(table, setup);

if (wasFound()) {
  const [heading, text] = part("proof").children;
  [heading.className, heading.textContent, text.textContent] = ["passed", words("find.heading"), words("find.text")];
}

part("after-win").hidden = false;
part("again").addEventListener("click", () => {
  table.game = opening;
  save();
});

for (const button of document.querySelectorAll("[data-another]")) button.addEventListener("click", () => drawAnother());

// A form would put each list in the address, even those that are left as they were.
document.getElementById("choices")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = byId("choices", HTMLFormElement);
  const chosen = [...new FormData(form)].flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  location.assign(location.pathname + (chosen.length > 0 ? `?${new URLSearchParams(chosen)}` : ""));
});
// Back must show the choices of this page's game, and not those that led away from it.
addEventListener("pageshow", ({ persisted }) => persisted && document.querySelectorAll("form").forEach((form) => form.reset()));
