// A series is a daily's undated address, with its level and rules. Each has a calendar of its own.
import { hasWords, listed, words } from "../common/words.js";

/** Of a Minesweeper field. */
const USUAL_SIDE = 9;

/** @param {string} series */
export const pathOf = (series) => series.split("?")[0];

/** @type {(day: import("./marks.js").Day) => string} */
export const addressOf = ({ series, date }) => `${pathOf(series)}/${date}${series.slice(pathOf(series).length)}`;

/** @param {string} series names its choices, as in "easy, 3 passes". It is empty for the plain daily. */
export function choicesOf(series) {
  const { width, height, ...others } = Object.fromEntries(new URLSearchParams(series.split("?")[1]));
  const named = Object.entries(others).map(([name, value]) => {
    const code = ["house", "choice"].flatMap((kind) => [`${kind}.${name}.${value}`, `${kind}.${name}.count`]).find(hasWords);
    return code ? words(code, { count: value }) : `${name} ${value}`;
  });
  return listed([(width || height) && words("choice.field", { width: width ?? USUAL_SIDE, height: height ?? USUAL_SIDE }), ...named]);
}
