import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { DAILIES, NOW, PAGES, PAST, startBrowser, startServer, visit } from "./harness.js";

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
after(async () => {
  await browser.close();
  server.stop();
});

/**
 * Returns a page on a clock that the test controls. The test fails if the page logs an error.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function open(t, options) {
  const page = await browser.newPage(options);
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    // Chromium logs a page's own 400 or 404.
    if (message.type() === "error" && !(message.location().url === page.url() && message.text().includes("status of 40"))) errors.push(message.text());
  });
  await page.clock.install({ time: NOW });
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

const verifier = (game, variant, date = PAST) => `${server.url}/about/fairness?game=${game}&variant=${variant}&date=${date}`;
const text = (page, id) => page.locator(`#${id}`).innerText();

for (const [game, variant] of DAILIES) {
  test(`${game} ${variant}: a past daily is verified, and played to its win`, async (t) => {
    const page = await open(t);
    await visit(page, verifier(game, variant));
    assert.equal(await text(page, "verdict"), "5 checks passed");
    await page.click("#play");
    await page.clock.runFor("03:00");
    assert.match(await text(page, "caption"), /^Move (\d+) of \1: .* Won\.$/);
    assert.equal(await text(page, "play"), "Play");
  });
}

test("the player pauses, goes back, slides and obeys the keyboard", async (t) => {
  const page = await open(t);
  await visit(page, verifier("freecell", "default"));
  await page.clock.pauseAt("2026-10-10T13:00:00Z");
  const opening = await page.innerHTML("#table");
  const expectAt = async (move) => assert.match(await text(page, "caption"), new RegExp(`^Move ${move} of`));
  await page.press("#table", " ");
  await page.clock.runFor(1900);
  await page.click("#play");
  await page.clock.runFor(5000);
  await expectAt(3);
  assert.notEqual(await page.innerHTML("#table"), opening);
  await page.click("#previous");
  await expectAt(2);
  await page.fill("#slider", "30");
  await page.press("#slider", "ArrowRight");
  await expectAt(31);
  await page.press("#table", "Home");
  assert.equal(await page.innerHTML("#table"), opening);
});

test("the form refuses a number, and checks a typed code", async (t) => {
  const page = await open(t);
  await visit(page, `${server.url}/about/fairness`);
  await page.selectOption("select", "klondike/double");
  await page.fill("[name=seed]", "4829301847562910");
  await page.press("[name=seed]", "Enter");
  assert.match(await text(page, "refusal"), /plain number is not a code/);
  await page.fill("[name=seed]", "oo49-875t-j66my");
  await page.press("[name=seed]", "Enter");
  await page.waitForSelector("#verdict.passed");
  assert.match(page.url(), /game=klondike&variant=double&seed=0049875TJ66MY$/);
  assert.match(await text(page, "checks"), /Not checked: No win is claimed/);
});

test("today's line shows as withheld", async (t) => {
  const page = await open(t);
  await visit(page, server.url + PAGES.withheld);
  assert.match(await text(page, "checks"), /Withheld: Today's winning line comes at 00:00 UTC/);
  assert.equal(await text(page, "verdict"), "4 checks passed");
  assert.ok(await page.isHidden("#controls"));
});

for (const [what, route, tamper, failure] of [
  ["layout", "**/v1/daily/**", (daily) => daily.layout.tableau[6].cards.reverse(), "The cards were not dealt in that order"],
  ["proof", "**/v1/solutions/**", (solution) => solution.moves.splice(9, 0, "t1-t1"), "The stored line does not win"],
  ["short proof", "**/v1/solutions/**", (solution) => solution.moves.pop(), "The stored line does not win"],
  ["ledger", "**/v1/fairness/**", (ledger) => ledger.swaps[3].word++, "The shuffle does not follow from the code"],
  ["schedule", "**/v1/games", ({ games }) => (games[0].libraries[0].schedule = "sequential"), "The date picks another deal"],
  ["fingerprint", "**/v1/games", ({ games }) => (games[0].libraries[0].sha256 = "00"), "The list of deals is not the published one"],
  ["label", "**/v1/games", ({ games }) => (games[0].libraries[0].label = "other"), "This code is not in the published sequence"],
]) {
  test(`a tampered ${what} is reported as failed`, async (t) => {
    const page = await open(t);
    await page.route(route, async (intercepted) => {
      const json = await (await intercepted.fetch()).json();
      tamper(json);
      await intercepted.fulfill({ json });
    });
    await visit(page, verifier("klondike", "turn-1"));
    assert.equal(await text(page, "verdict"), "1 of 5 checks failed");
    assert.equal(await page.innerText("#checks .failed"), `Failed: ${failure}`);
  });
}

test("a phrase is checked, and no request carries it", async (t) => {
  const page = await open(t);
  const sent = [];
  page.on("request", (request) => sent.push(request.allHeaders().then((headers) => JSON.stringify([request.url().split("#")[0], headers, request.postData()]))));
  await visit(page, server.url + PAGES.dice);
  assert.match(await text(page, "self-test"), /passed all \d\d reference vectors/);
  assert.deepEqual([await text(page, "seed"), await text(page, "seed-hex")], ["2235238523", "853b087b"]);
  const firstRow = () => page.locator("#rolls tr:first-child td").allTextContents();
  assert.deepEqual(await firstRow(), ["1", "1", "16", "2", "3380190660, 3613937201"]);
  await page.check("#unseeded");
  assert.deepEqual((await firstRow()).slice(0, 3), ["2", "1", "16"]);
  await page.fill("#from", "1000000");
  assert.deepEqual((await firstRow()).slice(0, 2), ["1000000", "999999"]);

  await page.fill("#phrase", "<b>Walrus</b> 100%");
  await page.press("#phrase", "Enter");
  await page.reload();
  assert.equal(await text(page, "hashed"), "<b>walrus</b>-100%");
  await page.fill("#phrase", "walrus café");
  assert.match(await text(page, "refusal"), /"é"/);
  assert.ok(sent.length > 5);
  assert.doesNotMatch((await Promise.all(sent)).join(), /walrus|sunset/i);
});

/** @type {(regions: number[][], columns?: number[]) => number[] | undefined} the queens' columns, row by row */
function solve(regions, columns = []) {
  const row = columns.length;
  if (row === regions.length) return columns;
  const fits = (col) => columns.every((c, r) => c !== col && regions[r][c] !== regions[row][col] && (r < row - 1 || Math.abs(c - col) > 1));
  return [...regions.keys()].filter(fits).map((col) => solve(regions, [...columns, col])).find(Boolean);
}

test("Queens is solved by mouse, touch and keyboard, over a reload and over midnight", async (t) => {
  const page = await open(t, { hasTouch: true });
  const { regions } = await (await fetch(`${server.url}/v1/puzzles/queens/daily`)).json();
  const columns = solve(regions);
  const cell = (row, col) => page.getByRole("gridcell").nth(7 * row + col);
  await visit(page, server.url + PAGES.queens);

  await cell(0, 0).click();
  await cell(1, 1).click();
  assert.equal(await page.locator(".conflict").count(), 2);
  await page.click("#clear");
  for (const row of [0, 1, 2]) await cell(row, columns[row]).click();
  await page.reload();
  assert.equal(await text(page, "status"), "3 of 7 queens placed.");

  await page.clock.fastForward("13:00:00");
  assert.match(await page.innerText("[data-ends-at]"), /This day is over/);
  for (const row of [3, 4, 5]) await cell(row, columns[row]).tap();
  await page.keyboard.press("ArrowDown");
  const across = columns[6] - columns[5];
  for (let i = 0; i < Math.abs(across); i++) await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
  await page.keyboard.press("Space");
  assert.match(await text(page, "status"), /^Solved/);
});

test("a daily's page copies its code, and reads without JavaScript", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await visit(page, server.url + PAGES.daily);
  await page.click("text=Copy");
  await page.waitForSelector("text=Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.innerText(".seed"));
  assert.match(await page.innerText("[data-ends-at]"), /^1[12] h \d+ min left$/);

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(server.url + PAGES.daily);
  assert.match(await plain.innerText("main"), /Daily 118 · 10 October 2026 \(UTC\)[^]*Ends at 00:00 UTC/);
  await plain.close();
});

for (const [name, path] of Object.entries(PAGES)) {
  test(`${name}: accessible, narrow enough for a phone, and light`, async (t) => {
    const page = await open(t, { viewport: { width: 360, height: 800 } });
    const sizes = [];
    page.on("response", (response) => {
      if (!response.url().includes("/v1/libraries/")) sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await visit(page, server.url + path);
    const size = (await Promise.all(sizes)).reduce((sum, each) => sum + each);
    t.diagnostic(`${name}: ${size} bytes compressed`);
    assert.ok(size < 100_000 || name === "docs");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    }
  });
}
