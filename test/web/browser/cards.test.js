// The daily, archive and deal pages: playing on them, and what they keep.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, PAST, longestPiles, skipAhead, winOf } from "../harness.js";
import { play, savedOf, seated } from "../table-player.js";
import { FAULTS, SCREENS, backFromCache, checkAccessible, checkWeight, eventually, open, openTab, shows, site, sleepUntil } from "./setup.js";

/** Its wins are the shortest. */
const DAILY = "/tripeaks/daily";
const CLIPBOARD = ["clipboard-read", "clipboard-write"];

const movesOf = async (page) => (await savedOf(page)).moves;
const day = (date) => `#calendar [data-date="${date}"]`;
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function draw(page) {
  await seated(page);
  await play(page, "draw");
}

/** Stores a game that is one move from its win, and returns that move. */
async function nearlyWin(page) {
  await seated(page);
  const moves = await winOf(page);
  await skipAhead(page, moves.slice(0, -1));
  return moves.at(-1);
}

test("a daily is won, marked and shared, and the win outlives a new try", async (t) => {
  const page = await open(t, `${DAILY}/2026-10-09`, { permissions: CLIPBOARD, viewport: SCREENS.phone });
  await play(page, await nearlyWin(page));
  await page.goto(DAILY);
  await draw(page);
  assert.equal(await page.getAttribute(day("2026-10-10"), "aria-label"), "10 October 2026, begun");
  await shows(page, "#streak", "Streak: 1 day");

  await play(page, await nearlyWin(page));
  const moves = await movesOf(page);
  await page.locator("#after-win").getByText("Copy to share").click();
  await shows(page, "#after-win [data-copies=share-text]", "Copied");
  assert.match(await clipboard(page), new RegExp(`^TriPeaks solitaire: daily 118\nWon in ${moves.length} moves and \\d+:\\d\\d, with no hints. 2 days in a row.\n${site.url}${DAILY}/2026-10-10$`));
  await checkAccessible(page);

  await page.click("#again");
  await page.reload();
  assert.deepEqual(await movesOf(page), []);
  await shows(page, "#win", /You won/);
  assert.equal(await page.locator("#calendar td .won").count(), 2);
  await page.goto("/");
  await shows(page, `[href="${DAILY}"] .badge`, "✓ Won · 2 in a row");
});

test("a hint is fetched only when it is asked for, and the text to share owns up to it", async (t) => {
  const page = await open(t, DAILY);
  const last = await nearlyWin(page);
  assert.ok(!site.sent.some(({ path }) => path.includes("coach")));
  await page.getByRole("button", { name: "Hint" }).click();
  await eventually(async () => assert.equal((await savedOf(page)).hints, 1));
  checkWeight(t);
  await page.reload();
  await seated(page);
  await play(page, last);
  await shows(page, "#share-text", /, with hints\./);
});

test("the light stays as it was left, after a reload", async (t) => {
  const page = await open(t, DAILY);
  await draw(page);
  for (const lit of ["true", "false"]) {
    const light = page.getByRole("button", { name: "Light" });
    await light.click();
    await page.reload();
    await seated(page);
    assert.equal(await light.getAttribute("aria-pressed"), lit);
  }
  assert.deepEqual(await movesOf(page), ["draw"]);
});

test("a win in one tab is not lost to another, nor to Back [firefox]", async (t) => {
  const page = await open(t, DAILY, { backForwardCache: true });
  await draw(page);
  const [stale, winner] = [await openTab(page, DAILY), await openTab(page, `${DAILY}/2026-10-10`)];
  assert.deepEqual(await movesOf(winner), ["draw"]);
  await page.goto("/");
  await play(winner, await nearlyWin(winner));
  await eventually(async () => assert.ok((await savedOf(stale)).won));
  await backFromCache(page);
  assert.ok((await savedOf(page)).won);
  await page.reload();
  assert.ok((await savedOf(page)).won);
  assert.equal(await page.getAttribute(day("2026-10-10"), "class"), "won");
});

test("a game goes on over midnight, and is offered back after a reload [firefox]", async (t) => {
  const page = await open(t, DAILY);
  await draw(page);
  await sleepUntil(page, "2026-10-11T00:00:05Z");
  await shows(page, "[data-ends-at]", /This day is over/);
  await draw(page);
  await page.reload();
  assert.deepEqual(await movesOf(page), []);
  await shows(page, "#notice", /Your game of 10 October is unfinished/);
  await page.click("text=Go on with it");
  await page.waitForURL(/2026-10-10$/);
  await eventually(async () => assert.deepEqual(await movesOf(page), ["draw", "draw"]));

  await page.goto("/pyramid/daily");
  assert.equal(await page.locator("#notice").count(), 0);
  await page.goto(DAILY);
  await page.click("text=Dismiss");
  await page.reload();
  assert.equal(await page.locator("#notice").count(), 0);
});

test("the page says so when it cannot keep a game, or read one", async (t) => {
  const page = await open(t, DAILY);
  await draw(page);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("/game/"));
    localStorage[key] = localStorage[key].replace('"draw"', '"p1-w"');
  });
  await page.reload();
  await shows(page, "#notice", /could not be read/);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await draw(page);
  await shows(page, "#unsaved", /storage is full or turned off/);
  assert.deepEqual(await movesOf(page), ["draw"]);
});

test("the whole game is in view on each screen, even under a notice", async (t) => {
  const page = await open(t, `/spider-solitaire/4-suit/daily/${PAST}`);
  for (const path of [null, "/spider-solitaire/4-suit/daily", PAGES.deal]) {
    if (path) await page.goto(path);
    for (const viewport of [{ width: 320, height: 568 }, ...Object.values(SCREENS)]) {
      await page.setViewportSize(viewport);
      const { top, bottom, overflow } = await page.evaluate(() => {
        const { top, bottom } = document.getElementById("table").getBoundingClientRect();
        return { top: top + scrollY, bottom: bottom + scrollY, overflow: document.documentElement.scrollWidth - innerWidth };
      });
      assert.ok(bottom <= viewport.height + 1 && bottom - top > viewport.height * 0.7 && overflow <= 0, `${path} at ${viewport.width}: ${top} to ${bottom}, ${overflow} too wide`);
    }
    if (!path) await draw(page);
    else if (path !== PAGES.deal) await shows(page, "#notice", /unfinished/);
  }
});

test("the longest pile of any proof is in view on each screen", async (t) => {
  const { deal, moves } = longestPiles().find(({ deal }) => deal.startsWith("spider/4-suit"));
  const page = await open(t, `/deals/${deal}`);
  await skipAhead(page, moves.split(" "));
  for (const viewport of Object.values(SCREENS)) {
    await page.setViewportSize(viewport);
    await page.goto(`/deals/${deal}`);
    const fits = (board) => board.scrollHeight <= board.clientHeight + 1 && board.getBoundingClientRect().bottom <= innerHeight + 1;
    await eventually(async () => assert.ok(await page.locator("fairdeal-table [role=application]").evaluate(fits), `at ${viewport.width}`));
    await page.goto("/robots.txt");
  }
});

test("an archive's links to other games keep its date", async (t) => {
  const page = await open(t, `/yukon/daily/${PAST}`);
  const links = await page.locator(".chips a").evaluateAll((all) => all.map(({ pathname }) => pathname));
  assert.ok(links.length >= 9);
  assert.deepEqual(links.filter((path) => !path.endsWith(`/daily/${PAST}`)), []);
});

test("another deal is a proven one, and a failure to fetch it is told", async (t) => {
  const page = await open(t, "/deals/freecell/microsoft/11982");
  await shows(page, "#proof", /^Cannot be won/);
  site.intercept(/random/, FAULTS.throttle);
  await page.click("text=Another deal like this");
  await shows(page, "#notice", /No other deal could be fetched/);
  site.restore();
  await page.click("text=Another deal like this");
  await page.waitForURL(/\/deals\/freecell\/default\/\w{13}$/);
  await shows(page, "#proof", /^Proven winnable/);
});

test("any deal can be played under house rules, with progress of its own", async (t) => {
  const deal = "/deals/klondike/double/0049875TJ66MY";
  const page = await open(t, deal, { backForwardCache: true });
  await draw(page);
  await page.selectOption("[name=scoring]", "vegas");
  await page.click("text=Apply");
  await page.waitForURL(`${deal}?scoring=vegas`);
  await shows(page, "fairdeal-table .counters", /−\$104\s+Pass\s+1\/1/);
  await shows(page, "#proof", /^No stored proof[^]*by these rules, and there may be none/);
  assert.deepEqual(await movesOf(page), []);
  await page.click("text=Another deal like this");
  await page.waitForURL(/double\/(?!0049875)\w{13}\?scoring=vegas$/);
  await backFromCache(page);
  await backFromCache(page);
  assert.equal(await page.inputValue("[name=scoring]"), "");
});

test("the home and daily pages say what they are, and what the code is for, without JavaScript too", async (t) => {
  const plain = await open(t, "/", { javaScriptEnabled: false });
  await shows(plain, "main", /^Solitaire[^]*The code under a game names its deal/);
  await plain.goto("/freecell/daily");
  await shows(plain, "main", /^FreeCell solitaire\s+Daily 118 · 10 October 2026 \(UTC\)[^]*Proven winnable[^]*Ends at 00:00 UTC[^]*The code fixes the whole shuffle/);
  assert.ok(await plain.getByAltText("The opening position").isVisible());
  assert.deepEqual(await plain.locator("button:visible:not(form *)").allInnerTexts(), []);

  const page = await open(t, "/freecell/daily", { permissions: CLIPBOARD });
  await page.click("[data-copies=code]");
  await shows(page, "[data-copies=code]", "Copied");
  assert.equal(await clipboard(page), await page.innerText("#code"));
});

test("the keys work before the table has the focus, but not in a field", async (t) => {
  const page = await open(t, DAILY);
  await seated(page);
  await page.keyboard.press("d");
  await page.locator("select").first().press("d");
  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  assert.deepEqual(await movesOf(page), ["draw"]);
  await page.keyboard.press("h");
  await page.locator("#table").getByRole("button", { name: /^(Play it|Back to the last)/ }).waitFor();
});

test("a second win is shared as that, and a Vegas win with its score", async (t) => {
  const page = await open(t, "/solitaire/daily?scoring=vegas");
  await seated(page);
  const line = await winOf(page);
  await skipAhead(page, line);
  await shows(page, "#share-text", /moves and [\d:]+, for \$208 in Vegas, with no hints\.\n/);
  await page.click("#again");
  await page.evaluate((moves) => {
    const table = document.querySelector("fairdeal-table");
    table.saved = { ...table.saved, moves, seconds: 59 };
    table.dispatchEvent(new Event("change"));
  }, line);
  await page.reload();
  await shows(page, "#share-text", /moves and 0:59, .*, on a later try, with no hints\./);
});

test("a game at a dead end is not offered back", async (t) => {
  const page = await open(t, DAILY);
  await skipAhead(page, Array(22).fill("draw"));
  while (!(await savedOf(page)).stuck) await play(page, await page.evaluate(() => document.querySelector("fairdeal-table").game.legalMoves().at(-1)));
  await site.setTime("2026-10-11T00:00:05Z");
  await page.reload();
  await seated(page);
  assert.equal(await page.locator("#notice").count(), 0);
});

test("a game in progress has a link that outlasts midnight, and its previews keep the rules", async (t) => {
  const page = await open(t, "/solitaire/daily?scoring=vegas", { permissions: CLIPBOARD });
  const [code, lasting] = [await page.innerText("#code"), `${site.url}/solitaire/daily/2026-10-10?scoring=vegas`];
  const addresses = () => Promise.all([page.getAttribute("[rel=canonical]", "href"), page.getAttribute('[property="og:url"]', "content")]);
  await page.click("[data-copies=link]");
  await shows(page, "[data-copies=link]", "Copied");
  assert.deepEqual([await clipboard(page), ...(await addresses())], [lasting, page.url(), lasting]);
  await site.setTime("2026-10-11T00:00:05Z");
  await page.goto(lasting);
  await shows(page, "#code", code);
  await page.goto("/deals/freecell/microsoft/1?free_cells=3");
  assert.deepEqual(await addresses(), [page.url(), page.url()]);
});

test("a friend's code or link is dealt from any game's page and from the home page, without JavaScript too", async (t) => {
  const page = await open(t, "/", { javaScriptEnabled: false });
  for (const [from, typed, to] of [
    ["/", "125y hscv 5qzk2", "/deals/klondike/turn-3/125YHSCV5QZK2"],
    ["/freecell/daily?free_cells=3", "Deal 0049875TJ66MY.", "/deals/freecell/default/0049875TJ66MY?free_cells=3"],
    ["/freecell/daily", "617", "/deals/freecell/microsoft/617"],
    ["/queens/daily?difficulty=hard", "0049875tj66my", "/queens/0049875TJ66MY?difficulty=hard"],
    ["/2048/daily", "Try https://elsewhere.example/solitaire/daily/2026-07-01?scoring=vegas&difficulty=easy!", "/solitaire/daily/2026-07-01?difficulty=easy&scoring=vegas"],
  ]) {
    await page.goto(from);
    await page.getByLabel("A friend's code or link").fill(typed);
    await page.keyboard.press("Enter");
    await page.waitForURL(to);
  }
  await page.getByLabel("A friend's code or link").fill("0049875");
  await page.keyboard.press("Enter");
  await shows(page, "h1", "That is not a deal's code");
});

test("a card that is moved with one other is not said to have \"the 1 card\" on it", async (t) => {
  const page = await open(t, "/deals/yukon/default/0049875TJ66MY");
  await seated(page);
  const move = await page.evaluate(() => document.querySelector("fairdeal-table").game.legalMoves().find((each) => each.endsWith("x2")));
  await play(page, move);
  assert.match(await page.locator("fairdeal-table .unseen[aria-live]").textContent(), /^Moved the \w+ of \w+ with the card on it onto /);
});

test("the table fits the screen in a browser that cannot say whether it runs scripts", async (t) => {
  site.edit = (path, headers, body) => (path.endsWith(".css") ? String(body).replaceAll("(scripting", "(scriptinx") : undefined);
  const page = await open(t, "/freecell/daily", { viewport: SCREENS.phone });
  const { y, height } = await page.locator("#table").boundingBox();
  assert.equal(Math.round(y + height), SCREENS.phone.height);
});

test("a parameter's name keeps its spelling at the start of a sentence", async (t) => {
  await shows(await open(t, "/solitaire/daily?max_passes=0"), ".lead > p:first-of-type", /^max_passes /);
});
