// What any page may have: a copy button and the time left. Both read well without this.
import { make } from "./dom.js";

for (const button of document.querySelectorAll("button")) {
  const text = button.dataset.copy;
  if (text === undefined) continue;
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // The clipboard needs HTTPS and permission.
      getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}

/**
 * Counts down, and at the end only offers the next daily: a player may be in mid-game.
 * @param {HTMLElement} clock
 */
function countDown(clock) {
  const seconds = Math.ceil((Date.parse(clock.dataset.endsAt ?? "") - Date.now()) / 1000);
  if (seconds <= 0) {
    const link = make("a", "", "See the new one");
    link.setAttribute("href", clock.dataset.next ?? "/");
    clock.replaceChildren("This day is over. ", link, ".");
    return;
  }
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  clock.textContent = hours > 0 ? `${hours} h ${minutes} min left` : `${minutes} min ${seconds % 60} s left`;
  setTimeout(countDown, 1000, clock);
}

for (const clock of document.querySelectorAll("[data-ends-at]")) {
  if (clock instanceof HTMLElement) countDown(clock);
}
