// Code generated from locales/en/puzzles.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "cell": "row {row}, column {column}",
  "queens.region": {"one": "region {names}", "other": "regions {names}"},
  "queens.row": {"one": "row {names}", "other": "rows {names}"},
  "queens.column": {"one": "column {names}", "other": "columns {names}"},
  "queens.last_cell": "Only one cell is left in {units}, so its queen goes at {cell}.",
  "queens.blocking": "A queen at {cell} would leave {units} no cell.",
  "queens.confined": "All that is left of {units} lies in {within}. Their {count} queens fill {within}, so no other queen can go there.",
  "queens.chain": "A queen at {cell} would force {forced}. That would leave {units} no cell.",
  "queens.forced": "{units}'s queen to {cell}",
  "queens.then_forced": "{before}, then {units}'s to {cell}",
  "queens.wrong": "The queen at {cell} is wrong: the board cannot be finished with it there.",
  "queens.clash": "The queen at {cell} is wrong: it touches another, or shares a row, column or region with one.",
  "queens.wrong_mark": "The mark at {cell} is wrong: that cell cannot be ruled out.",
  "queens.giveaway": "From here the board needs trial and error. To spare you that: a queen goes at {cell}.",
  "queens.all_blocking": "A queen at any of these cells would leave {units} no cell.",
  "mines.number": "{number} at {cell}",
  "mines.needs": {"one": "The {clue} needs {count} mine", "other": "The {clue} needs {count} mines"},
  "mines.needs_more": {"one": "The {clue} needs {count} more mine", "other": "The {clue} needs {count} more mines"},
  "mines.rest_safe": {"one": "its other hidden neighbour is safe", "other": "its other hidden neighbours are safe"},
  "mines.satisfied": "The {clue} has no mine left to find, so {safe}.",
  "mines.all_mines": {"one": "{needs} and has just {count} hidden neighbour, so that is a mine.", "other": "{needs} and has just {count} hidden neighbours, so those are mines."},
  "mines.rest_mines": {"one": "{needs}, and the cells that it shares with the {other} hold only {shared}. So its other hidden neighbour is a mine.", "other": "{needs}, and the cells that it shares with the {other} hold only {shared}. So its other hidden neighbours are mines."},
  "mines.all_shared": "{needs}, and all its hidden neighbours touch the {other}. That number needs no more than this, so {safe}.",
  "mines.some_shared": "{needs}, and has room for only {own} away from the {other}. So they share {shared}, which is all that the second needs, and {safe}.",
  "mines.all_flagged": "Every mine is flagged, so all the hidden cells are safe.",
  "mines.none_elsewhere": "{needs}, and the field has no others left. So every hidden cell that does not touch it is safe.",
  "mines.all_elsewhere": "{needs}, and the field has {left} left. That leaves a mine for each hidden cell that does not touch it.",
  "mines.wrong_flag": "The flag at {cell} is wrong: that cell has no mine.",
  "mines.start": "Start at {cell}, which has no mine.",
  "mines.start_clear": "Start at {cell}, which has no mine in or round it.",
  "mines.giveaway": "No number, pair of numbers or count of mines settles a cell here. To spare you a guess: {cell} is safe."
};

export default data;
