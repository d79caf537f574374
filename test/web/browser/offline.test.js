// The site with no network: what it keeps, the days that it works out, and its upgrades.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { NOW, fairdeal, skipAhead, winOf } from "../harness.js";
import { play, savedOf, seated } from "../table-player.js";
import { askForHint, look } from "./puzzle-player.js";
import { FAULTS, eventually, open, shows, site, uncached } from "./setup.js";
import { startSite } from "./site.js";

const DAY = 86_400_000;

/** Opens a page on a device whose clock is the real one, and so far from the service's, but can be moved on. */
function install(t, path, on = site) {
  on.edit = uncached;
  const prepare = () => {
    const { now } = Date;
    Date.now = () => now() + Number(localStorage.getItem("test/later"));
  };
  return open(t, on.url + path, { offlineReady: true, prepare });
}

const moveDeviceOn = (page, time) => page.evaluate((time) => localStorage.setItem("test/later", time), time);
const stop = (on = site) => on.intercept(/./, FAULTS.cut);

const held = (page) =>
  page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url.replace(/\?$/, "")));

/** Waits until the page, and any more that match, are kept. */
const isKept = (page, ...patterns) =>
  eventually(async () => {
    const urls = await held(page);
    assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null && "fairdeal/1/device/clock" in localStorage));
    assert.ok(urls.includes(page.url()), `${page.url()} is not kept`);
    for (const pattern of patterns) assert.match(urls.join("\n"), pattern);
  });

/** What a daily's page says of its day. */
async function dayOf(page) {
  await shows(page, "#time-left", /^(?!.*00:00)./);
  return page.evaluate(() => ({
    title: document.title,
    share: { ...document.getElementById("win").dataset },
    texts: ["#day", "#code", "#link", "#month"].map((selector) => document.querySelector(selector).textContent.replace(/\s/g, "")),
    links: [...document.querySelectorAll("main a:not(#notice a)")].map(({ href }) => href),
    start: document.querySelector("fairdeal-table")?.saved.start,
    board: document.getElementById("board")?.innerText,
    cells: [...document.querySelectorAll("[role=gridcell]")].map((cell) => [cell.className, cell.ariaLabel]),
    id: document.getElementById("puzzle")?.dataset.progress,
  }));
}

test("it can be installed", async (t) => {
  const page = await install(t, "/");
  await isKept(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => createImageBitmap(await (await fetch(src)).blob()).then(({ width, height }) => `${width}x${height}`), src);
    assert.equal(size, sizes);
  }
});

test("with the server stopped, a game reloads, with the coach that it used [firefox]", async (t) => {
  const page = await install(t, "/tripeaks/daily");
  await seated(page);
  await play(page, "draw");
  await page.getByRole("button", { name: "Hint" }).click();
  await isKept(page, /solvers-\w+\.wasm/, /v1\/coach\.js/);
  assert.doesNotMatch((await held(page)).join(), /puzzles-\w+\.wasm/);
  stop();
  await page.reload();
  await seated(page);
  assert.deepEqual((await savedOf(page)).moves, ["draw"]);
  await page.getByRole("button", { name: "Hint" }).click();
  await eventually(async () => assert.equal((await savedOf(page)).hints, 2));
  await page.click(".brand");
  await shows(page, '[href="/tripeaks/daily"] .badge', "Begun");
  await page.click('[href="/yukon/daily"]');
  await shows(page, "h1", "No connection");
});

for (const [path, needs] of [
  ["/freecell/daily", /libraries/], ["/solitaire/turn-3/daily?difficulty=hard&scoring=vegas", /ratings/],
  ["/queens/daily?difficulty=easy", /v1\/coach\.js/], ["/minesweeper/daily", /v1\/coach\.js/], ["/2048/daily", /2048\.js/],
]) {
  test(`${path}: after midnight, and in a new month, the page is the one that the service gives`, async (t) => {
    await site.setTime("2026-10-31T23:00:00Z");
    const page = await install(t, path);
    await isKept(page, needs);
    stop();
    await moveDeviceOn(page, DAY / 12);
    const seen = [];
    for (const address of [path, path.replace("daily", "daily/2026-10-02")]) {
      await page.goto(address);
      seen.push([address, await dayOf(page)]);
    }
    await site.setTime("2026-11-01T01:00:00Z");
    site.restore();
    for (const [address, offline] of seen) {
      await page.goto(address);
      assert.deepEqual(offline, await dayOf(page));
    }
    assert.match(seen[0][1].texts[0], /^Daily140·1November2026/);
  });
}

test("a puzzle's new day has hints, and the home page has the new date and no old code", async (t) => {
  const page = await install(t, "/queens/daily");
  await isKept(page, /v1\/coach\.js/);
  stop();
  await moveDeviceOn(page, DAY);
  await page.reload();
  await shows(page, "#day", /11 October/);
  await askForHint(page);
  await page.keyboard.press("h");
  assert.match((await look(page)).join(), /[Qx]/);
  await page.goto("/");
  await shows(page, "#today", "No. 119 · 11 October 2026 (UTC)");
  assert.equal(await page.locator("#tiles code").count(), 0);
});

for (const lang of ["de", "es", "ja"]) {
  test(`in ${lang}, a new day's page is the one that the service gives`, async (t) => {
    const page = await install(t, `/tripeaks/daily?lang=${lang}`);
    await isKept(page, /libraries/);
    assert.deepEqual((await held(page)).join().match(/messages-\w+/g), [`messages-${lang}`]);
    stop();
    await moveDeviceOn(page, DAY);
    await page.reload();
    const offline = await dayOf(page);
    await site.setTime(new Date(Date.parse(NOW) + DAY).toISOString());
    site.restore();
    await page.reload();
    assert.deepEqual(offline, await dayOf(page));
  });
}

test("the language is remembered with no network, and a game that was kept in another still opens", async (t) => {
  const page = await install(t, "/tripeaks/daily");
  await isKept(page);
  await page.goto("/?lang=de");
  await isKept(page);
  stop();
  await page.goto("/", { waitUntil: "commit" });
  await page.click('[href="/tripeaks/daily?lang=de"]');
  await seated(page);
  await page.goto("/yukon/daily", { waitUntil: "commit" });
  await shows(page, "h1", "Keine Verbindung");
});

test("a sealed daily says that it needs the network", async (t) => {
  const dir = mkdtempSync(join(tmpdir(), "fairdeal-"));
  fairdeal(["precompute", "--game", "tripeaks", "--count", "7", "--ratings=false", "--out", join(dir, "secret")], []);
  fairdeal(["library", "add", join(dir, "secret"), "--game", "tripeaks", "--seeds", join(dir, "seeds"), "--sealed", "--cutover", "2100-01-01"], []);
  const sealed = await startSite(["--seeds", join(dir, "seeds")]);
  t.after(() => (sealed.stop(), rmSync(dir, { recursive: true })));
  await sealed.setTime("2100-01-02T12:00:00Z");
  const page = await install(t, "/tripeaks/daily", sealed);
  await isKept(page, /v1\/games/);
  stop(sealed);
  await page.reload();
  await seated(page);
  await moveDeviceOn(page, DAY);
  await page.reload();
  await shows(page, "main", /^This daily needs the network\s+That day's deal is sealed/);
});

test("a win on a day that proves not to have come is marked only when it has", async (t) => {
  const page = await install(t, "/tripeaks/daily");
  await isKept(page, /libraries/);
  stop();
  await moveDeviceOn(page, DAY);
  await page.reload();
  await seated(page);
  await skipAhead(page, await winOf(page));
  await shows(page, "#calendar td .won", "11");

  site.restore();
  await moveDeviceOn(page, DAY + 60_000);
  await shows(page, "#notice", /11 October has not come yet/);
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await shows(page, "#streak", "No streak yet");
    assert.equal(await page.locator("#calendar td .won").count(), 0);
  }
  await site.setTime(new Date(Date.parse(NOW) + DAY).toISOString());
  await page.reload();
  await shows(page, "#calendar td .won", "11");
});

test("an installed site is upgraded whole, with a game half played, or else not at all", async (t) => {
  const page = await install(t, "/tripeaks/daily");
  await seated(page);
  await page.getByRole("button", { name: "Hint" }).click();
  await isKept(page, /v1\/coach\.js/);
  await page.goto("/freecell/daily");
  await seated(page);
  const half = (await winOf(page)).slice(0, 30);
  await skipAhead(page, half);
  await isKept(page);
  const old = (await held(page)).join().match(/assets\/(\w{12})\//)[1];

  // The next release has another name, and files that differ.
  const NEXT = "0123456789ab";
  site.edit = (path, headers, body) => {
    uncached(path, headers);
    if (!headers["content-type"]?.startsWith("text/") || headers["content-encoding"]) return undefined;
    delete headers["content-length"];
    return String(body).replaceAll(old, NEXT) + (path.endsWith("cards.js") ? ";window.release = 2" : "");
  };
  const update = () => page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  const offline = async (path) => {
    stop();
    await page.goto(path);
    await seated(page);
    return [await page.evaluate(() => window.release), (await savedOf(page)).moves];
  };

  site.intercept(/cards\.css/, FAULTS.cut);
  await update();
  assert.deepEqual(await offline("/freecell/daily"), [undefined, half]);

  site.restore();
  await update();
  await eventually(async () => assert.deepEqual((await held(page)).filter((url) => url.includes(old)), []));
  assert.deepEqual(await offline("/freecell/daily"), [2, half]);
  assert.deepEqual(await offline("/tripeaks/daily"), [2, []]);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("#table").getByRole("button", { name: "Play it" }).waitFor();
});
