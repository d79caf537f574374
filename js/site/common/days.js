// What every dated page does: the time left, the calendar's marks, the streak, and the offer of an unfinished game.
import { dateOf, everySecond, reached } from "./clock.js";
import { link, make, notify, part } from "./elements.js";
import { isKept } from "../offline/keep.js";
import { markOf, streak } from "../progress/marks.js";
import { unfinished } from "../progress/progress.js";
import { addressOf, choicesOf, pathOf } from "../progress/series.js";
import { watch } from "../progress/storage.js";
import { dateInWords, listed, words } from "./words.js";

/** @import { Day } from "../progress/marks.js" */

/** @returns {Day | undefined} the daily that the page shows, if it shows one */
export function shownDay() {
  const { series, date } = document.getElementById("day")?.dataset ?? {};
  return series && date ? { series, date } : undefined;
}

let today = "";

/** @param {string} date */
const inWords = (date) => dateInWords(date, { year: undefined });

/**
 * Counts down, and at the end only offers the next daily: a player may be in mid-game.
 * @param {HTMLElement} element
 */
function countDown(element) {
  everySecond((now) => {
    const seconds = Math.ceil((Date.parse(element.dataset.endsAt ?? "") - now) / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    if (seconds > 0) element.textContent = words(hours > 0 ? "day.hours_left" : "day.minutes_left", { hours, minutes, seconds: seconds % 60 });
    else if (!element.querySelector("a")) element.replaceChildren(words("day.over"), " ", link(element.dataset.next ?? "/", words("day.see_new")), words("stop"));
  });
}

/** @param {Day} shown */
function markCalendar({ series, date: shownDate }) {
  for (const day of document.querySelectorAll("#calendar td a")) {
    const date = day.getAttribute("data-date") ?? "";
    // With no network and a fast clock, a day can be won before it has come.
    const mark = date <= today ? markOf({ series, date }) : undefined;
    day.className = mark ?? "";
    day.ariaLabel = listed([day.getAttribute("data-label"), mark && words(`mark.${mark}`)]);
    day.ariaCurrent = date === shownDate ? "date" : null;
  }
  const days = streak({ series, date: today });
  document.getElementById("streak")?.replaceChildren(words(days > 0 ? "day.streak" : "day.no_streak", { count: days }));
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
  if (!left) return;
  const choices = choicesOf(left.series);
  notify(make("span", "", words(choices ? "day.unfinished_with" : "day.unfinished", { date: inWords(left.date), choices }), " ", link(addressOf(left), words("day.go_on")), words("stop")), left.dismiss);
}

export function watchDays() {
  for (const element of document.querySelectorAll("[data-ends-at]")) {
    if (element instanceof HTMLElement) countDown(element);
  }
  const reloadAt = document.querySelector("[data-reload-at]")?.getAttribute("data-reload-at");
  if (reloadAt) reached(reloadAt).then(() => location.reload());

  const shown = shownDay();
  if (!shown) return;
  today = part("day").dataset.today ?? "";
  watch(() => markCalendar(shown));
  everySecond((now) => {
    // Only a page that was dated on the device can be ahead of the service.
    if (dateOf(now) === today || (dateOf(now) < today && !isKept)) return;
    today = dateOf(now);
    markCalendar(shown);
    if (today < shown.date) notify(words("day.not_come", { date: inWords(shown.date) }));
  });
  part("calendar").addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof HTMLAnchorElement && target.matches(".arrow")) || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    turnMonth(target, shown);
  });
  if (shown.date === today) offerUnfinished(shown);
}
