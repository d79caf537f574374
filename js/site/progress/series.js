// A series is a daily's undated address, with its level and rules. Each has a calendar of its own.

/** @param {string} series */
export const pathOf = (series) => series.split("?")[0];

/** @type {(day: import("./marks.js").Day) => string} */
export const addressOf = ({ series, date }) => `${pathOf(series)}/${date}${series.slice(pathOf(series).length)}`;

/** Of a Minesweeper field. */
const USUAL_SIDE = 9;

/** @type {Record<string, ((value: string) => string) | undefined>} */
const WORDS = {
  difficulty: (level) => (level === "any" ? "any level" : level),
  scoring: () => "Vegas",
  max_passes: (count) => `${count} ${count === "1" ? "pass" : "passes"}`,
  free_cells: (count) => `${count} ${count === "1" ? "cell" : "cells"}`,
  foundation_returns: (allowed) => (allowed === "true" ? "cards back" : "no cards back"),
  size: (size) => `${size} × ${size}`,
  mines: (count) => `${count} mines`,
};

/** @param {string} series names its choices, as in "easy, 3 passes". It is empty for the plain daily. */
export function choicesOf(series) {
  const { width, height, ...others } = Object.fromEntries(new URLSearchParams(series.split("?")[1]));
  const words = Object.entries(others).map(([name, value]) => WORDS[name]?.(value) ?? `${name.replaceAll("_", " ")} ${value}`);
  return [...(width || height ? [`${width ?? USUAL_SIDE} × ${height ?? USUAL_SIDE}`] : []), ...words].join(", ");
}
