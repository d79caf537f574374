// What a file of browser tests imports: a site, and pages on it. BROWSER=firefox runs the same tests in Firefox.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { startBrowser } from "../harness.js";
import { startSite } from "./site.js";

export { FAULTS, uncached } from "./site.js";

export const isFirefox = process.env.BROWSER === "firefox";
export const site = await startSite();

/** The sizes that every page must suit. */
export { SCREENS } from "../harness.js";

const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

/** One with the back/forward cache and one without, each started when a test first needs it. */
const browsers = new Map();

afterEach(() => site.reset());
after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  site.stop();
});

/**
 * Opens a page of the site in a new profile. The test fails if any tab of it throws, or breaks its Content-Security-Policy.
 * @param {import("node:test").TestContext} t
 * @param {string} path
 * @param {import("playwright-core").BrowserContextOptions & { backForwardCache?: boolean, offlineReady?: boolean, prepare?: () => void }} [options]
 * `prepare` runs in each document before its own scripts. Only with `offlineReady` is there a service worker, which would hide
 * the faults that a test puts in the network.
 */
export async function open(t, path, { backForwardCache = false, offlineReady = false, prepare, ...options } = {}) {
  if (!browsers.has(backForwardCache)) browsers.set(backForwardCache, startBrowser({ firefox: isFirefox, backForwardCache }));
  const context = await (await browsers.get(backForwardCache)).newContext({ baseURL: site.url, ...options });
  const errors = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => errors.push(error.error().message));
  await context.addInitScript(() => {
    addEventListener("pageshow", ({ persisted }) => (window.wasCached = persisted));
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      throw new Error(`the policy's ${violatedDirective} refused ${blockedURI}`);
    });
  });
  if (!offlineReady) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  if (prepare) await context.addInitScript(prepare);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Opens another tab of the same profile. */
export async function openTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

/** Retries an assertion until it holds, and at last throws its failure. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Waits until an element shows some text, or text that matches a pattern. */
export const shows = (page, selector, expected) =>
  eventually(async () => {
    assert.ok(await page.locator(selector).isVisible(), `${selector} is not on show`);
    assert[expected instanceof RegExp ? "match" : "equal"](await page.locator(selector).innerText(), expected);
  });

/** Goes Back, and fails unless the page comes from the back/forward cache. Playwright's goBack would wait for a load. */
export async function backFromCache(page) {
  await page.evaluate(() => {
    window.wasCached = false;
    setTimeout(() => history.back());
  });
  await eventually(async () => assert.ok(await page.evaluate(() => window.wasCached), "the page was loaded afresh"));
}

/** Moves the server's clock on, while a page is left open on a device that sleeps. */
export async function sleepUntil(page, instant) {
  await site.setTime(instant);
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });
}

/** Fails if axe-core finds a serious fault in the page as it stands, light or dark, or if the page scrolls sideways. */
export async function checkAccessible(page) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], colorScheme);
  }
}

/**
 * Fails if the site has sent too many bytes, compressed, in this test. The solvers, and the library that the verifier
 * checks, are not a page's own weight.
 */
export function checkWeight(t, most = 100_000) {
  const own = site.sent.filter(({ path }) => !/^\/v1\/libraries\/|\.wasm$/.test(path));
  const size = own.reduce((sum, { size }) => sum + size(), 0);
  t.diagnostic(`${size} bytes compressed`);
  assert.ok(size > 0 && size < most, `${size} bytes`);
}
