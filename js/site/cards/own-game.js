// The generator puts this in the place of the built-in games, so a page's weight does not grow with their number.

/** @type {import("../../src/fairdeal.js").GameFile[]} */
export default [JSON.parse(document.getElementById("table")?.dataset.setup ?? "").file].filter(Boolean);
