// Marks the home page's tiles with what the player has done today.
import "../common/page.js";
import { make, part } from "../common/elements.js";
import { markOf, streak } from "../progress/marks.js";
import { watch } from "../progress/storage.js";

const date = part("tiles").dataset.date ?? "";

for (const tile of part("tiles").querySelectorAll("a")) {
  const day = { series: tile.pathname, date };
  const badge = tile.appendChild(make("small", "badge"));
  watch(() => {
    const [mark, days] = [markOf(day), streak(day)];
    badge.textContent = [mark && { won: "✓ Won", begun: "Begun" }[mark], days > 1 && `${days} in a row`].filter(Boolean).join(" · ");
  });
}
