import assert from "node:assert/strict";
import { test } from "node:test";
import { PAST } from "../harness.js";
import { checkAccessible, checkWeight, open, shows, site } from "./setup.js";

const get = async (path) => (await fetch(site.url + path)).json();
const daily = await get(`/v1/daily/klondike/turn-3/${PAST}?difficulty=hard&max_passes=3`);

test("a selection's daily is worked out from its ratings, and won under its rules", async (t) => {
  const page = await open(t, daily.links.verifier);
  await shows(page, "#verdict", "5 checks passed");
  checkWeight(t);
  await shows(page, "#subject", `Klondike, turn 3: the daily of 15 June 2026 (hard, 3 passes) ${daily.seed}`);
  await shows(page, "#checks", new RegExp(`position 0 of the ${daily.selection.count.toLocaleString("en")} deals that fit[^]*its ratings \\w{12}[^]*by these house rules, and won`));
  await shows(page, "#selection-note", /does not rate the deals again/);
  await checkAccessible(page);
});

test("the form offers each game's own rules, and a pasted link brings its choice", async (t) => {
  const page = await open(t, daily.links.verifier);
  await page.selectOption("#game", "freecell/default");
  const offered = await page.locator("#choices [name]:visible").evaluateAll((controls) => controls.map(({ name }) => name));
  assert.deepEqual(["difficulty", "free_cells", "max_passes", "draw"].filter((name) => offered.includes(name)), ["difficulty", "free_cells"]);
  await page.selectOption("[name=difficulty]", "");
  await page.selectOption("[name=free_cells]", "2");
  await page.click("#form button");
  await shows(page, "#subject", /^FreeCell: .* \(2 cells\)/);
  await shows(page, "#verdict", "5 checks passed");
  assert.equal(page.url(), `${site.url}/about/fairness?game=freecell&variant=default&date=${PAST}&free_cells=2`);

  await page.fill("#code", site.url + daily.links.page);
  await page.click("#form button");
  await shows(page, "#subject", new RegExp(`\\(hard, 3 passes\\) ${daily.seed}$`));
});

test("a deal that holds only under looser rules is not passed", async (t) => {
  const page = await open(t, "/about/fairness?game=klondike&variant=turn-3&seed=125YHSCV5QZK2&max_passes=3");
  await shows(page, "#verdict", "Not a proven deal");
  await shows(page, "#checks", /no stored line that wins this deal by these house rules/);
});

const answering = (body) => (_, response) => response.end(body);

test("changed ratings, another deal and a line that breaks the rules each fail", async (t) => {
  const ratings = Buffer.from(await (await fetch(`${site.url}/v1/libraries/klondike/turn-3/1/ratings`)).arrayBuffer());
  const tomorrow = await get("/v1/daily/klondike/turn-3/2026-06-16?difficulty=hard&max_passes=3");
  const { moves } = await get(daily.links.solution);
  const passes = Array(3 * 9).fill("draw"); // each pass is 8 draws and a turn of the waste
  const page = await open(t, "/robots.txt");
  for (const [path, body, failure] of [
    [/ratings$/, ratings.with(8, ratings[8] ^ 1), "The ratings are not the published ones"],
    [/^\/v1\/daily/, JSON.stringify(tomorrow), "The date picks another deal"],
    [/^\/v1\/solutions/, JSON.stringify({ moves: [...passes, ...moves] }), "The stored line does not win"],
  ]) {
    site.restore();
    site.intercept(path, answering(body));
    await page.goto(daily.links.verifier);
    await shows(page, "#verdict", "1 of 5 checks failed");
    await shows(page, "#checks .failed", `Failed: ${failure}`);
  }
});
