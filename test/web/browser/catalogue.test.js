// The many games: the home page that lists them, one of each family played to a win, and a game of one's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { DAILIES, PAST, gameFile, root } from "../harness.js";
import { seated, winByHints } from "../table-player.js";
import { SCREENS, open, shows, site } from "./setup.js";
import { startSite } from "./site.js";

const PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

test("a game of one's own goes from the manual's file to a daily that is won with hints, and checked", async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "fairdeal-"));
  const manual = readFileSync(join(root, "docs/game-files.md"), "utf8");
  const script = [manual.match(/^cat > [^]*?^END$/m), ...manual.matchAll(/^ +fairdeal (precompute|library add) .*/gm)].map(([text]) => text).join("\n");
  execFileSync("sh", ["-ec", script.replace("--count 365", "--count 5")], { cwd, stdio: "pipe", env: { ...process.env, PATH: join(root, "bin") + delimiter + process.env.PATH } });
  const own = await startSite(["--seeds", join(cwd, "mine")]);
  t.after(() => (own.stop(), rmSync(cwd, { recursive: true })));
  await own.setTime(new Date().toISOString());

  const page = await open(t, own.url, PHONE);
  await page.getByRole("link", { name: "Harbour" }).tap();
  await shows(page, "#rules", /Each of the 2 free cells[^]*through the stock 2 times/);
  await winByHints(page);
  await shows(page, "#share-text", /^Harbour solitaire: daily \d+\nWon in \d+ moves and .*, with hints\./);
  await page.reload();
  await shows(page, "#streak", "Streak: 1 day");
  await page.getByRole("link", { name: "Verify this deal" }).tap();
  await shows(page, "#verdict", /checks passed$/);
});

test("the home page has every daily under its family, with the best known first", async (t) => {
  const page = await open(t, "/", PHONE);
  const families = await page.locator("#tiles h3").evaluateAll((headings) => headings.map((heading) => [heading.textContent, heading.nextElementSibling.children.length]));
  const expected = new Map();
  for (const { family } of DAILIES.map(([game]) => gameFile(`games/${game}`))) expected.set(family, (expected.get(family) ?? 0) + 1);
  assert.deepEqual(families, [...expected, ["Puzzles", 3]]);
  assert.equal(await page.locator("#tiles strong").first().innerText(), "Klondike, turn 1");
});

test("Canfield's page shows the rank that its foundations start at", async (t) => {
  const page = await open(t, "/deals/canfield/default/0049875TJ66MY", PHONE);
  await seated(page);
  assert.deepEqual(await page.locator(".spot.foundation").allInnerTexts(), ["Q", "Q", "Q", "Q"]);
  await shows(page, "#rules", /Each starts at the rank of the card that was dealt there/);
});

const ONE_OF_EACH_FAMILY = ["canfield", "seahaven", "will-o-the-wisp", "russian", "golf", "flower-garden"];

test("those games are of every family", () => {
  const familiesOf = (games) => new Set(games.map((game) => gameFile(`games/${game}`).family));
  assert.deepEqual(familiesOf(ONE_OF_EACH_FAMILY), familiesOf(gameFile("games/index")));
});

for (const game of ONE_OF_EACH_FAMILY) {
  test(`${game}: a daily is won with hints, by touch at 360 px`, async (t) => {
    const { links } = await (await fetch(`${site.url}/v1/daily/${game}/default/${PAST}`)).json();
    const page = await open(t, `/${game}/daily/${PAST}`, PHONE);
    const moves = await winByHints(page);
    t.diagnostic(`${moves.length} moves`);
    assert.equal((await (await fetch(new URL(links.replay, site.url), { method: "POST", body: JSON.stringify({ moves }) })).json()).result, "won");
    await shows(page, "#calendar td .won", "15");
  });
}
