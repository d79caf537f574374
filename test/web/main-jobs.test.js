// The pages' main jobs, from start to end, in the browser that BROWSER names: webkit or firefox.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { FAULTS, eventually, site, uncached } from "./browser/setup.js";
import { PAST, fairdeal, startBrowser } from "./harness.js";
import { play, savedOf } from "./table-player.js";
import { openWebKit } from "./webkit.js";

async function openFirefox() {
  const browser = await startBrowser({ firefox: true });
  return Object.assign(await browser.newPage(), { version: browser.version(), close: () => browser.close() });
}

const page = await (process.env.BROWSER === "webkit" ? openWebKit() : openFirefox());
after(() => page.close());
afterEach((t) => t.diagnostic(`${process.env.BROWSER} ${page.version}`));

/** Finds an element of the page or of its table, and says what it shows and where it is, if it is on show. */
const find = (selector) =>
  page.evaluate((selector) => {
    const element = document.querySelector(selector) ?? document.querySelector("fairdeal-table")?.shadowRoot?.querySelector(selector);
    if (!element?.getClientRects().length) return null;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { text: element.textContent, x: x + width / 2, y: y + height / 2 };
  }, selector);

const shows = (selector, pattern = /^/) =>
  eventually(async () => {
    const found = await find(selector);
    assert.ok(found, `${selector} is not on show`);
    assert.match(found.text, pattern);
    return found;
  });

const click = (selector) => shows(selector).then(({ x, y }) => page.mouse.click(x, y));

async function open(path, ready) {
  await page.goto(site.url + path);
  await shows(ready);
}

test("a game of cards is dragged, reloaded, and won by hints", async () => {
  await open(`/solitaire/turn-3/daily/${PAST}`, ".card");
  const [{ moves: line }] = fairdeal(["solve", "--shorten", "--layout", "-"], [JSON.stringify((await savedOf(page)).start)]);
  const begun = line.slice(0, line.findIndex((move) => move !== "draw") + 1);
  for (const move of begun) await play(page, move);
  await page.reload();
  await shows(".card");
  assert.deepEqual((await savedOf(page)).moves.slice(0, begun.length), begun);
  // A fair hint can lose, so it goes on to "Show me a win".
  await page.keyboard.press("h");
  await click("[part=action]:nth-child(2)");
  await shows("[part=message]", /starts a win|wins the game/);
  while (!(await savedOf(page)).won) {
    await page.keyboard.press("h");
    await shows(".marks .from");
    await page.keyboard.press("Enter");
  }
  await shows("#share-text", /Won in \d+ moves and .*, with /);
  await shows("#calendar td .won", /^15$/);
});

for (const [puzzle, won] of [["queens", /Solved/], ["minesweeper", /Cleared/]]) {
  test(`${puzzle} takes a click, and is won by hints`, async () => {
    await open(`/${puzzle}/daily`, "#hint");
    if (puzzle === "minesweeper") await click("#flagging");
    await click('[data-mark="."], [data-mark="#"]');
    await shows('[data-mark="Q"], [data-mark="F"]');
    while (!(await find("#win"))) {
      await page.keyboard.press("h");
      await shows("#hint", /Do it/);
      await page.keyboard.press("h");
    }
    await shows("#share-text", won);
  });
}

test("2048 is played until no move is left", async () => {
  await open("/2048/daily", "#counts");
  while (!(await find(".stuck"))) for (const key of "asdw") await page.keyboard.press(key);
  await shows("#status", /^No move is left\. You scored/);
});

test("a deal and some dice are checked", async () => {
  await open(`/about/fairness?game=freecell&date=${PAST}`, "#verdict.passed");
  await open("/about/fairness/dice#apple-river-sunset", "#self-test.passed");
});

test("with the server stopped, a game reloads", async () => {
  site.edit = uncached;
  await open("/tripeaks/daily", ".card");
  await play(page, "draw");
  await eventually(async () => assert.ok(await page.evaluate(async () => Boolean(navigator.serviceWorker.controller && (await caches.match("/tripeaks/daily?"))))));
  site.intercept(/./, FAULTS.cut);
  await page.reload();
  await shows(".card");
  assert.deepEqual((await savedOf(page)).moves, ["draw"]);
});
