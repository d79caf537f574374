// fairdeal/table: importing it defines <fairdeal-table>.
import { FairdealTable } from "./element.js";

// A server that renders pages has no custom elements, and a page may import two copies.
if (globalThis.customElements && !customElements.get("fairdeal-table")) customElements.define("fairdeal-table", FairdealTable);

export { FairdealTable };
export { largePrint } from "./large-print.js";

/** @typedef {import("./deck.js").CardShape} CardShape */
/** @typedef {import("./deck.js").Deck} Deck */
/** @typedef {import("./session.js").SavedTable} SavedTable */
