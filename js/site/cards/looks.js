// The player's choice of deck and hand, which holds for every game on this device.
import { largePrint } from "../../src/table/table.js";
import { byId } from "../common/elements.js";
import { DEVICE, changed, read, watch, write } from "../progress/storage.js";

/** @param {import("../../src/table/table.js").FairdealTable} table */
export function offerLooks(table) {
  /** @type {Record<string, (on: boolean) => unknown>} */
  const looks = {
    "large-print": (on) => on === Boolean(table.deck) || (table.deck = on ? largePrint : null),
    "left-handed": (on) => table.toggleAttribute("left-handed", on),
  };
  for (const [name, use] of Object.entries(looks)) {
    const box = byId(name, HTMLInputElement);
    watch(() => use((box.checked = read(DEVICE + name) === "true")));
    box.addEventListener("change", () => {
      write(DEVICE + name, String(box.checked));
      changed();
    });
  }
}
