// What every page does first.
import { isKept, keepPages } from "../offline/keep.js";
import { causeOf, showInstead } from "../offline/redate.js";
import { dateOf, now } from "./clock.js";
import { offerCopies } from "./copy.js";
import { shownDay, watchDays } from "./days.js";
import { followLanguage, inLanguage } from "./language.js";
import { words } from "./words.js";

/**
 * Starts a page. If it is a daily's, and was kept on another day, `workOut` must put a date's game on it and give
 * its code. If that fails the page says so. Then, or if it leaves for another language, this never resolves.
 * @param {(date: string) => Promise<string>} [workOut]
 */
export async function openPage(workOut) {
  if (followLanguage()) await never();
  const shown = shownDay();
  if (document.documentElement.dataset.kept === "instead") await refuse(words("offline.no_connection"), words("offline.not_kept"));
  try {
    if (isKept && shown && workOut) await (await import("../offline/redate-part.js")).bringUpToDate(dateOf(now()), workOut);
  } catch (error) {
    await refuse(words("offline.needs_network"), causeOf(error));
  }
  document.documentElement.removeAttribute("data-kept");
  offerCopies();
  keepChallenges();
  watchDays();
  if (document.querySelector("#win, .tiles")) keepPages([location.pathname + location.search, inLanguage(shown?.series ?? "/"), inLanguage("/")]);
}

/** A challenge that is pasted into a form stays on the device: a redirect keeps what follows the #. */
function keepChallenges() {
  const form = document.querySelector("form:has([name=code])[action^='/open']");
  if (!(form instanceof HTMLFormElement)) return;
  const parts = () => String(form.code.value).split(/(?=#challenge=)/);
  form.addEventListener("submit", () => (form.action = Object.assign(new URL(form.action), { hash: parts()[1]?.match(/[#-~]*/) ?? "" }).href));
  form.addEventListener("formdata", ({ formData }) => formData.set("code", parts()[0]));
}

const never = () => new Promise(() => {});

/** @type {(heading: string, text: string) => Promise<unknown>} */
function refuse(heading, text) {
  showInstead(heading, text);
  addEventListener("online", () => location.reload());
  document.documentElement.removeAttribute("data-kept");
  return never();
}
