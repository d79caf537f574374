// Brings a page that was kept on one day to another. It writes what the service would have.
import { FIRST_DAILY, dateOf, dayOf } from "../../src/engine/dates.js";
import { html } from "../../src/table/dom.js";
import { link, make, part } from "../common/elements.js";
import { inLanguage } from "../common/language.js";
import { addressOf } from "../progress/series.js";
import { dateInWords, words } from "../common/words.js";

/** @param {string} code says why a day's game cannot be worked out on the device. Each part of a page would have its own copy of a class. */
export const needsNetwork = (code) => new Error(words(code), { cause: "offline" });

/** @param {unknown} error in a player's words */
export const causeOf = (error) => (error instanceof Error && error.cause === "offline" ? error.message : words("offline.failed"));

/** @param {string} date */
const numberOf = (date) => dayOf("date", date) - dayOf("date", FIRST_DAILY) + 1;

/** @type {(series: string, date: string, today: string) => void} */
function showTimeLeft(series, date, today) {
  const left = html("span", { "data-ends-at": `${dateOf(dayOf("date", date) + 1)}T00:00:00Z`, "data-next": series }, words("day.ends"));
  part("time-left").replaceChildren(...(date === today ? [left] : [words("day.over"), " ", link(series, words("day.see_today")), words("stop")]));
}

/** @type {(series: string, date: string, today: string) => void} */
function showMonth(series, date, today) {
  const first = dayOf("date", `${date.slice(0, 8)}01`);
  const monday = first - ((first + 3) % 7); // the days count from a Thursday
  const days = Array.from({ length: 42 }, (_, i) => dateOf(monday + i));
  const inMonth = (/** @type {string} */ day) => day.startsWith(date.slice(0, 8));
  const isOut = (/** @type {string} */ day) => day >= FIRST_DAILY && day <= today;
  const cells = days.map((day) => {
    const number = inMonth(day) ? String(Number(day.slice(8))) : "";
    return html("td", {}, number && isOut(day) ? html("a", { href: inLanguage(addressOf({ series, date: day })), "data-date": day, "data-label": dateInWords(day) }, number) : number);
  });
  part("month").querySelector("tbody")?.replaceChildren(...[0, 1, 2, 3, 4, 5].map((week) => html("tr", {}, ...cells.slice(7 * week, 7 * week + 7))));
  const [before, after] = [dateOf(first - 1), days[days.findLastIndex(inMonth) + 1]];
  const arrows = [[before, "before", "←"], [after, "after", "→"]].filter(([day]) => isOut(day));
  part("month").querySelector(".months")?.replaceChildren(
    html("h2", { id: "month-name" }, dateInWords(date, { day: undefined })),
    ...arrows.map(([day, side, arrow]) => html("a", { id: `month-${side}`, class: "arrow", href: inLanguage(`${addressOf({ series, date: day })}#calendar`), "aria-label": words(`month.${side}`) }, arrow)),
  );
}

/** @type {(date: string, today: string, code: string) => void} */
export function redateDaily(date, today, code) {
  const [day, win, oldCode] = [part("day"), part("win"), part("code").textContent];
  const { series = "", date: oldDate = "" } = day.dataset;
  Object.assign(day.dataset, { date, today });
  day.replaceChildren(words("day.heading", { number: numberOf(date), date: dateInWords(date) }));
  const renumber = (title = "") => title.replace(words("day.number", { number: numberOf(oldDate) }), words("day.number", { number: numberOf(date) }));
  document.title = renumber(document.title);
  Object.assign(win.dataset, { title: renumber(win.dataset.title), link: win.dataset.link?.replace(oldDate, date) });
  [part("code").textContent, part("link").textContent] = [code, win.dataset.link ?? ""];
  for (const anchor of document.querySelectorAll("a")) anchor.href = anchor.href.replace(oldCode, code).replace(oldDate, date);
  // The links to the day's other games.
  for (const anchor of document.querySelectorAll("a")) {
    if (anchor.matches(".chips a, .menu a")) anchor.pathname = anchor.pathname.replace(/\/daily.*/, date === today ? "/daily" : `/daily/${date}`);
  }
  showTimeLeft(series, date, today);
  showMonth(series, date, today);
}

/** @param {string} today the tiles lose their pictures and codes, which were another day's */
export function redateHome(today) {
  part("tiles").dataset.date = today;
  part("today").textContent = words("day.home", { number: numberOf(today), date: dateInWords(today) });
  for (const code of part("tiles").querySelectorAll("code")) code.replaceWith(make("span", ""));
  for (const picture of part("tiles").querySelectorAll('img:not([src^="/assets/"])')) picture.remove();
  showTimeLeft("/", today, today);
}

/** @type {(heading: string, text: string) => void} takes the place of a game that cannot be shown */
export function showInstead(heading, text) {
  document.title = heading;
  document.querySelector("main")?.replaceChildren(make("section", "lead", make("h1", "", heading), make("p", "", text), make("p", "", link("/", words("day.see_all")))));
}
