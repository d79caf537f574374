// Buttons that copy. Their text can be selected without them.
import { words } from "./words.js";

export function offerCopies() {
  for (const button of document.querySelectorAll("button")) {
    const source = document.getElementById(button.dataset.copies ?? "");
    if (!source) continue;
    const label = button.textContent;
    button.hidden = false;
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(source.textContent ?? "");
        button.textContent = words("copy.copied");
      } catch {
        // The clipboard needs HTTPS and permission.
        getSelection()?.selectAllChildren(source);
        button.textContent = words("copy.selected");
      }
      setTimeout(() => (button.textContent = label), 2000);
    });
  }
}
