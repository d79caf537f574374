// What the tests share: the real command, its server, and the browsers.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";

export const root = join(import.meta.dirname, "../..");
const command = join(root, "bin/fairdeal");

/** The server's date, so that no test depends on the real one. */
export const NOW = "2026-10-10T12:00:00Z";
export const PAST = "2026-06-15";

/** @param {string} path of a game file, from the project's root */
export const gameFile = (path) => JSON.parse(readFileSync(join(root, `${path}.json`), "utf8"));

/** @type {(file: any) => [string, string, boolean][]} each variant's game and name, and whether it has a daily */
const variantsOf = (file) => Object.entries(file.variants ?? { default: {} }).map(([variant, own]) => [file.game, variant, (own.daily ?? file.daily) !== false]);

const builtIn = gameFile("games/index").flatMap((game) => variantsOf(gameFile(`games/${game}`)));
export const VARIANTS = builtIn.map(([game, variant]) => [game, variant]);
export const DAILIES = VARIANTS.filter((_, i) => builtIn[i][2]);

/** Tests that play whole games take the best known, unless EVERY_GAME is set. */
export const playedOf = (variants) => variants.filter(([game]) => process.env.EVERY_GAME || gameFile("games/index").indexOf(game) < 6);

/** Each variant of each game file, with the file: the catalogue's, the tutorial's, and some that join words as no real game does. */
export const EVERY_SHAPE = ["games", "games/testdata", "test/web/testdata/games"]
  .flatMap((dir) => readdirSync(join(root, dir)).filter((name) => /(?<!index)\.json$/.test(name)).map((name) => gameFile(`${dir}/${name.slice(0, -5)}`)))
  .flatMap((file) => variantsOf(file).map(([, variant]) => [file, variant]));

/** The sizes that every page must suit: a phone, a phone held sideways, and a small laptop. */
export const SCREENS = { phone: { width: 360, height: 720 }, sideways: { width: 844, height: 390 }, laptop: { width: 1366, height: 657 } };

/** One of each kind of page, by name. */
export const PAGES = {
  home: "/",
  daily: "/solitaire/daily",
  archive: `/spider-solitaire/4-suit/daily/${PAST}`,
  deal: "/deals/pyramid/default/0049875TJ66MY",
  future: "/freecell/daily/2999-01-01",
  empty: "/freecell/daily?difficulty=master&free_cells=0",
  lost: "/no/such/page",
  form: "/about/fairness?game=yukon&seed=12345",
  verifier: `/about/fairness?game=klondike&variant=turn-3&date=${PAST}`,
  withheld: `/about/fairness?game=tripeaks&date=${NOW.slice(0, 10)}`,
  dice: "/about/fairness/dice#apple-river-sunset",
  queens: "/queens/daily",
  minesweeper: "/minesweeper/daily?width=30&height=16&mines=99",
  2048: "/2048/0049875TJ66MY",
  docs: "/docs",
};

/** Puts a page's table where some moves lead, as if they had been played. */
export const skipAhead = (page, moves) =>
  page.evaluate((moves) => {
    const table = document.querySelector("fairdeal-table");
    table.saved = { ...table.saved, moves, undone: [], automatic: [], seconds: 2 * moves.length };
    table.dispatchEvent(new Event("change"));
  }, moves);

/** Returns a win for the deal on a page's table. */
export async function winOf(page) {
  const start = await page.evaluate(() => JSON.stringify(document.querySelector("fairdeal-table").saved.start));
  return fairdeal(["solve", "--layout", "-"], [start])[0].moves;
}

/** For each game with piles, the moves of the stored proof that builds the longest, up to that point. */
export const longestPiles = () => JSON.parse(readFileSync(join(root, "test/web/browser/longest-piles.json"), "utf8"));

/** @param {string} name */
export const vectors = (name) => JSON.parse(readFileSync(join(root, "vectors", name), "utf8"));

/**
 * Runs the command with --json, and returns its lines.
 * @param {string[]} args
 * @param {string[]} codes for its standard input
 */
export function fairdeal(args, codes) {
  const output = execFileSync(command, [...args, "--json"], { input: codes.join("\n"), encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

export async function startServer(now = NOW, flags = []) {
  const server = spawn(command, ["serve", "--addr", "127.0.0.1:0", "--now", now, ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface(server.stderr), "line");
  const url = line.match(/http:\S+/)?.[0];
  if (!url) throw new Error(line);
  return { url, stop: () => server.kill() };
}

/** Imports fairdeal.js as the service embeds it. */
export async function servedEngine() {
  const source = readFileSync(join(root, "internal/pages/assets/fairdeal.js"), "utf8");
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/**
 * Yields games as the Go engine played them.
 * @param {string} count under each set of rules
 */
export async function* goGames(count, ...flags) {
  const go = spawn("go", ["run", "./test/web/games", "-games", count, ...flags], { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(go, "close");
  try {
    for await (const line of createInterface(go.stdout)) yield JSON.parse(line);
  } finally {
    go.stdout.destroy();
  }
  const [status] = await closed;
  if (status !== 0) throw new Error(`test/web/games ended with status ${status}`);
}

/**
 * Serves a site that is not the service's, and lets nothing be cached.
 * @param {(path: string) => string | Buffer | false} read
 */
export async function serveFiles(read) {
  const types = { ".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = createServer(({ url }, response) => {
    const body = read(new URL(url, "http://site").pathname);
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(url)] ?? "text/html", "Cache-Control": "no-store" }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

/** @type {(variable: string, ...names: string[]) => string} */
export function findBrowser(variable, ...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`These tests need ${names[0]}: install it, or name it in ${variable}`);
  return found;
}

/** In either browser no name resolves, so neither a page nor the browser itself can reach past the test's own server. */
export async function startBrowser({ firefox = false, backForwardCache = false } = {}) {
  const playwright = await import("playwright-core");
  if (!firefox) {
    return playwright.chromium.launch({
      // The headless shell is the same engine with no window to draw, and runs the tests far sooner.
      executablePath: findBrowser("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
      args: [...(backForwardCache ? ["--enable-bfcache"] : []), "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
      ignoreDefaultArgs: backForwardCache ? ["--disable-back-forward-cache"] : [],
    });
  }
  // A stock Firefox is driven through WebDriver BiDi. Playwright is pinned, since from 1.65 it sends a command that the
  // ESR lacks. Firefox never reports the end of a return from the back/forward cache, so Playwright must not wait for it.
  process.env.PLAYWRIGHT_SKIP_NAVIGATION_CHECK = "1";
  return playwright.firefox.launch({
    channel: "moz-firefox",
    executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "browser.sessionhistory.max_total_viewers": backForwardCache ? 3 : 0,
      "browser.chrome.guess_favicon": false, // which the policy of a text file would refuse
      "ui.prefersReducedMotion": 1, // since a test cannot ask for it here
    },
  });
}

/**
 * Opens a page and waits for its checks, if it makes any.
 * @param {import("playwright-core").Page} page
 * @param {string} url
 */
export async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => document.getElementById("verdict")?.className !== "");
}
