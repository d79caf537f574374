// Installs dist/fairdeal.tgz in an empty folder, and uses it as a game's developer would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as vite8 from "vite";
import * as vite7 from "vite7";
import { DAILIES, NOW, PAST, fairdeal, root, serveFiles, startBrowser } from "./harness.js";
import { playToWin, savedOf, seated } from "./table-player.js";

const tarball = join(root, "dist/fairdeal.tgz");
const project = mkdtempSync(join(tmpdir(), "fairdeal-"));
const browser = await startBrowser();
after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

/** Runs a program in the project, which must succeed, and returns what it printed. */
function run(program, args, input) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: project, input, encoding: "utf8", timeout: 120_000, env: { ...process.env, NO_COLOR: "1" } });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const tool = (name) => join(import.meta.dirname, "node_modules/.bin", name);
const node = (code, type = "module") => run(process.execPath, [`--input-type=${type}`], code);

writeFileSync(join(project, "package.json"), '{"type": "module", "private": true}');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball]);
cpSync(join(import.meta.dirname, "app"), project, { recursive: true });

test("it brings no other package", () => {
  assert.deepEqual(readdirSync(join(project, "node_modules")).filter((name) => name[0] !== "."), ["fairdeal"]);
});

test("publint and arethetypeswrong find nothing", () => {
  assert.match(run(tool("publint"), ["run", tarball, "--strict"]), /All good/);
  assert.match(run(tool("attw"), [tarball, "--no-definitely-typed"]), /No problems found/);
});

test("the examples of its README and of the manual print what their comments say", () => {
  for (const page of [join(project, "node_modules/fairdeal/README.md"), ...["javascript", "puzzles", "messages", "links", "statistics"].map((name) => join(root, `docs/${name}.md`))]) {
    const examples = [...readFileSync(page, "utf8").matchAll(/```m?js\n(.*?)```/gs)];
    assert.ok(examples.length > 0, page);
    for (const [, code] of examples) assert.equal(node(code), [...code.matchAll(/^console\.log.*\/\/ (.*\n)/gm)].map(([, line]) => line).join(""));
  }
});

test("its libraries give the command's dailies", () => {
  const printed = node(`import { dailyCode } from "fairdeal";
    for (const names of ${JSON.stringify(DAILIES)}) console.log(dailyCode((await import("fairdeal/libraries/" + names.join("-"))).default, "${PAST}"));`);
  assert.deepEqual(printed.trim().split("\n"), DAILIES.map(([game, variant]) => fairdeal(["daily", "--game", game, "--variant", variant, "--date", PAST], [])[0].seed));
});

test("its ratings give the command's selections, and are bundled only into an app that imports them", async () => {
  const printed = node(`import { dailyCode, selectionOf } from "fairdeal";
    for (const names of ${JSON.stringify(DAILIES)}) {
      const { default: library, ratings } = await import("fairdeal/libraries/" + names.join("-"));
      console.log(dailyCode(selectionOf(library, ratings, { difficulty: "hard" }), "${PAST}"));
    }`);
  const flags = ["--date", PAST, "--difficulty", "hard"];
  assert.deepEqual(printed.trim().split("\n"), DAILIES.map(([game, variant]) => fairdeal(["daily", "--game", game, "--variant", variant, ...flags], [])[0].seed));

  for (const name of ["default", "ratings"]) {
    const entry = join(project, `${name}.js`);
    writeFileSync(entry, `export { ${name} } from "fairdeal/libraries/yukon-default";`);
    const [{ output }] = await vite8.build({ root: project, logLevel: "warn", build: { write: false, lib: { entry, formats: ["es"] } } });
    assert.equal(output[0].code.includes(btoa("FDRT\x01\0")), name === "ratings");
  }
});

test("an app that imports the engine and one library gets no other", async () => {
  const entry = join(project, "one.js");
  writeFileSync(entry, `export * from "fairdeal"; export { default } from "fairdeal/libraries/yukon-default";`);
  const [{ output }] = await vite8.build({ root: project, logLevel: "warn", build: { write: false, lib: { entry, formats: ["es"] } } });
  const startOf = (names) => readFileSync(join(root, `seeds/${names.join("-")}.bin`)).toString("base64", 0, 24);
  assert.deepEqual(DAILIES.filter((names) => output.some(({ code }) => code.includes(startOf(names)))), [["yukon", "default"]]);
});

test("CommonJS can require it, and a coach that is left open lets the program end", () => {
  const printed = node(`const { Game, microsoftDeal } = require("fairdeal");
    require("fairdeal/coach").Coach.load().then((coach) => coach.solve(new Game("freecell", "default", microsoftDeal(1)))).then(({ verdict }) => console.log(verdict));`, "commonjs");
  assert.equal(printed, "winnable\n");
  assert.equal(node(`console.log(require("fairdeal/puzzles").dailyPuzzleCode("queens", "${PAST}"))`, "commonjs"), "2RNWR896FXR12\n");
  assert.equal(node(`console.log(require("fairdeal/links").readLink("/deals/freecell/microsoft/1").opening instanceof require("fairdeal").Game, typeof require("fairdeal/statistics").Statistics)`, "commonjs"), "true function\n");
});

test("a strict TypeScript project checks, under Node's resolution and a bundler's", () => {
  const strict = ["--strict", "--exactOptionalPropertyTypes", "--noEmit", "--target", "es2022", "types.ts"];
  run(tool("tsc"), [...strict, "--module", "nodenext"]);
  run(tool("tsc"), [...strict, "--module", "preserve", "--moduleResolution", "bundler"]);
});

/** Opens the app, and returns the addresses that it has asked for. */
async function open(t, url) {
  const context = await browser.newContext();
  t.after(() => context.close());
  const [page, requested] = [await context.newPage(), []];
  context.on("request", (request) => requested.push(request.url()));
  await page.goto(url);
  await page.waitForFunction(() => globalThis.app);
  return { page, requested };
}

/** Builds a folder with Vite, and serves what it made. */
async function serveBuild(t, folder = project) {
  await vite8.build({ root: folder, logLevel: "warn" });
  const server = await serveFiles((path) => existsSync(join(folder, "dist", path)) && readFileSync(join(folder, "dist", path)));
  t.after(server.stop);
  return server;
}

test("a player of puzzles never fetches the card solvers, and plays with the network off", async (t) => {
  const server = await serveBuild(t);
  const { page, requested } = await open(t, `${server.url}/index.html`);
  await page.evaluate(() => globalThis.app.loadCoach({ preload: ["puzzles"] }));
  server.stop();
  await page.context().setOffline(true);
  assert.equal(await page.evaluate(() => globalThis.app.solveQueens()), true);
  assert.deepEqual(requested.filter((url) => url.endsWith(".wasm")).map((url) => url.match(/puzzles|solvers/)[0]), ["puzzles"]);
});

test("a Vite build loads the solvers only when asked, and then plays with the network off", async (t) => {
  const server = await serveBuild(t);
  const { page, requested } = await open(t, `${server.url}/index.html`);
  assert.deepEqual(requested.filter((url) => /wasm|worker/.test(url)), []);
  await page.evaluate(() => globalThis.app.loadCoach());
  assert.equal(requested.filter((url) => url.endsWith(".wasm")).length, 1);

  // The page can abort only if it is not the one that searches.
  assert.equal(await page.evaluate(() => globalThis.app.abortAWalk(10_000)), "TimeoutError");
  assert.equal(await page.evaluate(() => globalThis.app.verdict()), "winnable");

  server.stop();
  await page.context().setOffline(true);
  assert.equal(await page.evaluate(() => globalThis.app.abortAWalk(200)), "TimeoutError");
  assert.equal(await page.evaluate(() => globalThis.app.playByHints()), true);
});

/** Opens the app on a development server of a Vite, with a cache of its own. */
async function openInDevelopment(t, vite, config) {
  const server = await vite.createServer({ root: project, cacheDir: mkdtempSync(join(project, "node_modules/.vite-")), logLevel: "error", server: { host: "127.0.0.1", port: 0 }, ...config });
  t.after(() => server.close());
  await server.listen();
  return (await open(t, server.resolvedUrls.local[0])).page;
}

const documented = await import(`data:text/javascript,${readFileSync(join(root, "docs/javascript.md"), "utf8").match(/export default .*optimizeDeps.*/)[0]}`);

for (const [name, vite, config] of [["Vite 8", vite8, {}], ["Vite 7, with the manual's setting", vite7, documented.default]]) {
  test(`it runs on the development server of ${name}`, async (t) => {
    const page = await openInDevelopment(t, vite, config);
    await page.evaluate(() => globalThis.app.loadCoach());
    assert.equal(await page.evaluate(() => globalThis.app.playByHints()), true);
  });
}

test("without that setting, the error in Vite 7 names it", async (t) => {
  const page = await openInDevelopment(t, vite7, {});
  await assert.rejects(page.evaluate(() => globalThis.app.loadCoach()), /optimizeDeps\.exclude/);
});

test("an install of the source folder fails, and says to run make npm", () => {
  const cwd = mkdtempSync(join(project, "from-source-"));
  writeFileSync(join(cwd, "package.json"), "{}");
  for (const flags of [[], ["--install-links"]]) {
    const { status, stderr } = spawnSync("npm", ["install", "--offline", "--no-audit", ...flags, join(root, "js")], { cwd, encoding: "utf8" });
    assert.notEqual(status, 0);
    assert.match(stderr, /run make npm/);
  }
});

test("a server can import the table, or require it", () => {
  assert.equal(node(`console.log(typeof (await import("fairdeal/table")).FairdealTable)`), "function\n");
  assert.equal(node(`console.log(typeof require("fairdeal/table").FairdealTable)`, "commonjs"), "function\n");
});

test("the table's example, built by Vite, gives a hint, survives a reload and is won", async (t) => {
  const site = join(project, "table");
  mkdirSync(site);
  writeFileSync(join(site, "index.html"), readFileSync(join(root, "docs/table.md"), "utf8").match(/```html\n(.*?)```/s)[1]);
  const server = await serveBuild(t, site);
  const [page, requested] = [await browser.newPage({ reducedMotion: "reduce" }), []];
  t.after(() => page.close());
  page.context().on("request", (request) => requested.push(request.url()));
  await page.clock.setFixedTime(NOW);
  await page.goto(`${server.url}/index.html`);
  await seated(page);
  assert.deepEqual(requested.filter((url) => /wasm|worker/.test(url)), []);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByRole("button", { name: "Play it" }).click();
  const saved = await savedOf(page);
  await page.reload();
  await seated(page);
  assert.deepEqual({ ...(await savedOf(page)), seconds: 0 }, { ...saved, seconds: 0 });
  const { length } = await playToWin(page);
  assert.equal(await page.title(), `Won in ${length} moves`);
  await page.getByRole("link", { name: "More games" }).waitFor();
});
