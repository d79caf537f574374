// A page with nothing but <fairdeal-table>, under a policy that allows no inline script or style, and no markup from text.
import { seated } from "../table-player.js";
import { open, site } from "./setup.js";

const POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self'; require-trusted-types-for 'script'";
/** A worker's address is text, which the last part of the policy would refuse. */
const POLICY_WITH_COACH = POLICY.replace(/; require.*/, "");

/**
 * @param {import("node:test").TestContext} t
 * @param {string} attributes
 * @param {Parameters<typeof open>[2]} [options]
 */
export async function openTable(t, attributes, options) {
  const body = `<!doctype html><html lang="en"><title>A table</title><meta name="viewport" content="width=device-width">
    <body marginwidth="0" marginheight="0"><fairdeal-table ${attributes}><button slot="won">Share</button></fairdeal-table>
    <script type="module" src="/v1/table.js"></script>`;
  const policy = attributes.includes("no-coach") ? POLICY : POLICY_WITH_COACH;
  site.intercept(/^\/table$/, (_, response) => response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": policy }).end(body));
  const page = await open(t, "/table", { reducedMotion: "reduce", ...options });
  await page.evaluate(() => {
    window.table = document.querySelector("fairdeal-table");
    window.events = [];
    for (const type of ["change", "win"]) addEventListener(type, () => window.events.push(type));
  });
  if (await page.evaluate(() => window.table.game !== null)) await seated(page);
  return page;
}

/** Gives the table a deal, as in its attribute, after some moves. */
export const setGame = (page, deal, moves = [], houseRules = {}) =>
  page.evaluate(async ([deal, moves, houseRules]) => {
    const { Game } = await import("/v1/fairdeal.js");
    const table = document.querySelector("fairdeal-table");
    table.removeAttribute("deal");
    table.setAttribute("deal", deal);
    const game = new Game(table.game.game, table.game.variant, table.game.position, houseRules);
    for (const move of moves) game.play(move);
    table.game = game;
  }, [deal, moves, houseRules]);

/** Gives the table a deal of a game file, after some moves chosen by their places in the list of legal ones. */
export const setFileGame = (page, file, variant, code, choices = []) =>
  page.evaluate(async ([file, variant, code, choices]) => {
    const { Game, deal } = await import("/v1/fairdeal.js");
    const game = new Game(file, variant, deal(file, variant, code));
    for (let legal; choices.length > 0 && (legal = game.legalMoves()).length > 0; ) game.play(legal.at(choices.shift() % legal.length));
    document.querySelector("fairdeal-table").game = game;
  }, [file, variant, code, choices]);

/** Gives the table a position. */
export const setPosition = (page, position) =>
  page.evaluate(async (position) => void (window.table.game = (await import("/v1/fairdeal.js")).Game.restore(position)), position);

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A card's button, as in "7 of hearts". */
export const card = (page, name) => page.getByRole("button", { name: new RegExp(`^${name},`) });

export const MESSAGE = "fairdeal-table .message p";
