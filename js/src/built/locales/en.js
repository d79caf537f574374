// Code generated from locales/en. DO NOT EDIT.
import coach from "./en/coach.js";
import house from "./en/house.js";
import links from "./en/links.js";
import moves from "./en/moves.js";
import puzzles from "./en/puzzles.js";
import rules from "./en/rules.js";
import table from "./en/table.js";
import tutor from "./en/tutor.js";

/** @type {import("../../engine/types.js").Catalogue} */
const data = { ...coach, ...house, ...links, ...moves, ...puzzles, ...rules, ...table, ...tutor };

export default data;
