// The player's statistics, as rows of a table.
import { Statistics } from "fairdeal/statistics";
import { GAMES } from "./games.js";

export const statistics = new Statistics(localStorage, "collection/statistics");

const cell = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @param {string} difficulty */
export function recordRows(difficulty) {
  return Promise.all(GAMES.map(async ({ title, game, variant }) => {
    const { played, streak, unhelped, helped } = await statistics.summary({ game, variant, difficulty });
    const figures = [played, unhelped.won, helped.won, streak.current, unhelped.moves?.best, unhelped.seconds && `${unhelped.seconds.best}秒`];
    const row = document.createElement("tr");
    row.append(cell("th", title), ...figures.map((figure) => cell("td", figure ?? "—")));
    return row;
  }));
}
