// The coach at the table: hints, the light, the way back and the review, and what they say when they cannot answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NOW, serveFiles } from "../harness.js";
import { play, savedOf } from "../table-player.js";
import { MESSAGE, button, openTable, setPosition } from "./bare-table.js";
import { FAULTS, checkAccessible, open, shows, site } from "./setup.js";

const LIGHT = "fairdeal-table p.light";

/** TriPeaks with one card left, which only the first card of the stock takes. */
const ONE_CHANCE = (() => {
  const rest = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit)).filter((card) => !["5S", "6H", "9C", "KD", "2C"].includes(card));
  return { game: "tripeaks", variant: "default", slots: ["5S", ...Array(27).fill(null)], waste: [...rest, "2C"], stock: ["6H", "9C", "KD"] };
})();

async function openTriPeaks(t, attributes = "") {
  const page = await openTable(t, attributes);
  await setPosition(page, ONE_CHANCE);
  return page;
}

test("the solvers load at the first hint, which a tap on its card follows [firefox]", async (t) => {
  const page = await openTable(t, 'deal="freecell/microsoft/1"');
  await play(page, "t1-c1");
  assert.deepEqual(site.sent.filter(({ path }) => path.includes("coach")), []);
  assert.equal((await savedOf(page)).coached, false);
  await page.keyboard.press("h");
  await shows(page, MESSAGE, /^Try the /);
  const hint = (await page.innerText(MESSAGE)).slice("Try ".length);
  await page.keyboard.press("h");
  await shows(page, MESSAGE, `Try ${hint}`);
  await page.keyboard.press("Enter");
  assert.ok((await page.textContent("[aria-live]")).startsWith(`Moved ${hint}`));
  const { hints, coached } = await savedOf(page);
  assert.deepEqual({ hints, coached }, { hints: 1, coached: true });
});

test("the light follows the game, and leads back to the last winnable move", async (t) => {
  const page = await openTriPeaks(t);
  await button(page, "Light").click();
  await shows(page, LIGHT, "Winnable");
  assert.ok(await page.evaluate(() => window.table.hasAttribute("light")));
  for (let i = 0; i < 2; i++) await play(page, "draw");
  await shows(page, LIGHT, "Lost");
  await shows(page, MESSAGE, "This game can no longer be won.");
  await button(page, "Back to the last winnable move").click();
  await shows(page, MESSAGE, "Took back 1 move. The game can be won from here.");
  await shows(page, LIGHT, "Winnable");
  const { moves, undone, hints, coached } = await savedOf(page);
  assert.deepEqual({ moves, undone, hints, coached }, { moves: ["draw"], undone: ["draw"], hints: 0, coached: true });
});

test("at the end, the review shows the losing move and plays the win, and leaves the game as it was", async (t) => {
  const page = await openTriPeaks(t);
  for (let i = 0; i < 3; i++) await play(page, "draw");
  await shows(page, MESSAGE, "No moves are left.");
  await button(page, "Review").first().click();
  await shows(page, MESSAGE, "Move 2, a draw from the stock, lost the game. Instead: the 5 of spades onto the 6 of hearts.");
  assert.equal(await page.locator(".marks .blunder").count(), 1);
  await checkAccessible(page);
  await button(page, "Watch the win").click();
  await shows(page, MESSAGE, "The win, 1 of 1: the 5 of spades onto the 6 of hearts. Won.");
  await page.keyboard.press("Escape");
  await shows(page, MESSAGE, "No moves are left.");
  assert.deepEqual((await savedOf(page)).moves, ["draw", "draw", "draw"]);
  assert.ok(!(await page.evaluate(() => window.events.includes("win"))));
});

test("a review's win plays by itself, and can be paused and stepped through", async (t) => {
  const page = await openTable(t, 'deal="freecell/microsoft/1"');
  await play(page, "t1-c1");
  await button(page, "Review").click();
  await shows(page, MESSAGE, /^Nothing is lost: this game can still be won, in \d+ moves\.$/);
  await page.clock.install({ time: NOW });
  await page.clock.pauseAt("2026-10-10T13:00:00Z");
  await button(page, "Watch the win").click();
  await page.clock.runFor(2000);
  await button(page, "Pause").click();
  await page.clock.runFor(5000);
  await shows(page, MESSAGE, /^The win, 3 of /);
  await button(page, "Back").click();
  await shows(page, MESSAGE, /^The win, 2 of /);
});

test("a deal that cannot be won blames no move", async (t) => {
  const page = await openTable(t, 'deal="freecell/microsoft/11982"');
  await play(page, "t1-c1");
  await button(page, "Review").click();
  await shows(page, MESSAGE, "No move was to blame: this deal cannot be won under these rules.");
});

test("a download that fails or hangs says so, and can be tried again [firefox]", async (t) => {
  const page = await openTriPeaks(t);
  const FAILED = "The coach could not be loaded. Check your connection.";
  let next = "Hint";
  for (const [file, fault] of [[/coach\.js/, FAULTS.throttle], [/coach-/, FAULTS.cut], [/worker-/, FAULTS.cut], [/\.wasm/, FAULTS.cut]]) {
    let asked;
    const failing = new Promise((resolve) => (asked = resolve));
    site.restore();
    site.intercept(file, (request, response) => asked(fault(request, response)));
    await button(page, next).click();
    await failing;
    await shows(page, MESSAGE, FAILED);
    next = "Try again";
  }
  await new Promise((hung) => {
    site.intercept(/\.wasm/, hung);
    button(page, "Try again").click();
  });
  await shows(page, MESSAGE, "Loading the coach…");
  await button(page, "Cancel").click();
  assert.equal((await savedOf(page)).coached, false);
  site.restore();
  await button(page, "Hint").click();
  await shows(page, MESSAGE, "Try a draw from the stock.");
});

test("an undecided answer is never shown as lost", async (t) => {
  const review = { verdict: "inconclusive", last_winnable: 1, moves: ["p1-w"], losing_move: { index: 1, move: "draw", certain: false } };
  const worker = `onmessage = ({ data }) => postMessage(data.call === "review" ? ${JSON.stringify(review)} : { verdict: "inconclusive" });`;
  site.intercept(/worker-/, (_, response) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(worker));
  const page = await openTriPeaks(t, "light");
  for (let i = 0; i < 2; i++) await play(page, "draw");
  await shows(page, LIGHT, "Undecided");
  await button(page, "Hint").click();
  await shows(page, MESSAGE, "The coach found no win from here, but there may be one.");
  await button(page, "Review").first().click();
  await shows(page, MESSAGE, /^After move 2, a draw from the stock, the coach finds no win, but there may be one\./);
  await button(page, "Close").click();
  await shows(page, LIGHT, "Undecided");
});

test("a page of another origin gets the table and its hints from the service", async (t) => {
  const elsewhere = await serveFiles(() => `<!doctype html><script type="module" src="${site.url}/v1/table.js"></script><fairdeal-table deal="freecell/microsoft/617"></fairdeal-table>`);
  t.after(elsewhere.stop);
  const page = await open(t, elsewhere.url);
  await button(page, "Hint").click();
  await shows(page, MESSAGE, /^Try the /);
});
