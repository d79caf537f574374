// Fetches the statistics' script once the player has any.
import { part } from "../common/elements.js";
import { GAMES, PREFIX, games, keys, read, readObject, watch, write } from "./storage.js";

/** @param {string} id names the page's deal or board */
export function offerStatistics(id) {
  let asked = false;
  watch(() => {
    if (asked || !keys().some((key) => /\/(game|win)\//.test(key))) return;
    asked = true;
    const store = /** @type {const} */ ({ GAMES, PREFIX, games, keys, read, readObject, watch, write });
    const level = document.getElementById("level")?.dataset.level;
    // What is missed now is counted at the next visit.
    import("./statistics-part.js").then(({ showStatistics }) => showStatistics(part("statistics"), store, id, level)).catch(console.warn);
  });
}
