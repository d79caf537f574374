// What every dated page does: the clock and the calendar.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAULTS, SCREENS, eventually, open, shows, site, sleepUntil, uncached } from "./setup.js";

const DAILY = "/freecell/daily";
const TIME_LEFT = "[data-ends-at]";

for (const [device, time] of [["fast", "2026-10-11T00:03:00Z"], ["slow", "2026-10-09T08:00:00Z"]]) {
  test(`the countdown is the server's on a device whose clock is ${device} [firefox]`, async (t) => {
    await site.setTime("2026-10-10T23:30:00Z");
    const page = await open(t, DAILY, { prepare: `{ const { now } = Date, wrong = ${Date.parse(time)} - now(); Date.now = () => now() + wrong; }` });
    await shows(page, TIME_LEFT, /^(30|2\d) min \d+ s left$/);
  });
}

test("a page left open over midnight leads to the new daily [firefox]", async (t) => {
  const page = await open(t, DAILY);
  await shows(page, TIME_LEFT, /^1[12] h \d+ min left$/);
  await sleepUntil(page, "2026-10-10T23:59:58Z");
  await page.click("text=See the new one");
  await shows(page, "#day", /^Daily 119 · 11 October/);
});

test("a page from a cache knows that its day is over [firefox]", async (t) => {
  const cached = await (await fetch(site.url + DAILY)).text();
  await site.setTime("2026-10-11T09:00:00Z");
  site.intercept(/daily$/, (_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(cached));
  await shows(await open(t, DAILY), TIME_LEFT, "This day is over. See the new one.");
});

for (const [cache, headers] of [["gives its age", { Age: "41400", Date: "Sat, 10 Oct 2026 12:00:00 GMT" }], ["dates it afresh", { Date: "Sat, 10 Oct 2026 23:30:00 GMT" }]]) {
  test(`the time is right from a cache that has kept it since noon, and ${cache}`, async (t) => {
    site.intercept(/clock/, (_, response) => response.writeHead(200, headers).end('{"time":"2026-10-10T12:00:00Z"}'));
    await shows(await open(t, DAILY), TIME_LEFT, /^(30|29) min \d+ s left$/);
  });
}

test("a view of the home page or of a daily asks for nothing that a CDN may not keep", async (t) => {
  const page = await open(t, "/robots.txt");
  const kept = new Map();
  page.context().on("response", (response) => kept.set(new URL(response.url()).pathname, /^public, max-age=[1-9]/.test(response.headers()["cache-control"])));
  for (const path of ["/", DAILY, "/queens/daily"]) {
    await page.goto(path);
    await shows(page, TIME_LEFT, /min left$/);
  }
  assert.ok(kept.has("/clock"));
  assert.deepEqual([...kept].filter(([, cached]) => !cached), []);
});

test("with no answer from the server, the page claims no time, and asks again", async (t) => {
  site.intercept(/clock/, FAULTS.cut);
  const page = await open(t, "/robots.txt");
  await page.clock.install();
  await Promise.all([page.waitForEvent("requestfailed"), page.goto(DAILY)]);
  await shows(page, TIME_LEFT, "Ends at 00:00 UTC.");
  site.restore();
  await page.clock.runFor(11_000);
  await shows(page, TIME_LEFT, /min left$/);
});

for (const javaScriptEnabled of [true, false]) {
  test(`Month before stays under the finger, ${javaScriptEnabled ? "and the game stays too" : "without JavaScript"}`, async (t) => {
    const page = await open(t, `${DAILY}#calendar`, { viewport: SCREENS.phone, hasTouch: true, javaScriptEnabled });
    const { x, y } = await page.locator("#month-before").boundingBox();
    for (const month of ["September", "August", "July", "June"]) {
      await eventually(async () => assert.ok(Math.abs((await page.locator("#month-before").boundingBox()).y - y) < 2));
      await page.touchscreen.tap(x + 20, y + 20);
      await shows(page, "#month-name", `${month} 2026`);
    }
    assert.equal(await page.locator("#month-before").count(), 0);
    await shows(page, "#day", javaScriptEnabled ? /10 October/ : /30 June/);
  });
}

for (const [file, fault] of [["queens.js", "cut"], ["loading.js", "cut"], ["queens.js", "throttle"]]) {
  test(`a page says so when ${file} does not load (${fault})`, async (t) => {
    site.edit = uncached;
    const page = await open(t, "/queens/daily");
    assert.equal(await page.locator("#not-loaded").count(), 0);
    site.intercept(new RegExp(file), FAULTS[fault]);
    await page.reload();
    if (file === "loading.js") await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    else assert.ok(await page.isVisible("#not-loaded.now"));
    await shows(page, "#not-loaded", /did not load/);
  });
}
