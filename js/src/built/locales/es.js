// Code generated from locales/es. DO NOT EDIT.
import house from "./es/house.js";
import links from "./es/links.js";
import moves from "./es/moves.js";
import puzzles from "./es/puzzles.js";
import rules from "./es/rules.js";
import table from "./es/table.js";

/** @type {import("../../engine/types.js").Catalogue} */
const data = { ...house, ...links, ...moves, ...puzzles, ...rules, ...table };

export default data;
