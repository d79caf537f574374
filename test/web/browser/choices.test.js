// Levels and house rules on the card pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, winOf } from "../harness.js";
import { play, savedOf, seated } from "../table-player.js";
import { eventually, open, shows, site } from "./setup.js";

const get = async (path) => (await fetch(site.url + path)).json();

test("a level and Vegas are kept in the address, the calendar, the links and the next deal", async (t) => {
  const query = "?difficulty=hard&scoring=vegas";
  const page = await open(t, "/solitaire/turn-3/daily");
  await page.selectOption("[name=difficulty]", "hard");
  await page.selectOption("[name=scoring]", "vegas");
  await page.click("text=Play that daily");
  await page.waitForURL(`/solitaire/turn-3/daily${query}`);
  await shows(page, "#code", (await get("/v1/daily/klondike/turn-3?difficulty=hard&max_passes=3")).seed);
  await shows(page, "fairdeal-table .counters", /−\$52\s+Pass\s+1\/3/);
  assert.equal(await page.getByRole("link", { name: "Klondike, turn 1" }).getAttribute("href"), `/solitaire/daily${query}`);
  assert.equal(await page.getByRole("link", { name: "FreeCell" }).getAttribute("href"), "/freecell/daily?difficulty=hard");

  await page.click("#month-before");
  await page.getByLabel("3 September 2026", { exact: true }).click();
  await page.waitForURL(`/solitaire/turn-3/daily/2026-09-03${query}`);
  await seated(page);
  await play(page, "draw");
  assert.equal(await page.locator("#calendar td .begun").count(), 1);

  await page.click("text=Another deal like this");
  await page.waitForURL((url) => url.pathname.startsWith("/deals/klondike/turn-3/") && url.search === query);
  await shows(page, "#proof", /^Proven winnable[^]*keeps these rules[^]*Its level is hard/);

  await page.goto("/solitaire/turn-3/daily/2026-09-03");
  assert.equal(await page.locator("#calendar td .begun").count(), 0, "the standard daily is another game");
  await page.goto("/solitaire/turn-3/daily");
  await page.click("text=Go on with it");
  await page.waitForURL(`/solitaire/turn-3/daily/2026-09-03${query}`);
  await eventually(async () => assert.deepEqual((await savedOf(page)).moves, ["draw"]));
});

test("an empty selection leads to one that is not", async (t) => {
  const page = await open(t, PAGES.empty);
  await shows(page, "h1", "No deal fits those choices");
  await page.click("text=Keep only: 0 cells");
  await shows(page, "#proof", /^Proven winnable/);
  assert.equal(await page.inputValue("[name=free_cells]"), "0");
});

test("the choices work without JavaScript", async (t) => {
  const page = await open(t, "/freecell/daily/2026-07-01", { javaScriptEnabled: false });
  await page.selectOption("[name=free_cells]", "3");
  await page.click("text=Play that daily");
  await shows(page, "#code", (await get("/v1/daily/freecell/default/2026-07-01?free_cells=3")).seed);
});

test("a deal that needs more passes than Vegas allows is not called proven under it", async (t) => {
  const page = await open(t, "/deals/klondike/turn-3/125YHSCV5QZK2");
  await shows(page, "#proof", /^Proven winnable/);
  await page.goto("/deals/klondike/turn-3/125YHSCV5QZK2?scoring=vegas");
  await shows(page, "#proof", /^No stored proof/);
});

test("a rule that has no dailies offers a deal that the coach has just won, and then another", async (t) => {
  const page = await open(t, "/tripeaks/daily?wrap=false");
  let last = page.url();
  for (const button of ["Find a deal that can be won", "Another deal like this"]) {
    await page.getByRole("button", { name: button }).click();
    await page.waitForURL((url) => url.href !== last && /^\/deals\/tripeaks\/default\/\w{13}$/.test(url.pathname) && url.search === "?wrap=false");
    await shows(page, "#proof", /^Won on your device/);
    assert.deepEqual((await savedOf(page)).start.house_rules, { wrap: false });
    assert.ok((await winOf(page)).length > 0);
    last = page.url();
  }
});
