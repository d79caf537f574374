// The home page: what the player has done today, and their progress as a file.
import { dateOf, now } from "../common/clock.js";
import { byId, make, part } from "../common/elements.js";
import { inLanguage } from "../common/language.js";
import { openPage } from "../common/page.js";
import { isKept } from "../offline/keep.js";
import { redateHome } from "../offline/redate.js";
import { loadProgress, progressFile } from "../progress/file.js";
import { askForLastingStorage } from "../progress/lasting.js";
import { markOf, seriesOf, streak } from "../progress/marks.js";
import { choicesOf } from "../progress/series.js";
import { watch } from "../progress/storage.js";
import { words } from "../common/words.js";

if (isKept && dateOf(now()) > (part("tiles").dataset.date ?? "")) redateHome(dateOf(now()));
const date = part("tiles").dataset.date ?? "";
await openPage();
askForLastingStorage();

/** @param {string} series a win today counts for most, then a game begun, then the streak */
const weightOf = (series) => 1e6 * [undefined, "begun", "won"].indexOf(markOf({ series, date })) + streak({ series, date });

// A tile leads to the calendar that the player is on, which may be that of a level or of some rules.
for (const tile of part("tiles").querySelectorAll("a")) {
  const [plain, caption] = [tile.pathname, /** @type {HTMLElement} */ (tile.querySelector("code, span"))];
  const [plainCaption, badge] = [caption.textContent, tile.appendChild(make("small", "badge"))];
  watch(() => {
    const series = seriesOf(plain).reduce((best, each) => (weightOf(each) > weightOf(best) ? each : best), plain);
    const [mark, days] = [markOf({ series, date }), streak({ series, date })];
    [tile.href, caption.textContent] = [inLanguage(series), choicesOf(series) || plainCaption];
    badge.textContent = [mark && words(`tile.${mark}`), days > 1 && words("tile.streak", { count: days })].filter(Boolean).join(" · ");
  });
}

part("progress").hidden = false;
if (location.hash === "#progress") part("progress").scrollIntoView();

part("save-progress").addEventListener("click", () => {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(progressFile()), download: `fairdeal-progress-${date}.json` }).click();
});

const chooser = byId("progress-file", HTMLInputElement);
part("load-progress").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const [file] = chooser.files ?? [];
  if (!file) return;
  const [className, textContent] = await loadProgress(file).then(
    ({ wins, games }) => ["passed", words("file.loaded", { wins, games })],
    (error) => ["failed", error.message],
  );
  Object.assign(part("progress-status"), { className, textContent });
  chooser.value = "";
});
