// Code generated from locales/es. DO NOT EDIT.
import coach from "./es/coach.js";
import house from "./es/house.js";
import links from "./es/links.js";
import moves from "./es/moves.js";
import puzzles from "./es/puzzles.js";
import rules from "./es/rules.js";
import table from "./es/table.js";
import tutor from "./es/tutor.js";

/** @type {import("../../engine/types.js").Catalogue} */
const data = { ...coach, ...house, ...links, ...moves, ...puzzles, ...rules, ...table, ...tutor };

export default data;
