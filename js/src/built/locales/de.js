// Code generated from locales/de. DO NOT EDIT.
import house from "./de/house.js";
import links from "./de/links.js";
import moves from "./de/moves.js";
import puzzles from "./de/puzzles.js";
import rules from "./de/rules.js";
import table from "./de/table.js";

/** @type {import("../../engine/types.js").Catalogue} */
const data = { ...house, ...links, ...moves, ...puzzles, ...rules, ...table };

export default data;
