// The coach at the table: hints, the light, the way back and the review, and what they say when they cannot answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NOW, serveFiles, skipAhead } from "../harness.js";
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
  await shows(page, MESSAGE, /^Try the .* That starts a win of \d+ moves\.$/);
  const hint = (await page.innerText(MESSAGE)).match(/^Try (.*?\.)/)[1];
  await page.keyboard.press("h");
  await shows(page, MESSAGE, new RegExp(`^Try ${hint}`));
  await page.keyboard.press("Enter");
  assert.ok((await page.textContent("[aria-live]")).startsWith(`Moved ${hint}`));
  assert.equal(await page.textContent(MESSAGE), "", "a win goes a move at a time");
  const { hints, coached, peeked } = await savedOf(page);
  assert.deepEqual({ hints, coached, peeked }, { hints: 1, coached: true, peeked: false });
});

/** Has the coach's worker give fixed answers, by call. */
function scriptCoach(answers) {
  const worker = `const answers = ${JSON.stringify(answers)};
    onmessage = ({ data }) => postMessage(data.call === "judge" ? { ...answers.judge, judgements: answers.judge.judgements.slice(data.from, data.from + data.count) } : answers[data.call] ?? { verdict: "inconclusive" });`;
  site.intercept(/worker-/, (_, response) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(worker));
}

const KLONDIKE = 'deal="klondike/turn-3/1QDET2GAJM9PS"';
const NOTE = "fairdeal-table #peeks";

test("a hint gives its reason and its chance, shows its plan move by move, and is dropped by another move", async (t) => {
  const reason = { code: "reason.turn_up", args: { card: "9D", pile: 5 } };
  scriptCoach({ advise: { moves: ["t1-t5", "draw", "draw", "draw"], reason, win_chance: 0.998, rough: true, verdict: "unknown" } });
  const page = await openTable(t, KLONDIKE);
  await button(page, "Hint").click();
  const told = (step) => `Move the 9 of diamonds, to turn up a card in pile 5. Step ${step}. Rough chance of winning: 99%.`;
  await shows(page, MESSAGE, told("1 of 2: the 8 of clubs onto the 9 of diamonds"));
  await checkAccessible(page);
  await button(page, "Play it").click();
  await shows(page, MESSAGE, told("2 of 2: draw 3 times"));
  await page.click("[data-place=s]");
  await shows(page, MESSAGE, told("2 of 2: draw 2 times"));
  await button(page, "Play it").click();
  assert.equal(await page.textContent(MESSAGE), "");
  const { moves, hints, peeked } = await savedOf(page);
  assert.deepEqual({ moves, hints, peeked }, { moves: ["t1-t5", "draw", "draw", "draw"], hints: 1, peeked: false });
  await button(page, "Restart").click();
  await button(page, "Hint").click();
  await play(page, "draw");
  assert.equal(await page.locator(".marks *").count(), 0);
});

test("help that sees the hidden cards says so, and is counted apart in the result", async (t) => {
  const page = await openTriPeaks(t);
  await button(page, "Hint").click();
  await shows(page, MESSAGE, /^No card can be played, so draw\. (Rough c|C)hance of winning: \d+%\.$/);
  await shows(page, NOTE, "sees the hidden cards");
  assert.equal(await button(page, "Show me a win").getAttribute("aria-describedby"), "peeks");
  assert.equal((await savedOf(page)).peeked, false);
  await button(page, "Show me a win").click();
  await shows(page, MESSAGE, "Try a draw from the stock. That starts a win of 2 moves.");
  await shows(page, NOTE, "sees the hidden cards");
  await button(page, "Play it").click();
  await button(page, "Hint").click();
  await button(page, "Play it").click();
  await shows(page, "[part~=won] p", /^2 moves in .*, with 1 hint and help that saw the hidden cards\.$/);
  await button(page, "Review").click();
  await shows(page, MESSAGE, "The coach saw no mistake.");
  assert.deepEqual(await page.locator("[part=action]").allTextContents(), ["Close"]);

  const old = { ...(await savedOf(page)), peeked: undefined };
  assert.equal(await page.evaluate((old) => ((window.table.saved = old), window.table.saved.peeked), old), true, "all of an older release's help did");
});

test("a review's graph marks mistakes and bad luck, and a click or a key goes to a move", async (t) => {
  const plain = (index) => ({ index, move: "draw", best_chance: 0.6, win_chance: 0.6, kind: null, lost_game: false, better: null, reason: null });
  const judgements = Array.from({ length: 8 }, (_, index) => plain(index));
  Object.assign(judgements[1], { win_chance: 0.3, kind: "mistake", better: ["t1-t5"], reason: { code: "reason.turn_up", args: { card: "9D", pile: 5 } } });
  Object.assign(judgements[6], { kind: "bad_luck", lost_game: true });
  scriptCoach({ review: { verdict: "unwinnable", last_winnable: 6, moves: ["t1-t5"], losing_move: { index: 6, move: "draw", certain: true } }, judge: { judgements, rough: true } });
  const page = await openTable(t, KLONDIKE);
  await skipAhead(page, Array(8).fill("draw"));
  await page.evaluate(() => {
    const line = window.table.shadowRoot.querySelector(".message p");
    window.said = [];
    new MutationObserver(() => window.said.push(line.textContent)).observe(line, { childList: true });
  });
  await button(page, "Review").click();
  await shows(page, MESSAGE, "Move 7, a draw from the stock, lost the game, but that was bad luck: no move in sight was clearly better.");
  assert.ok((await page.evaluate(() => window.said)).includes("Going over the game: move 5 of 8…"));
  await shows(page, "[part=graph] small", /^mistake\s*bad luck\s*chances are rough$/);
  const { x, y } = await page.locator(".plot [part=mistake] path").boundingBox();
  await page.mouse.click(x + 4, y + 4);
  await shows(page, MESSAGE, "Move 2, a draw from the stock, was a mistake: your chance fell from 60% to 30%. The game could still be won. " +
    "Instead: the 8 of clubs onto the 9 of diamonds. Move the 9 of diamonds, to turn up a card in pile 5.");
  assert.equal(await page.locator("[part~=face]").count(), 7 + 3);
  await checkAccessible(page);
  for (const number of [3, 4]) {
    if (number === 3) await page.getByRole("slider").focus();
    await page.keyboard.press("ArrowRight");
    await shows(page, MESSAGE, `Move ${number}: a draw from the stock. Rough chance of winning: 60%.`);
  }
  await button(page, "Next mark").click();
  await button(page, "Play from move 7").click();
  await shows(page, MESSAGE, "Took back 2 moves. The game can be won from here.");
  assert.equal((await savedOf(page)).peeked, true);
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
  await shows(page, MESSAGE, /^Move 2, a draw from the stock, was a mistake: your chance fell from 100% to \d+%\. It lost the game\. Instead: the 5 of spades onto the 6 of hearts\.$/);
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
  for (const [file, fault] of [[/coach\.js/, FAULTS.throttle], [/coach-/, FAULTS.cut], [/tutor/, FAULTS.cut], [/worker-/, FAULTS.cut], [/\.wasm/, FAULTS.cut]]) {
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
  await shows(page, MESSAGE, /^No card can be played/);
});

test("an undecided answer is never shown as lost", async (t) => {
  const review = { verdict: "inconclusive", last_winnable: 1, moves: ["p1-w"], losing_move: { index: 1, move: "draw", certain: false } };
  const judgements = [0, 1].map((index) => ({ index, move: "draw", best_chance: 0.5, win_chance: 0.5, kind: null, lost_game: false, better: null, reason: null }));
  scriptCoach({ review, judge: { judgements }, advise: { moves: [], reason: { code: "reason.none_found", args: {} }, win_chance: 0, verdict: "unknown" } });
  const page = await openTriPeaks(t, "light");
  for (let i = 0; i < 2; i++) await play(page, "draw");
  await shows(page, LIGHT, "Undecided");
  await button(page, "Hint").click();
  await button(page, "Show me a win").click();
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
