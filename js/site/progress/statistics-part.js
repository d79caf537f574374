// The statistics on a game's page. They are counted from the stored games and wins, so those of any release or device count.
import { FIRST_DAILY } from "../../src/engine/dates.js";
import { Statistics } from "../../src/statistics/statistics.js";
import { html } from "../../src/table/dom.js";
import { duration } from "../../src/table/stopwatch.js";
import { grouped, words } from "../common/words.js";
import { choicesOf } from "./series.js";
import { readWin } from "./wins.js";

/** @import { Group, Played, Summary } from "../../src/statistics/statistics.js" */

/** @typedef {Pick<typeof import("./storage.js"), "GAMES" | "PREFIX" | "games" | "keys" | "read" | "readObject" | "watch" | "write">} Store the page's own */

/** @param {string} id as in docs/pages.md: a puzzle's has its code second, and then its size and rules */
function dealOf(id) {
  const [path, query] = id.split("?");
  const [game, second, ...rest] = path.split("/");
  if (/^[0-9A-Z]{13}$/.test(second)) return { game, variant: rest.join("/") || "default", deal: second };
  return { game, variant: second === "microsoft" ? "default" : second, deal: rest[0], house_rules: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {string} text a win as it is stored */
function figuresOf(text) {
  const { code = "", args = {} } = readWin(text) ?? {};
  const [moves, seconds] = [Number(args.count?.replaceAll(",", "")), args.time?.split(":").reduce((sum, part) => 60 * sum + Number(part), 0)];
  // Minesweeper's count is of mines.
  return { moves: moves > 0 && !code.includes("cleared") ? moves : undefined, seconds: Number(seconds) >= 0 ? seconds : undefined };
}

/** @type {(store: Store, id: string, level?: string) => Played[]} none, if it has not been begun */
function playedOf({ GAMES, PREFIX, readObject }, id, level) {
  const [{ state, day } = {}, win, deal] = [readObject(GAMES + id), readObject(`${PREFIX}win/${id}`), dealOf(id)];
  if (!deal.deal || !(win || state?.moves?.length > 0 || state?.undone?.length > 0)) return [];
  const difficulty = level ?? String(day?.series).match(/difficulty=(?!any)(\w+)/)?.[1];
  const date = /^\d{4}-\d\d-\d\d$/.test(day?.date) && day.date >= FIRST_DAILY ? day.date : undefined;
  return [{ ...deal, difficulty, date, ...(win && { won: true, helped: win.hinted === true, ...figuresOf(String(win.text)) }) }];
}

/** @param {Store} store a win whose game has been dropped is older than any game that is kept */
function everyId({ GAMES, PREFIX, games, keys }) {
  const kept = new Set(games().reverse().map(({ key }) => key.slice(GAMES.length)));
  const won = keys().filter((key) => key.startsWith(`${PREFIX}win/`)).map((key) => key.slice(`${PREFIX}win/`.length));
  return [...won.filter((id) => !kept.has(id)), ...kept];
}

/** @param {Summary} summary */
function figures({ played, won, streak, unhelped, helped }) {
  const totals = Object.entries({ played, won, streak: streak.current, longest: streak.longest });
  /** @type {(name: string, figureOf: (wins: Summary["helped"]) => number | undefined, show?: (figure: number) => string) => HTMLElement[]} */
  function row(name, figureOf, show = grouped) {
    const cells = [unhelped, helped].map(figureOf);
    if (cells.every((cell) => cell === undefined)) return [];
    return [html("tr", {}, html("th", { scope: "row" }, words(`statistics.${name}`)), ...cells.map((cell) => html("td", {}, cell === undefined ? "–" : show(cell))))];
  }
  const wins = html("table", {},
    html("tr", {}, html("td"), ...["unhelped", "helped"].map((name) => html("th", { scope: "col" }, words(`statistics.${name}`)))),
    ...row("won", ({ won }) => won), ...row("best_moves", ({ moves }) => moves?.best), ...row("usual_moves", ({ moves }) => moves?.usual),
    ...row("best_time", ({ seconds }) => seconds?.best, duration), ...row("usual_time", ({ seconds }) => seconds?.usual, duration));
  return [html("dl", {}, ...totals.map(([name, total]) => html("div", {}, html("dt", {}, words(`statistics.${name}`)), html("dd", {}, grouped(total))))), ...(won > 0 ? [wins] : [])];
}

/** @param {Group} group */
const queryOf = ({ difficulty, house_rules }) => String(new URLSearchParams(/** @type {{}} */ ({ ...(difficulty && { difficulty }), ...house_rules })));

/**
 * Counts what is stored, and then keeps a panel up to date with this game's figures.
 * @param {HTMLElement} panel
 * @param {Store} store
 * @param {string} id of the page's deal or board
 * @param {string} [level] of that deal
 */
export async function showStatistics(panel, store, id, level) {
  const key = `${store.PREFIX}statistics`;
  const statistics = new Statistics({ getItem: store.read, setItem: store.write }, key);
  const { game, variant } = dealOf(id);
  const [menu, body] = [html("select", { "aria-label": words("statistics.which") }), html("div")];
  panel.replaceChildren(html("h2", {}, words("statistics.heading")), menu, body);

  async function draw() {
    const groups = (await statistics.groups()).filter((group) => group.game === game && group.variant === variant);
    const [chosen, names] = [menu.value, groups.map((group) => `?${queryOf(group)}`)];
    menu.replaceChildren(new Option(words("statistics.all"), ""), ...names.map((name) => new Option(choicesOf(name) || words("statistics.standard"), name, false, name === chosen)));
    [panel.hidden, menu.hidden] = [groups.length === 0, groups.length < 2];
    body.replaceChildren(...figures(await statistics.summary(groups[menu.selectedIndex - 1] ?? { game, variant })));
  }
  menu.addEventListener("change", draw);

  await statistics.record(...everyId(store).flatMap((each) => playedOf(store, each)));
  let last = "";
  store.watch(() => {
    const played = playedOf(store, id, level);
    // Most moves change nothing here.
    if (last !== (last = JSON.stringify(played) + store.read(key))) statistics.record(...played).then(draw).catch(console.warn);
  });
}
