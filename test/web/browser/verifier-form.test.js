// What a person gives the verifier, and what it shows them beside that.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyIndex } from "../../../js/src/fairdeal.js";
import { NOW, PAST } from "../harness.js";
import { SCREENS, backFromCache, eventually, open, shows, site } from "./setup.js";

const VERIFIER = "/about/fairness";
const KLONDIKE = `${VERIFIER}?game=klondike&variant=turn-1&date=${PAST}`;
const UNPROVEN = "0049875TJ66MY";
const spider = await (await fetch(`${site.url}/v1/daily/spider/2-suit/${PAST}`)).json();

async function submit(page, code, game) {
  if (game) await page.selectOption("#game", game);
  await page.fill("#code", code);
  await Promise.all([page.waitForEvent("load"), page.press("#code", "Enter")]);
}

const isAt = (page, path) => eventually(async () => assert.equal(await page.evaluate(() => location.href), site.url + path));

test("a code leads to the game that it is proven for", async (t) => {
  const page = await open(t, VERIFIER, { viewport: SCREENS.sideways });
  await submit(page, spider.seed);
  await shows(page, "#verdict", "4 checks passed");
  assert.ok((await page.locator("#verdict").boundingBox()).y < SCREENS.sideways.height - 30, "the verdict is out of view");
  await shows(page, "#subject", `Spider, two suits ${spider.seed}`);
  await shows(page, "#advice", /proven deal of Spider, two suits, so that game is checked/);
  assert.equal(await page.inputValue("#game"), "spider/2-suit");
  await isAt(page, `${VERIFIER}?game=spider&variant=2-suit&seed=${spider.seed}`);

  // A link means the game that it names.
  await page.click("#advice a");
  await shows(page, "#verdict", "Not a proven deal");
  await shows(page, "#subject", `Klondike, turn 1 ${spider.seed}`);
  await shows(page, "#advice a", "Check it as Spider, two suits");
});

test("a code in no library gets no pass, and is told what to look at", async (t) => {
  const page = await open(t, VERIFIER);
  await submit(page, "oo49-875t-j66my", "klondike/turn-3");
  await shows(page, "#verdict", "Not a proven deal");
  await shows(page, "#advice", /check the game, and each symbol of the code/);
  await shows(page, "#checks", /Passed: The shuffle follows[^]*Not checked: No win is claimed/);
  assert.equal(await page.getAttribute("#verdict", "class"), "skipped");
  await isAt(page, `${VERIFIER}?game=klondike&variant=turn-3&seed=${UNPROVEN}`);
});

test("a puzzle's code leads to its board", async (t) => {
  const { seed } = await (await fetch(`${site.url}/v1/puzzles/queens/daily/${PAST}`)).json();
  const page = await open(t, VERIFIER);
  await submit(page, seed);
  await isAt(page, `/queens/daily/${PAST}`);
  await shows(page, "#code", seed);

  await page.goto(`${VERIFIER}?seed=${UNPROVEN}`);
  await shows(page, "#advice", /open it as Queens or Minesweeper or 2048\.$/);
  await page.click("#advice >> text=Minesweeper");
  await isAt(page, `/minesweeper/${UNPROVEN}`);
  await shows(page, "#code", UNPROVEN);
});

test("a code is read as it was pasted, and a link with its game and date", async (t) => {
  const page = await open(t, VERIFIER);
  await submit(page, `“\`${spider.seed.slice(0, 5)}\u200b${spider.seed.slice(5)}\`”.`);
  await shows(page, "#subject", `Spider, two suits ${spider.seed}`);
  await submit(page, `Won in 96 moves. <https://example.com${spider.links.page}>.`, "yukon/default");
  await shows(page, "#subject", `Spider, two suits: the daily of 15 June 2026 ${spider.seed}`);
  await submit(page, `example.com/deals/pyramid/default/${UNPROVEN}`);
  await shows(page, "#subject", `Pyramid ${UNPROVEN}`);
  await submit(page, "0049875\u0422J66MY");
  await shows(page, "#refusal", /U\+0422.*type the code out/);

  await page.goto(`/deals/yukon/default/%60${UNPROVEN}%60.`);
  await shows(page, "#code", UNPROVEN);
});

test("a number leads to that Microsoft deal", async (t) => {
  const page = await open(t, VERIFIER);
  await submit(page, "11982");
  await shows(page, "#refusal", /plain number is not a code/);
  assert.equal(await page.getAttribute("#advice a", "href"), "/deals/freecell/microsoft/11982");
  await submit(page, "#11982", "freecell/default");
  await isAt(page, "/deals/freecell/microsoft/11982");
});

test("results name their deal, and go when the form names another", async (t) => {
  const page = await open(t, KLONDIKE);
  await shows(page, "#verdict", "5 checks passed");
  await shows(page, "#subject", /^Klondike, turn 1: the daily of 15 June 2026 \w{13}$/);
  await page.selectOption("#game", "yukon/default");
  assert.ok(await page.isHidden("#verdict"));
  await page.selectOption("#game", "klondike/turn-1");
  assert.ok(await page.isVisible("#verdict"));

  await submit(page, "0049875TJ66M");
  await shows(page, "#refusal", /length is 12/);
  assert.equal(await page.inputValue("#code"), "0049875TJ66M");
  assert.ok(await page.isHidden("#verdict"));
  await submit(page, "");
  await shows(page, "#refusal", "Give a code, or choose a date.");
});

for (const backForwardCache of [true, false]) {
  test(`after Back the form and the results agree, ${backForwardCache ? "with" : "without"} the cache [firefox]`, async (t) => {
    const page = await open(t, KLONDIKE, { backForwardCache });
    await shows(page, "#verdict", "5 checks passed");
    await submit(page, UNPROVEN, "yukon/default");
    await shows(page, "#verdict", "Not a proven deal");
    await (backForwardCache ? backFromCache(page) : page.goBack());
    await shows(page, "#subject", /^Klondike, turn 1: the daily/);
    await shows(page, "#verdict", "5 checks passed");
    assert.deepEqual(await Promise.all(["#game", "#code", "#date"].map((control) => page.inputValue(control))), ["klondike/turn-1", "", PAST]);
  });
}

test("the form works without JavaScript, as far as the server reads it", async (t) => {
  const page = await open(t, VERIFIER, { javaScriptEnabled: false });
  await page.fill("#date", NOW.slice(0, 10));
  await submit(page, "");
  await shows(page, "#verdict", "Nothing checked yet");
  assert.match(await page.innerText("main"), /needs JavaScript/);
});

test("a link that ends a sentence, or that names no variant, is still checked", async (t) => {
  const page = await open(t, "/about/fairness?game=klondike&variant=turn-3&date=2026-06-29.");
  await shows(page, "#dealt", "125YHSCV5QZK2");
  await page.goto("/about/fairness?game=klondike&seed=125YHSCV5QZK2");
  await shows(page, "#subject", /^Klondike, turn 3/);
  await page.goto("/about/fairness?game=spider&date=2026-06-29");
  await shows(page, "#refusal", "The link does not say which kind of Spider it is: choose one, and press Check.");
  assert.equal(await page.inputValue("#game"), "spider/1-suit");
  await page.goto("/freecell/daily?difficulty=easy).");
  await shows(page, ".chosen", "Easy");
});

test("a code of a game that has no proven deals is not taken for a typo", async (t) => {
  const page = await open(t, "/about/fairness?game=klondike&variant=double&seed=0049875TJ66MY");
  await shows(page, "#advice", /^Double Klondike has no list of proven deals/);
});

test("a past daily that is today's too says why its line is withheld", async (t) => {
  const library = { count: 10_000, schedule: "phash2", cutover: "2026-06-15" };
  const dates = Array.from({ length: 2000 }, (_, day) => new Date(Date.parse(library.cutover) + day * 86_400_000).toJSON().slice(0, 10));
  const places = dates.map((date) => dailyIndex("tripeaks", "default", date, library));
  const again = places.findIndex((place, day) => places.indexOf(place) < day);
  await site.setTime(`${dates[again]}T12:00:00Z`);
  const page = await open(t, `/about/fairness?game=tripeaks&date=${dates[places.indexOf(places[again])]}`);
  await shows(page, "#checks", /The same deal is one of today's dailies too/);
});

test("on a phone the caption is in view with Play, and the header's links suit a finger", async (t) => {
  const page = await open(t, "/about/fairness?game=tripeaks&date=2026-06-29", { viewport: { width: 390, height: 720 } });
  for (const link of await page.locator("header a").all()) assert.ok((await link.boundingBox()).height >= 44);
  await page.locator("#slider").press("End");
  await shows(page, "#caption", /Won\.$/);
  await page.locator("#controls").evaluate((controls) => controls.scrollIntoView());
  for (const part of ["#play", "#caption", "#table"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= -1 && y + height <= 720, part);
  }
});
