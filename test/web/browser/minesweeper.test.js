import assert from "node:assert/strict";
import { test } from "node:test";
import { askForHint, cell, followHints, look, middleOf, service, storedMoves, touch } from "./puzzle-player.js";
import { SCREENS, eventually, open, shows } from "./setup.js";

// On the beginner's field of the tests' day, this 1 touches that mine, and the hidden cell beside it is safe.
const [NUMBER, MINE, SAFE] = [[3, 4], [2, 4], [2, 5]];

const markAt = (page, place) => cell(page, place).getAttribute("data-mark");
const comesToShow = (page, place, mark) => eventually(async () => assert.match(await markAt(page, place), mark));

test("hints alone clear a field that was chosen by its size, and its moves win on the service", async (t) => {
  const page = await open(t, "/minesweeper/daily");
  await page.getByRole("link", { name: "Intermediate" }).click();
  await page.waitForURL("/minesweeper/daily?height=16&mines=40&width=16");
  assert.deepEqual((await followHints(page)).filter((reason) => reason.includes("guess")), []);
  await shows(page, "#status", /^Cleared.*Well done/);
  const replay = await service(`minesweeper/${await page.innerText("#code")}/replay`, { rules_version: 2, width: 16, height: 16, mines: 40, moves: await storedMoves(page) });
  assert.equal(replay.result, "won");
});

for (const [means, flag, chord] of [
  ["mouse", (page) => cell(page, MINE).click({ button: "right" }), (page) => cell(page, NUMBER).click({ button: "middle" })],
  ["a long press", async (page) => touch(page, [await middleOf(cell(page, MINE))], () => comesToShow(page, MINE, /F/)), (page) => cell(page, NUMBER).tap()],
  ["the Flag button", (page) => page.tap("#flagging").then(() => cell(page, MINE).tap()), (page) => cell(page, NUMBER).tap()],
  ["keyboard", (page) => press(page, "ArrowUp", "ArrowUp", "ArrowUp", "f"), (page) => press(page, "ArrowDown", "Enter")],
]) {
  test(`it flags and chords by ${means}`, async (t) => {
    const page = await open(t, "/minesweeper/daily", { hasTouch: true });
    await flag(page);
    await shows(page, "#counts", "9 mines left");
    await chord(page);
    await comesToShow(page, SAFE, /\d/);
    assert.equal(await storedMoves(page), "r4.4 f2.4 c3.4");
  });
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a wrong flag is pointed out, and a mine that went off can be taken back but is counted", async (t) => {
  const page = await open(t, "/minesweeper/daily");
  await cell(page, NUMBER).click();
  await shows(page, "#status", /once it touches exactly one flag/);
  await cell(page, SAFE).click({ button: "right" });
  await askForHint(page);
  await shows(page, "#status", "The flag at row 3, column 6 is wrong: that cell has no mine.");
  await cell(page, NUMBER).click();
  await shows(page, "#status", /That was a mine/);
  await page.reload();
  assert.equal(await markAt(page, MINE), "*");
  await page.click("#undo");
  await followHints(page);
  await shows(page, "#share-text", /after 1 mine went off, with hints/);
});

test("on a phone the expert field has cells for a finger, pans with no move made, and can be seen whole", async (t) => {
  const page = await open(t, "/minesweeper/daily?width=30&height=16&mines=99", { viewport: SCREENS.phone, hasTouch: true, isMobile: true });
  const width = async (locator) => (await locator.boundingBox()).width;
  const [opening, first, corner] = [await look(page), cell(page, [8, 15]), cell(page, [0, 29])];
  const { x, y } = await middleOf(first);
  assert.ok((await width(first)) >= 32 && x > 120 && x < 240, "the first cell is large, and in the middle");

  await touch(page, [{ x, y }, { x: x - 40, y }, { x: x - 100, y }]);
  await eventually(async () => assert.ok((await middleOf(first)).x < x - 50));
  await page.click("#zoom"); // a tap might only stop the pan
  assert.ok((await width(page.locator("#board"))) < SCREENS.phone.width);
  await corner.tap();
  await eventually(async () => assert.ok((await width(corner)) >= 32 && (await middleOf(corner)).x < SCREENS.phone.width, "a tap on the whole field zooms in there"));
  assert.deepEqual(await look(page), opening);
});

test("a long press flags with Flag on too, and Flag stays on after a reload", async (t) => {
  const page = await open(t, "/minesweeper/daily", { hasTouch: true });
  await page.tap("#flagging");
  await page.reload();
  await page.locator("#flagging[aria-pressed=true]").waitFor();
  await touch(page, [await middleOf(cell(page, MINE))], () => comesToShow(page, MINE, /[F*]/));
  assert.equal(await markAt(page, MINE), "F");
});

test("the beginner's field is seen whole, with its buttons, on the smallest screens", async (t) => {
  const page = await open(t, "/minesweeper/daily", { hasTouch: true, isMobile: true });
  for (const viewport of [{ width: 375, height: 553 }, { width: 320, height: 568 }, { width: 844, height: 340 }]) {
    await page.setViewportSize(viewport);
    const hidden = await page.locator("#window").evaluate((pane) => Math.max(pane.scrollWidth - pane.clientWidth, pane.scrollHeight - pane.clientHeight));
    const [field, undo] = [await page.locator("#window").boundingBox(), await page.locator("#undo").boundingBox()];
    assert.ok(hidden <= 1 && field.width >= 9 * 24 && Math.max(field.y + field.height, undo.y + undo.height) <= viewport.height, JSON.stringify({ viewport, hidden, field }));
  }
});

test("the style sheets need nothing that the oldest browsers lack, and the numbers have colours in both schemes", async (t) => {
  const page = await open(t, "/minesweeper/daily?width=16&height=16&mines=40");
  const sheets = await page.evaluate(async () => (await Promise.all([...document.styleSheets].map(async ({ href }) => (await fetch(href)).text()))).join(""));
  assert.doesNotMatch(sheets, /light-dark/);
  assert.equal(sheets.match(/[;{]user-select/g).length, sheets.match(/-webkit-user-select/g).length);
  const colours = new Set();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const mark of "12") colours.add(await page.locator(`[data-mark="${mark}"]`).first().evaluate((cell) => getComputedStyle(cell).color));
  }
  assert.equal(colours.size, 4);
});
