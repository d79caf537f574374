// A player's progress: what the pages make of it, how it is kept, and how it leaves the browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { skipAhead, winOf } from "../harness.js";
import { play, savedOf, seated } from "../table-player.js";
import { look } from "./puzzle-player.js";
import { checkAccessible, eventually, open, openTab, shows, site } from "./setup.js";

/** What release dc3f092 stored on the tests' day, and what its pages showed of that. */
const released = JSON.parse(readFileSync(new URL("../testdata/dc3f092-progress.json", import.meta.url), "utf8"));

const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes("/device/"))));

async function win(page, path) {
  await page.goto(path);
  await seated(page);
  await skipAhead(page, await winOf(page));
}

async function withReleased(t) {
  const page = await open(t, "/robots.txt");
  await page.evaluate((storage) => void Object.assign(localStorage, storage), released.storage);
  return page;
}

async function checkReleased(page) {
  for (const { path, moves, board, marks, streak, share } of released.pages) {
    await page.goto(path);
    await shows(page, "#streak", streak);
    assert.deepEqual(moves ? (await savedOf(page)).moves : await look(page), moves ?? board, path);
    assert.deepEqual(await page.locator("#calendar td :is(.won, .begun)").evaluateAll((days) => days.map((day) => day.ariaLabel)), marks);
    if (share) await shows(page, "#share-text", share.replace("SITE", site.url));
  }
}

async function saveFile(page) {
  await page.goto("/#progress");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-progress")]);
  return readFileSync(await download.path(), "utf8");
}

async function loadFile(page, text, answer) {
  await page.goto("/");
  await page.setInputFiles("#progress-file", { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await shows(page, "#progress-status", answer);
}

test("what dc3f092 stored opens whole", async (t) => checkReleased(await withReleased(t)));

const record = async (page) => (await page.innerText("#statistics > div")).replace(/\s+/g, " ").trim();
const showsRecord = (page, expected) => eventually(async () => assert.equal(await record(page), expected));

test("statistics count the wins that dc3f092 stored, even one whose game it had dropped, and then new ones by level", async (t) => {
  const page = await withReleased(t);
  await page.evaluate(() => {
    localStorage["fairdeal/1/win/tripeaks/default/0049875TJ66MY"] = JSON.stringify({ text: "Won in 50 moves and 1:02:03", hinted: true });
    localStorage["fairdeal/1/win/queens/0049875TJ66MY/7"] = JSON.stringify({ text: "Solved in 2:05", hinted: false });
  });
  await page.goto("/tripeaks/daily");
  await showsRecord(page, "Played 3 Won 3 In a row 3 Most in a row 3 No help With help Won 2 1 Fewest moves 42 50 Usual moves 43 50 Best time 1:24 1:02:03 Usual time 1:26 1:02:03");
  await page.goto("/queens/daily");
  await showsRecord(page, "Played 2 Won 1 In a row 1 Most in a row 1 No help With help Won 1 0 Best time 2:05 – Usual time 2:05 –");

  await page.goto("/tripeaks/daily/2026-07-01?difficulty=master");
  await seated(page);
  await play(page, "draw");
  await eventually(async () => assert.match(await record(page), /^Played 4 Won 3 In a row 3 /));
  const moves = await winOf(page);
  await skipAhead(page, moves);
  await page.selectOption("#statistics select", { label: "master" });
  await eventually(async () => assert.match(await record(page), new RegExp(`^Played 1 Won 1 .* Fewest moves ${moves.length} – `)));
  await checkAccessible(page);

  const file = await saveFile(page);
  const other = await open(t, "/robots.txt");
  await win(other, "/tripeaks/daily/2026-07-02");
  await other.locator("#statistics table").waitFor();
  await loadFile(other, file, /^Loaded/);
  await other.goto("/tripeaks/daily");
  await eventually(async () => assert.match(await record(other), /^Played 5 Won 5 /));
});

test("a file is loaded in a browser that has wins of its own, and both sets are there", async (t) => {
  const file = await saveFile(await withReleased(t));
  const page = await open(t, "/robots.txt");
  await win(page, "/pyramid/daily");
  await loadFile(page, `\ufeff${file.replaceAll("\n", "\r\n")}`, /^Loaded/);
  await shows(page, '[href="/pyramid/daily"] .badge', "✓ Won");
  await shows(page, '[href="/tripeaks/daily"] .badge', "✓ Won · 2 in a row");
  await checkAccessible(page);
  const once = await stored(page);
  await loadFile(page, file, /^Loaded/);
  assert.deepEqual(await stored(page), once);
  await checkReleased(page);
});

test("where both browsers played a calendar, or a game, neither's is lost", async (t) => {
  const file = await saveFile(await withReleased(t));
  const page = await open(t, "/2048/daily");
  for (const key of "wd") await page.keyboard.press(key);
  const own = await look(page);
  await win(page, "/tripeaks/daily/2026-10-08");
  await loadFile(page, file, /^Loaded/);
  await shows(page, '[href="/tripeaks/daily"] .badge', "✓ Won · 3 in a row");
  await page.goto("/2048/daily");
  assert.deepEqual(await look(page), released.pages.find(({ path }) => path === "/2048/daily").board);
  await page.click("text=Back to your game of 2 moves");
  assert.deepEqual(await look(page), own);
});

test("a file that is damaged, or has no room, is refused and changes nothing", async (t) => {
  const file = await saveFile(await withReleased(t));
  const page = await open(t, "/robots.txt");
  await win(page, "/pyramid/daily");
  const before = await stored(page);
  for (const [text, cause] of [
    [file.slice(0, -200), /damaged/], [file.replace("-ww", "www"), /damaged/], [file.replace("progress/1", "progress/2"), /newer release/], ["", /not a file of progress/], ["[1]", /not a file of progress/],
  ]) {
    await loadFile(page, text, cause);
    assert.deepEqual(await stored(page), before);
  }
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (this.length > 8 && !(key in this)) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await loadFile(page, file, /storage is full/);
  assert.deepEqual(await stored(page), before);
});

for (const granted of [false, true]) {
  test(`lasting storage is asked for at the first win${granted ? "" : ", and a refusal is told once"}`, async (t) => {
    const page = await open(t, "/tripeaks/daily", { prepare: `if (navigator.storage) navigator.storage.persist = async () => ((window.asked = true), ${granted})` });
    await seated(page);
    await play(page, "draw");
    assert.equal(await page.evaluate(() => window.asked), undefined);
    await skipAhead(page, await winOf(page));
    await page.waitForFunction(() => window.asked);
    if (!granted) {
      await shows(page, "#notice", /may delete your wins/);
      await page.click("#notice a");
      await shows(page, "#progress", /Add to Home Screen[^]*Save to a file/);
    }
    assert.equal(await page.locator("#notice").count(), 0);
  });
}

test("the game that is offered back is the last one played, by name, and not one with no move", async (t) => {
  const [PLAIN, VEGAS] = ["/solitaire/daily", "/solitaire/daily?scoring=vegas"];
  const draw = async (page) => (await page.bringToFront(), await seated(page), play(page, "draw"));
  const page = await open(t, PLAIN);
  await draw(page);
  const tab = await openTab(page, VEGAS);
  await draw(tab);
  await eventually(async () => assert.match(Object.keys(await stored(page)).join(), /max_passes/));
  await draw(page);
  await tab.goto(`${PLAIN}?difficulty=easy`);
  await tab.getByRole("button", { name: "Light" }).click();
  await site.setTime("2026-10-11T00:00:05Z");
  await page.reload();
  assert.equal(await page.getAttribute("#notice a", "href"), `${PLAIN}/2026-10-10`);
  await page.click("text=Dismiss");
  await page.reload();
  await shows(page, "#notice", /^Your game of 10 October \(Vegas\) is unfinished/);
  await page.click("text=Dismiss");
  await page.reload();
  assert.equal(await page.locator("#notice").count(), 0);
});

test("a tile shows the win of a level, and leads to that calendar", async (t) => {
  const page = await open(t, "/robots.txt");
  await win(page, "/tripeaks/daily?difficulty=easy");
  await page.goto("/");
  await shows(page, '[href^="/tripeaks/daily"]', /easy\s+✓ Won/);
  await page.click('[href^="/tripeaks/daily"]');
  await shows(page, "#streak", "Streak: 1 day");
});
