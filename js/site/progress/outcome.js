// Ties a page's game to the store: its day, the warning when nothing is kept, and the text to share after a win.
import { shownDay } from "../common/days.js";
import { part } from "../common/elements.js";
import { askForLastingStorage } from "./lasting.js";
import { streak } from "./marks.js";
import { Progress } from "./progress.js";
import { offerStatistics } from "./statistics.js";
import { isRefused, watch } from "./storage.js";
import { winInWords } from "./wins.js";
import { words } from "../common/words.js";

/**
 * Opens the progress of the page's game. The page needs the template "outcome".
 * @param {string} id names the deal or board and its rules
 * @param {(state: any) => void} show is called when another page has changed the state
 * @param {boolean} [hasHints]
 */
export function openProgress(id, show, hasHints = true) {
  const day = shownDay();
  const progress = new Progress(id, show, day);
  document.querySelector("main")?.prepend(part("unsaved")); // where a phone shows it too
  watch(() => {
    const { win, won, hinted } = progress;
    part("unsaved").hidden = !isRefused();
    part("win").hidden = !win;
    if (!win) return;
    // The first win is the one that is kept, but a later one is shared while it is on show.
    const isLater = won !== undefined && won !== win.text;
    const text = isLater ? words("share.later", { text: winInWords(won) }) : winInWords(win.text);
    const days = day ? streak(day) : 0;
    const { title, link } = part("win").dataset;
    const kind = !hasHints ? "plain" : (isLater ? hinted : win.hinted) ? "hinted" : "unhinted";
    const result = [words(`share.${kind}`, { text }), ...(days > 1 ? [words("share.streak", { count: days })] : [])].join(" ");
    part("share-text").textContent = [title, result, link].join("\n");
  });
  askForLastingStorage();
  offerStatistics(id);
  return progress;
}
