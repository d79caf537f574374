// The store, as any game uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { root } from "../harness.js";
import { backFromCache, eventually, open, openTab, site } from "./setup.js";

const BLANK = "/docs";
const DAY = { series: "/a/daily?size=8", date: "2026-10-10" };

beforeEach(() => site.intercept(/^\/js\//, ({ url }, response) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(readFileSync(root + url))));

/** Opens a game as `progress`, and gathers in `shown` what it is told to show. */
const play = (page, id = "a/1", day = DAY) =>
  page.evaluate(async ([id, day]) => {
    window.store = Object.assign({}, ...(await Promise.all(["storage", "marks", "progress"].map((name) => import(`/js/site/progress/${name}.js`)))));
    window.shown = [];
    window.progress = new window.store.Progress(id, (state) => window.shown.push(state), day);
  }, [id, day]);

const save = (page, ...args) => page.evaluate((args) => window.progress.save(...args), args);
const seen = (page) => page.evaluate((day) => ({ state: window.progress.state, win: window.progress.win, mark: window.store.markOf(day) }), DAY);
const WON = { state: "end", win: { text: "Won", hinted: false }, mark: "won" };

test("the stored format is as the manual states it", async (t) => {
  const page = await open(t, BLANK);
  await play(page);
  await page.evaluate(() => window.progress.noteHint());
  await save(page, [1], { won: "Won in 1 move" });
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
    "fairdeal/1/game/a/1": '{"hinted":true,"day":{"series":"/a/daily?size=8","date":"2026-10-10"},"serial":1,"state":[1]}',
    "fairdeal/1/win/a/1": '{"text":"Won in 1 move","hinted":true}',
    "fairdeal/1/days/2026-10/a/daily?size=8": "---------w---------------------",
  });
});

test("a page follows another tab, and a page that comes Back catches up [firefox]", async (t) => {
  const page = await open(t, BLANK, { backForwardCache: true });
  await play(page);
  const tab = await openTab(page, BLANK);
  await play(tab);
  await save(tab, "middle");
  await eventually(async () => assert.deepEqual(await page.evaluate(() => window.shown), ["middle"]));
  await page.goto("/");
  await play(page);
  await save(page, "end", { won: "Won" });
  await backFromCache(page);
  assert.deepEqual(await page.evaluate(() => window.shown), ["middle", "end"]);
});

test("a page that missed a change does not write over it, and a new try keeps the win", async (t) => {
  const page = await open(t, BLANK);
  await play(page);
  await page.evaluate(() => localStorage.setItem("fairdeal/1/game/a/1", '{"state":"newer"}'));
  assert.equal(await save(page, "stale"), false);
  assert.deepEqual(await page.evaluate(() => window.shown), ["newer"]);
  assert.equal(await save(page, "end", { won: "Won" }), true);
  await save(page, "again");
  await save(page, "end", { won: "Won once more" });
  assert.deepEqual(await seen(page), WON);
});

test("the marks that the first release stored still load", async (t) => {
  const page = await open(t, BLANK);
  // What release 13ad128 wrote after five clicks on the board of 2026-10-10.
  const marks = "1000000010000000000020000000000100000000000000000";
  await page.evaluate((marks) => localStorage.setItem("fairdeal/queens/5SEXSPF96JMJR/7", marks), marks);
  await play(page, "queens/5SEXSPF96JMJR/7");
  assert.deepEqual(await seen(page), { state: marks, win: undefined, mark: "begun" });
});

test("only the last 200 finished games are kept, with every win and every game that is unfinished", async (t) => {
  const page = await open(t, BLANK);
  await play(page);
  await save(page, "end", { won: "Won" });
  const kept = await page.evaluate(() => {
    for (let i = 0; i < 207; i++) new window.store.Progress(`b/${i}`, () => {}).save(i, { over: i > 0 });
    return Object.keys(localStorage).filter((key) => key.includes("/game/")).map((key) => JSON.parse(localStorage[key]).state);
  });
  assert.deepEqual(kept.sort((a, b) => a - b).slice(0, 3), [0, 6, 7]);
  assert.deepEqual(await seen(page), { ...WON, state: undefined });
});

test("when storage is full old games make room, but none is dropped in vain", async (t) => {
  const page = await open(t, BLANK);
  await play(page);
  await page.evaluate(() => {
    for (const id of ["b/1", "b/2", "b/3"]) new window.store.Progress(id, () => {}).save("x".repeat(1000));
    for (let size = 1 << 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(`other/${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const status = () => page.evaluate(() => [window.store.isRefused(), ...[1, 2, 3].map((i) => `fairdeal/1/game/b/${i}` in localStorage)]);
  await save(page, "end", { won: "Won" });
  assert.deepEqual(await status(), [false, false, true, true]);
  await save(page, "x".repeat(10_000));
  assert.deepEqual(await status(), [true, false, true, true]);
  await save(page, "end");
  assert.deepEqual([await status(), await seen(page)], [[false, false, true, true], WON]);
});

test("with storage forbidden, progress lasts as long as the page", async (t) => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } });
  const page = await open(t, BLANK, { prepare });
  await play(page);
  await save(page, "end", { won: "Won" });
  assert.deepEqual([await seen(page), await page.evaluate(() => window.store.isRefused())], [WON, true]);
});

test("a streak runs over the end of a month, and waits for today's game", async (t) => {
  const page = await open(t, BLANK);
  for (const date of ["2026-09-28", "2026-09-30", "2026-10-01", "2026-10-02"]) {
    await play(page, date, { ...DAY, date });
    await save(page, "end", { won: "Won" });
  }
  const streaks = await page.evaluate(({ series }) => ["02", "03", "04"].map((day) => window.store.streak({ series, date: `2026-10-${day}` })), DAY);
  assert.deepEqual(streaks, [3, 3, 0]);
});
