// Ties a page's game to the store: its day, the warning when nothing is kept, and the text to share after a win.
import { shownDay } from "../common/days.js";
import { part } from "../common/elements.js";
import { streak } from "./marks.js";
import { Progress } from "./progress.js";
import { isRefused, watch } from "./storage.js";

/**
 * Opens the progress of the page's game. The page needs the template "outcome".
 * @param {string} id names the deal or board and its rules
 * @param {(state: any) => void} show is called when another page has changed the state
 */
export function openProgress(id, show) {
  const progress = new Progress(id, show, shownDay);
  document.querySelector("main")?.prepend(part("unsaved")); // where a phone shows it too
  watch(() => {
    const { win } = progress;
    part("unsaved").hidden = !isRefused();
    part("win").hidden = !win;
    if (win) part("share-text").textContent = shareText(win);
  });
  return progress;
}

/** @param {import("./progress.js").Win} win */
function shareText({ text, hinted }) {
  const days = shownDay ? streak(shownDay) : 0;
  const { title, link } = part("win").dataset;
  return [title, `${text}, with ${hinted ? "hints" : "no hints"}.${days > 1 ? ` ${days} days in a row.` : ""}`, link].join("\n");
}
