// Which game an address names. Any host will do, and anything before the path, since none is visited.
import PAGES from "../built/pages.js";
import { insist } from "../engine/check.js";
import { today } from "../engine/dates.js";

/** @import { GameFile } from "../fairdeal.js" */

/** @typedef {{game: string, variant?: string, deal?: string, date?: string}} Named `deal` is a code or a Microsoft number */

export const PUZZLES = ["queens", "minesweeper", "2048"];

const [NAME, DATE] = ["([a-z0-9-]+)", String.raw`(?:/(\d[^/]*))?`];

/** @type {(file: GameFile) => [string, string[]][]} the daily pages that a file names, each with its game and variant */
const pagesOf = (file) => Object.entries(/** @type {Record<string, {page?: string}>} */ (file.variants ?? { default: file })).flatMap(([variant, { page }]) => (page ? [[page, [file.game, variant]]] : []));

/**
 * @param {string} path in lower case, with no slash at its end
 * @param {URLSearchParams} query
 * @param {GameFile[]} files
 * @returns {Named}
 */
export function readAddress(path, query, files) {
  if (path.endsWith("/about/fairness")) {
    const [game, variant = query.get("variant") || "default"] = (query.get("game") ?? "").split("/");
    insist(query.get("seed") || query.get("date"), "it names no deal");
    return { game, variant, deal: query.get("seed") || undefined, date: query.get("date") || undefined };
  }
  /** @param {string} pattern */
  const match = (pattern) => path.match(pattern)?.slice(1);
  /** @type {(game: string, variant: string | undefined, date?: string) => Named} */
  const daily = (game, variant, date = today()) => ({ game, variant, date });
  let parts;
  if ((parts = match(`/(${PUZZLES.join("|")})/daily${DATE}(?:/[a-z]+)?$`))) return daily(parts[0], undefined, parts[1]);
  if ((parts = match(`/(${PUZZLES.join("|")})/([^/]+)(?:/[a-z]+)?$`))) return { game: parts[0], deal: parts[1] };
  if ((parts = match(`/v1(?:/[a-z]+)?/daily/${NAME}/${NAME}${DATE}$`))) return daily(parts[0], parts[1], parts[2]);
  if ((parts = match(`/(?:deals|solutions|v1/fairness)/${NAME}/${NAME}/([^/]+)(?:/[a-z.]+)?$`))) return { game: parts[0], variant: parts[1], deal: parts[2] };
  for (const [page, [game, variant]] of [...files.flatMap(pagesOf), ...Object.entries(PAGES)]) {
    if ((parts = match(`^${page}${DATE}$`))) return daily(game, variant, parts[0]);
  }
  insist((parts = match(`^/${NAME}(?:/${NAME})?/daily${DATE}$`)), "it names no deal");
  return daily(parts[0], parts[1] ?? "default", parts[2]);
}
