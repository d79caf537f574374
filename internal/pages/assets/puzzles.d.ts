// The bundle has lost its JSDoc, so the pages' scripts are checked against its source.
export * from "../../../js/src/puzzles/puzzles.js";
