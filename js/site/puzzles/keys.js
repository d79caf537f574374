// The keyboard on a puzzle's page.
import { part } from "../common/elements.js";

/**
 * Gives keys their actions. They work with no click first, but only while the board is in view or the focus is in
 * the game, and never with Alt, Control or Command, which are the browser's.
 * @param {Record<string, (event: KeyboardEvent) => void>} actions by the key's name, in lower case
 */
export function onKeys(actions) {
  addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    const { top, bottom } = part("frame").getBoundingClientRect();
    const inView = top < innerHeight && (top + bottom) / 2 > 0;
    if (!inView && !part("puzzle").contains(document.activeElement)) return;
    event.preventDefault();
    action(event);
  });
}
