// Builds examples/collection with Vite from dist/fairdeal.tgz, and plays it with no network.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "vite";
import { NOW, SCREENS, fairdeal, root, serveFiles, startBrowser } from "./harness.js";
import { playToWin, savedOf, seated } from "./table-player.js";

const source = join(root, "examples/collection");
const project = mkdtempSync(join(tmpdir(), "fairdeal-"));
cpSync(source, project, { recursive: true, filter: (path) => !/node_modules|package-lock/.test(path) });
writeFileSync(join(project, "package.json"), '{"type": "module", "private": true}'); // Vite is these tests' own
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", join(root, "dist/fairdeal.tgz")], { cwd: project });
await build({ root: project, logLevel: "warn" });

const browser = await startBrowser();
after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

/** Opens the app in a new profile, and waits until it has kept itself. */
async function install(t, url) {
  const context = await browser.newContext({ viewport: SCREENS.phone, reducedMotion: "reduce" });
  const problems = [];
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("console", (line) => line.type() === "warning" && problems.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await context.clock.setFixedTime(NOW);
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("it is played offline, in Japanese and in its own art, from a daily to a friend's answer to its challenge", async (t) => {
  const file = (path) => join(project, "dist", path === "/" ? "index.html" : path);
  const server = await serveFiles((path) => existsSync(file(path)) && readFileSync(file(path)));
  t.after(server.stop);
  const [page, friend] = [await install(t, server.url), await install(t, server.url)];
  server.stop();

  await page.reload();
  await button(page, "トライピークス").click();
  await seated(page);
  const [daily] = fairdeal(["daily", "--game", "tripeaks", "--difficulty", "easy", "--date", NOW.slice(0, 10)], []);
  assert.ok(page.url().endsWith(daily.seed));
  assert.equal(await page.locator("[part~=kanji]").count(), 11);
  await page.waitForFunction(() => document.querySelector("fairdeal-table").shadowRoot.querySelector("[part~=back] img").naturalWidth > 0);
  await button(page, "ヒント").click();
  await button(page, "この手を指す").click();
  const { moves } = await savedOf(page);
  await page.reload();
  await seated(page);
  assert.deepEqual((await savedOf(page)).moves, moves);
  const { length } = await playToWin(page);
  await page.getByText("お見事！", { exact: true }).waitFor();
  const link = await page.getByLabel("友だちへの挑戦状").inputValue();
  await page.getByRole("link", { name: "メニューへ" }).click();
  await page.getByRole("row", { name: "トライピークス 1 0 1 1 — —" }).waitFor();

  await friend.goto(link.slice(0, -9));
  await friend.getByRole("alert").getByText("途中で切れています").waitFor();
  await friend.goto(link);
  await friend.getByText(`挑戦状：友だちは${length}手でクリアしました。`).waitFor();
  await playToWin(friend);
  await friend.locator("[part~=won]").getByText(`友だちの${length}手`).waitFor();
  await button(friend, "友だちの手順を見る").click();
  await friend.getByText(`手順 2/${length}`).waitFor();
});

test("it uses only names that the manual has", () => {
  const manual = ["javascript", "table", "links", "statistics", "messages"].map((name) => readFileSync(join(root, `docs/${name}.md`), "utf8")).join();
  const text = readdirSync(join(source, "src")).map((name) => readFileSync(join(source, "src", name), "utf8")).join();
  const ownParts = readFileSync(join(source, "src/deck.js"), "utf8");
  const found = (pattern) => [...text.matchAll(pattern)].flatMap(([, names]) => names.split(", "));
  const names = [
    ...found(/import \{ (.*) \} from "fairdeal/g), ...found(/"(fairdeal\/[a-z]+)/g), ...found(/(--fairdeal-[a-z]+)/g), ...found(/\bstatistics\.(\w+)\(/g),
    ...found(/\btable\.(?!hidden|addEventListener|toggleAttribute)(\w+)/g), ...found(/::part\((\w+)\)/g).filter((part) => !ownParts.includes(part)),
  ];
  assert.ok(names.length > 25);
  assert.deepEqual(names.filter((name) => !new RegExp(`\`(statistics\\.|new )?${name}[\`(/]`).test(manual)), []);
  assert.doesNotMatch(text, /shadowRoot/);
});
