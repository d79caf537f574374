import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES } from "../harness.js";
import { SCREENS, backFromCache, checkAccessible, eventually, open, openTab, shows, site } from "./setup.js";

const DICE = "/about/fairness/dice";

const firstRow = (page) => page.locator("#rolls tr:first-child td").allTextContents();
const gameRolls = async (page) => (await page.locator("#rolls td:first-child").allTextContents()).map(Number);
const controls = (page) => Promise.all([page.inputValue("#phrase"), page.isChecked("#unseeded"), page.inputValue("#from"), page.inputValue("#sample")]);

test("a phrase is checked, and no request carries it", async (t) => {
  const page = await open(t, "/robots.txt");
  const sent = [];
  page.on("request", (request) => sent.push(request.allHeaders().then((headers) => JSON.stringify([request.url().split("#")[0], headers, request.postData()]))));
  await page.goto(PAGES.dice);
  await shows(page, "#self-test", /passed all \d\d reference vectors/);
  assert.deepEqual([await page.innerText("#seed"), await page.innerText("#seed-hex")], ["2235238523", "853b087b"]);
  assert.deepEqual(await firstRow(page), ["1", "1", "16", "2", "3380190660, 3613937201"]);
  await page.fill("#from", "1000000");
  assert.deepEqual(await gameRolls(page), [1_000_000]);

  await page.fill("#phrase", "<b>Walrus</b> 100%&from=2");
  await page.reload();
  await shows(page, "#hashed", "<b>walrus</b>-100%&from=2");
  await page.fill("#phrase", "walrus café");
  await shows(page, "#refusal", /"é"/);
  assert.ok(sent.length > 5);
  assert.doesNotMatch((await Promise.all(sent)).join(), /walrus|sunset/i);
});

test("the link gives a friend every setting, and the same rolls [firefox]", async (t) => {
  const page = await open(t, PAGES.dice);
  await page.check("#unseeded");
  await page.press("#from", "ControlOrMeta+a"); // in Firefox, fill would add to a number
  await page.keyboard.type("57");
  await page.selectOption("#sample", "1000");
  const link = await page.innerText("#link");
  assert.equal(link, `${site.url}${PAGES.dice}&unseeded_opening=true&from=57&count=1000`);
  assert.equal(await page.evaluate(() => location.href), link);
  const friend = await openTab(page, link);
  await shows(friend, "#figures", /Dice counted\s+2,000/);
  assert.deepEqual((await firstRow(friend)).slice(0, 3), ["57", "56", "65"]);
  assert.deepEqual(await controls(friend), await controls(page));
});

test("Copy link copies it, with nothing at its end that a chat would drop", async (t) => {
  const page = await open(t, DICE, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.fill("#phrase", "why not (again).");
  await page.click("text=Copy link");
  await page.waitForSelector("text=Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}${DICE}#why%20not%20%28again%29%2e`);
});

test("a link with a phrase alone is read as it always was, and a damaged one gives no rolls", async (t) => {
  const page = await open(t, PAGES.dice);
  for (const phrase of ["you&me=2", "why?not", "100%"]) {
    await page.goto(`${DICE}#${phrase}`);
    await shows(page, "#hashed", phrase);
  }
  for (const [setting, refusal] of [["unseeded_opening=tru", /damaged/], ["count=7", /damaged/], ["from=x", /from 1 to 1,000,000/]]) {
    await page.goto(`${PAGES.dice}&${setting}`);
    await shows(page, "#refusal", refusal);
    assert.ok(await page.isHidden("#results"));
  }
  await page.fill("#from", "2");
  await shows(page, "#hashed", "apple-river-sunset");
});

for (const backForwardCache of [true, false]) {
  test(`after Back the controls and the table agree, ${backForwardCache ? "with" : "without"} the cache [firefox]`, async (t) => {
    const page = await open(t, PAGES.dice, { backForwardCache });
    await page.check("#unseeded");
    await page.click("#later");
    await page.goto("/robots.txt");
    await (backForwardCache ? backFromCache(page) : page.goBack());
    await eventually(async () => assert.deepEqual(await controls(page), ["apple-river-sunset", true, "101", "100"]));
    assert.deepEqual((await firstRow(page)).slice(0, 2), ["101", "100"]);
  });
}

test("a phrase that is not three words of the list keeps its rolls, and the likely one is offered", async (t) => {
  const page = await open(t, `${PAGES.dice}&from=5`);
  await shows(page, "#hashed", "apple-river-sunset");
  assert.ok(await page.isHidden("#not-drawn"));
  for (const typed of [
    "apple, river, sunset", "apple river sunset.", '"Apple River Sunset"', "“apple\u200b river sunset”", "appel rivr sunest", "AppleRiverSunset",
    "apple river sun set", "it was: apple_river_sunset",
  ]) {
    await page.fill("#phrase", typed);
    await shows(page, "#not-drawn", /not three words of the list.* Did you mean apple-river-sunset\?$/);
  }
  await page.fill("#phrase", "aple river sunset");
  await shows(page, "#likely", "Did you mean apple-river-sunset or maple-river-sunset?");
  await page.fill("#phrase", "xq zzz");
  await shows(page, "#not-drawn", /gives other rolls\.$/);

  await page.fill("#phrase", "apple, river, sunset");
  const { seed32 } = await (await fetch(`${site.url}/v1/dice?phrase=apple,%20river,%20sunset`)).json();
  await shows(page, "#seed", String(seed32));
  await checkAccessible(page);
  await page.click("#likely a");
  await shows(page, "#seed", "2235238523");
  assert.deepEqual(await controls(page), ["apple-river-sunset", false, "5", "100"]);
  await page.goBack();
  await shows(page, "#seed", String(seed32));
  assert.equal(await page.inputValue("#phrase"), "apple, river, sunset");
});

test("each roll is on one page", async (t) => {
  const page = await open(t, `${PAGES.dice}&unseeded_opening=true`);
  await shows(page, "#rolls tr:first-child", /^1\s+Not from the phrase$/);
  const first = await gameRolls(page);
  await page.click("#later");
  assert.deepEqual([...first, ...(await gameRolls(page))], Array.from({ length: 200 }, (_, i) => i + 1));
});

for (const [name, viewport] of Object.entries({ ...SCREENS, narrow: { width: 320, height: 568 } })) {
  test(`${name}: the roll that was asked for is in view, with all of its values`, async (t) => {
    const page = await open(t, `${PAGES.dice}&unseeded_opening=true&from=2`, { viewport });
    for (const move of [() => page.click("#later"), () => page.fill("#from", "999000"), () => page.click("#earlier")]) {
      await page.evaluate(() => document.getElementById("roll-list").scrollTo(0, 900));
      await move();
      const hidden = await page.evaluate(() =>
        [...document.querySelectorAll("#rolls tr:first-child td")].filter((cell) => {
          const { left, right, top, bottom } = cell.getBoundingClientRect();
          return right > left && ![[left + 2, top + 2], [right - 2, bottom - 2]].every(([x, y]) => cell.contains(document.elementFromPoint(x, y)));
        }).map((cell) => cell.textContent),
      );
      assert.deepEqual(hidden, []);
      assert.equal((await firstRow(page))[0], await page.inputValue("#from"));
    }
  });
}

test("a link that ends a sentence works, and one that is pasted as the phrase keeps its settings", async (t) => {
  const page = await open(t, `${DICE}#apple-river-sunset.`);
  await shows(page, "#hashed", "apple-river-sunset");
  await page.goto(`${DICE}#apple-river-sunset&from=57).`);
  await shows(page, "#rolls tr:first-child td:first-child", "57");
  await page.fill("#phrase", "See https://example.com/about/fairness/dice#maple%20river%20sunset&unseeded_opening=true&from=3.");
  assert.deepEqual(await controls(page), ["maple river sunset", true, "3", "100"]);
});
