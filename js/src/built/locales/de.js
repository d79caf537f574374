// Code generated from locales/de. DO NOT EDIT.
import coach from "./de/coach.js";
import house from "./de/house.js";
import links from "./de/links.js";
import moves from "./de/moves.js";
import puzzles from "./de/puzzles.js";
import rules from "./de/rules.js";
import table from "./de/table.js";
import tutor from "./de/tutor.js";

/** @type {import("../../engine/types.js").Catalogue} */
const data = { ...coach, ...house, ...links, ...moves, ...puzzles, ...rules, ...table, ...tutor };

export default data;
