// The address says what is on show: a deal's link, which may be a challenge, or else the menu.
import { dailyCode, formatMessage, selectionOf } from "fairdeal";
import { makeLink, readLink } from "fairdeal/links";
import japanese from "fairdeal/locales/ja";
import "fairdeal/table";
import { deck } from "./deck.js";
import { GAMES } from "./games.js";
import { recordRows, statistics } from "./record.js";

const HOME = `${location.origin}${location.pathname}#`;
const table = document.querySelector("fairdeal-table");
const part = (id) => document.getElementById(id);

/** The deal on the table, and the key under which it is saved. */
let linked, key;

table.deck = deck;
table.messages = { "end.won": "お見事！" };

const stored = (key) => JSON.parse(localStorage.getItem(key)) ?? {};

async function playDaily({ game, variant, load }) {
  const { default: library, ratings } = await load();
  const [difficulty, date] = [part("level").value, new Date().toJSON().slice(0, 10)];
  const link = makeLink(HOME, { game, variant, seed: dailyCode(selectionOf(library, ratings, { difficulty }), date) });
  localStorage.setItem(link, JSON.stringify({ ...stored(link), difficulty, date }));
  location.assign(link);
}

function showDeal({ opening, moves = null, game, variant, seed, ms_deal, house_rules }) {
  linked = { game, variant, seed, ms_deal, house_rules };
  key = makeLink(HOME, linked);
  const { saved } = stored(key);
  if (saved) table.saved = saved;
  else table.game = opening;
  table.challenge = moves;
  offerChallenge();
}

function offerChallenge() {
  const { won, moves } = table.saved;
  if (won) part("challenge").value = makeLink(HOME, { ...linked, moves });
}

async function show() {
  part("notice").textContent = "";
  table.game = null;
  try {
    if (location.hash.length > 1) showDeal(readLink(location.href));
  } catch (error) {
    part("notice").textContent = error.code ? formatMessage(error, japanese, "ja") : "このゲームは開けませんでした。";
  }
  [table.hidden, part("menu").hidden] = [!table.game, Boolean(table.game)];
  part("record").replaceChildren(...(await recordRows(part("level").value)));
}

table.addEventListener("change", () => {
  const [{ saved }, { difficulty, date }] = [table, stored(key)];
  const { game, variant, seed, ms_deal, house_rules } = linked;
  localStorage.setItem(key, JSON.stringify({ saved, difficulty, date }));
  statistics.record({ game, variant, deal: seed ?? ms_deal, house_rules, difficulty, date, won: saved.won, helped: saved.coached, moves: saved.moves.length, seconds: saved.seconds });
  offerChallenge();
});

for (const each of GAMES) {
  const button = part("games").appendChild(document.createElement("button"));
  button.textContent = each.title;
  button.addEventListener("click", () => playDaily(each));
}
part("level").addEventListener("change", show);
part("challenge").addEventListener("focus", ({ target }) => target.select());
part("left-handed").addEventListener("change", ({ target }) => table.toggleAttribute("left-handed", target.checked));
addEventListener("hashchange", show);
show();

if (import.meta.env.PROD) navigator.serviceWorker?.register("./sw.js");
