// Code generated from locales/ja. DO NOT EDIT.
import coach from "./ja/coach.js";
import house from "./ja/house.js";
import links from "./ja/links.js";
import moves from "./ja/moves.js";
import puzzles from "./ja/puzzles.js";
import rules from "./ja/rules.js";
import table from "./ja/table.js";
import tutor from "./ja/tutor.js";

/** @type {import("../../engine/types.js").Catalogue} */
const data = { ...coach, ...house, ...links, ...moves, ...puzzles, ...rules, ...table, ...tutor };

export default data;
