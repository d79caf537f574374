// What every dated page does: the time left, the calendar's marks, the streak, and the offer of an unfinished game.
import { dateOf, everySecond, reached } from "./clock.js";
import { link, make, notify } from "./elements.js";
import { markOf, streak } from "../progress/marks.js";
import { unfinished } from "../progress/progress.js";
import { watch } from "../progress/storage.js";

/** @import { Day } from "../progress/marks.js" */

const { series, date, today: servedOn } = document.getElementById("day")?.dataset ?? {};

/** The daily that the page shows, if it shows one. */
export const shownDay = series && date ? { series, date } : undefined;

let today = servedOn ?? "";

/** @param {string} address */
const pathOf = (address) => address.split("?")[0];
/** @param {Day} day */
const addressOf = ({ series, date }) => `${pathOf(series)}/${date}${series.slice(pathOf(series).length)}`;
/** @param {string} date */
const inWords = (date) => new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

/**
 * Counts down, and at the end only offers the next daily: a player may be in mid-game.
 * @param {HTMLElement} element
 */
function countDown(element) {
  const stop = everySecond((now) => {
    const seconds = Math.ceil((Date.parse(element.dataset.endsAt ?? "") - now) / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    element.textContent = hours > 0 ? `${hours} h ${minutes} min left` : `${minutes} min ${seconds % 60} s left`;
    if (seconds > 0) return;
    stop();
    element.replaceChildren("This day is over. ", link(element.dataset.next ?? "/", "See the new one"), ".");
  });
}

/** @param {Day} shown */
function markCalendar({ series, date: shownDate }) {
  for (const day of document.querySelectorAll("#calendar td a")) {
    const date = day.getAttribute("data-date") ?? "";
    const mark = markOf({ series, date });
    day.className = mark ?? "";
    day.ariaLabel = [day.getAttribute("data-label"), mark].filter(Boolean).join(", ");
    day.ariaCurrent = date === shownDate ? "date" : null;
  }
  const days = streak({ series, date: today });
  document.getElementById("streak")?.replaceChildren(days > 0 ? `Streak: ${days} ${days === 1 ? "day" : "days"}` : "No streak yet");
}

/**
 * Shows another month without leaving the game. The server draws it, as it does for a browser with no scripts.
 * @param {HTMLAnchorElement} arrow
 * @param {Day} shown
 */
async function turnMonth(arrow, shown) {
  const page = await fetch(arrow.href).then((response) => response.text(), () => "");
  const month = new DOMParser().parseFromString(page, "text/html").getElementById("month");
  if (!month) return location.assign(arrow.href); // whose page says what is wrong
  document.getElementById("month")?.replaceWith(month);
  markCalendar(shown);
  (document.getElementById(arrow.id) ?? month.querySelector("a"))?.focus({ preventScroll: true });
}

/**
 * Offers the last daily of this game that was left unfinished on an earlier day.
 * @param {Day} shown
 */
function offerUnfinished(shown) {
  const left = unfinished().find(({ series, date }) => date < shown.date && pathOf(series) === pathOf(shown.series));
  if (left) notify(make("span", "", `Your game of ${inWords(left.date)} is unfinished. `, link(addressOf(left), "Go on with it"), "."), left.dismiss);
}

for (const element of document.querySelectorAll("[data-ends-at]")) {
  if (element instanceof HTMLElement) countDown(element);
}

const reloadAt = document.querySelector("[data-reload-at]")?.getAttribute("data-reload-at");
if (reloadAt) reached(reloadAt).then(() => location.reload());

if (shownDay) {
  watch(() => markCalendar(shownDay));
  everySecond((now) => {
    if (dateOf(now) <= today) return;
    today = dateOf(now);
    markCalendar(shownDay);
  });
  document.getElementById("calendar")?.addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof HTMLAnchorElement && target.matches(".arrow")) || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    turnMonth(target, shownDay);
  });
  if (shownDay.date === servedOn) offerUnfinished(shownDay);
}
