import assert from "node:assert/strict";
import { test } from "node:test";
import { askForHint, cell, followHints, look, middleOf, service, touch } from "./puzzle-player.js";
import { SCREENS, eventually, open, shows, sleepUntil } from "./setup.js";

/** @type {(regions: number[][], columns?: number[]) => number[] | undefined} the queens' columns, row by row */
function solve(regions, columns = []) {
  const row = columns.length;
  if (row === regions.length) return columns;
  const fits = (col) => columns.every((c, r) => c !== col && regions[r][c] !== regions[row][col] && (r < row - 1 || Math.abs(c - col) > 1));
  return [...regions.keys()].filter(fits).map((col) => solve(regions, [...columns, col])).find(Boolean);
}

const today = await service("queens/daily");
const columns = solve(today.regions);

test("it is solved by mouse, touch and keyboard, over a reload and over midnight", async (t) => {
  const page = await open(t, "/queens/daily", { hasTouch: true });
  for (const row of [0, 1, 2]) await cell(page, [row, columns[row]]).click();
  await page.reload();
  await shows(page, "#counts", "3 of 7 queens");

  await sleepUntil(page, "2026-10-11T01:00:00Z");
  await shows(page, "[data-ends-at]", /This day is over/);
  for (const row of [3, 4, 5]) await cell(page, [row, columns[row]]).tap();
  await page.keyboard.press("ArrowDown");
  const across = columns[6] - columns[5];
  for (let i = 0; i < Math.abs(across); i++) await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
  await page.keyboard.press("Space");
  await shows(page, "#status", /^Solved/);
  await shows(page, "#share-text", /with no hints/);
});

test("a level and a size are kept in the address, and hints alone solve that board", async (t) => {
  const page = await open(t, "/queens/daily/2026-07-01");
  await page.getByRole("link", { name: "Hard" }).click();
  await page.getByLabel("Size").getByText("12").click();
  await page.waitForURL("/queens/daily/2026-07-01?difficulty=hard&size=12");
  const reasons = await followHints(page);
  assert.ok(reasons.some((reason) => reason.includes("would force")) && !reasons.some((reason) => reason.includes("trial")), reasons.join("\n"));
  const queens = (await look(page)).map((marks, row) => [row, marks.indexOf("Q")]);
  assert.ok((await service(`queens/${await page.innerText("#code")}/check`, { rules_version: 2, size: 12, difficulty: "hard", queens })).solved);
});

test("a wrong mark is pointed out, and a conflict names its rule", async (t) => {
  const page = await open(t, "/queens/daily");
  await cell(page, [3, columns[3]]).click({ button: "right" });
  await askForHint(page);
  await shows(page, "#status", `The mark at row 4, column ${columns[3] + 1} is wrong: that cell cannot be ruled out.`);
  assert.match(await page.getAttribute(".hinted", "aria-label"), new RegExp(`^Row 4, column ${columns[3] + 1}, region ., ruled out$`));
  await page.keyboard.press("h");

  await cell(page, [0, 0]).click();
  for (const [other, rule] of [[[0, 6], /^There are 2 queens in row 1,/], [[6, 0], /^There are 2 queens in column 1,/], [[1, 1], /in region A,.* Two queens touch/]]) {
    await cell(page, other).click();
    await shows(page, "#status", rule);
    assert.equal(await page.locator(".conflict").count(), 2);
    await page.click("#undo");
  }
});

test("a hint stays while the player works through its cells", async (t) => {
  const page = await open(t, "/queens/daily?size=12&difficulty=hard");
  await askForHint(page);
  const count = await page.locator(".hinted").count();
  assert.ok(count > 1);
  for (let left = count; left > 0; left--) {
    assert.equal(await page.locator(".hinted").count(), left);
    await page.locator(".hinted").first().click({ button: "right" });
  }
  await shows(page, "#hint", "Hint");
});

test("a drag rules out the cells that it crosses, spares queens, and is one move", async (t) => {
  const page = await open(t, "/queens/daily", { viewport: SCREENS.phone, hasTouch: true });
  const at = (...place) => middleOf(cell(page, place));
  const topRows = async () => (await look(page)).slice(0, 2);
  await cell(page, [0, 3]).click();
  await touch(page, [await at(0, 0), await at(0, 6), await at(1, 6)]);
  await eventually(async () => assert.deepEqual(await topRows(), ["xxxQxxx", "......x"]));

  await cell(page, [0, 1]).hover();
  await page.mouse.down();
  await cell(page, [0, 4]).hover();
  await cell(page, [0, 1]).hover();
  await page.mouse.up();
  assert.deepEqual(await topRows(), ["x..Q.xx", "......x"]);
  await page.click("#undo");
  await page.click("#undo");
  assert.deepEqual(await topRows(), ["...Q...", "......."]);
});

test("the marks that the first release stored still load, and a solved board counts as won", async (t) => {
  const page = await open(t, "/robots.txt");
  const store = (digits) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [`fairdeal/queens/${today.seed}/7`, digits]);
  await store("0120002".padEnd(49, "0"));
  await page.goto("/queens/daily");
  assert.equal((await look(page))[0], ".Qx...x");
  await store(columns.map((col) => `${"2".repeat(col)}1`.padEnd(7, "0")).join(""));
  await page.reload();
  await shows(page, "#status", "Solved. Well done!");
  await shows(page, "#calendar td .won", "10");
});

test("crowns look the same in dark forced colours, and are printed", async (t) => {
  const page = await open(t, "/queens/daily");
  const picture = async () => page.screenshot({ clip: await middleOf(cell(page, [2, 2])).then(({ x, y }) => ({ x: x - 20, y: y - 20, width: 40, height: 40 })) });
  // A browser prints with no backgrounds unless it is asked, and a crown is one.
  const printedBytes = async () => (await page.pdf({ printBackground: false })).length;
  const [empty, blank] = [await picture(), await printedBytes()];
  await cell(page, [2, 2]).click();
  await page.evaluate(() => document.activeElement.blur());
  await eventually(async () => assert.ok(!empty.equals(await picture())));
  const crowned = await picture();
  assert.ok((await printedBytes()) > blank + 30, "the crown adds nothing to the printed page");
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  assert.ok(crowned.equals(await picture()));
});

test("rows and columns have numbers, and a hint dims nothing and explains its dots", async (t) => {
  const page = await open(t, "/queens/daily");
  const [third, across, down] = await Promise.all([cell(page, [2, 2]), page.locator(".across li").nth(2), page.locator(".down li").nth(2)].map(middleOf));
  assert.ok(Math.abs(across.x - third.x) < 2 && Math.abs(down.y - third.y) < 2);
  await cell(page, [0, columns[0]]).click();
  await askForHint(page);
  await shows(page, "#status", /A dot marks a cell that a queen already rules out\.$/);
  assert.deepEqual(await page.locator("[role=gridcell]:not(.hinted, .clue)").evaluateAll((cells) => [...new Set(cells.map((cell) => getComputedStyle(cell).boxShadow))]), ["none"]);
});
