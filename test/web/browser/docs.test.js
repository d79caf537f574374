import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { PAGES, VARIANTS, servedEngine } from "../harness.js";
import { SCREENS, checkAccessible, eventually, open, shows, site } from "./setup.js";

const isInView = (page, selector) => page.locator(selector).evaluate((element) => {
  const { top } = element.getBoundingClientRect();
  return top >= 0 && top < innerHeight - 20;
});

test("it names every variant, and how each game's moves are written", async (t) => {
  const page = await open(t, PAGES.docs);
  const names = await page.locator("#games + section dt").allTextContents();
  assert.deepEqual(names.toSorted(), [...VARIANTS.map((pair) => pair.join("/")), "freecell/microsoft"].toSorted());

  const js = await servedEngine();
  const form = (move) => move.replace(/\d+/g, "").replace(/^f[cdhs]/, "fh");
  const shown = new Set((await page.locator("#notation dt code").allTextContents()).filter(js.parseMove).map(form));
  for (const [game, variant] of VARIANTS.filter(([, variant]) => variant !== "double")) {
    const { links } = await (await fetch(`${site.url}/v1/daily/${game}/${variant}/2026-06-15`)).json();
    const { moves } = await (await fetch(site.url + links.solution)).json();
    // Pyramid's pairs are shown one way round.
    const unexplained = moves.map(form).filter((move) => !shown.has(move) && !(game === "pyramid" && shown.has(move.split("-").reverse().join("-"))));
    assert.deepEqual([...new Set(unexplained)], [], game);
  }
});

test("every curl line runs as it is shown, and the error and the illegal move are the service's", async (t) => {
  const page = await open(t, PAGES.docs);
  const cwd = mkdtempSync(join(tmpdir(), "fairdeal-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const examples = await page.locator(".example").evaluateAll((all) =>
    all.map((example) => [example.id, example.querySelector(".curl").textContent, example.querySelector(".answer")?.textContent]),
  );
  assert.ok(examples.length > 30);
  for (const [id, command, answer] of examples) {
    assert.ok(command.startsWith(`curl -s '${site.url}/v1/`), command);
    const { stdout, stderr } = await promisify(execFile)("sh", ["-c", `${command} -w '%{stderr}%{http_code}'`], { cwd });
    assert.equal(stderr, id === "refused" ? "400" : "200", command);
    if (id === "refused" || id === "illegal") assert.deepEqual({ ...JSON.parse(stdout), ...JSON.parse(answer) }, JSON.parse(stdout));
    if (id === "illegal") assert.equal(JSON.parse(answer).result, "illegal");
  }
});

test("house rules are listed only for the routes that take them", async (t) => {
  const page = await open(t, PAGES.docs);
  const [all, one] = await Promise.all(["#listDailies", "#getDaily"].map((id) => page.locator(`${id} dt`).allTextContents()));
  assert.deepEqual([all, one].map((names) => [/difficulty/.test(names), /max_passes/.test(names)]), [[true, false], [true, true]]);
});

test("an unreadable Pyramid move is shown a Pyramid move", async () => {
  const answer = await fetch(`${site.url}/v1/deals/pyramid/default/0049875TJ66MY/replay`, { method: "POST", body: '{"moves": "23+28"}' });
  assert.match((await answer.json()).detail, /with slots, p23-p28/);
});

test("on a phone it is short, links unfold what they name, and the contents are always at hand", async (t) => {
  const page = await open(t, `${PAGES.docs}#getSolution`, { viewport: SCREENS.phone });
  await shows(page, "#getSolution", /In the path\s+game[^]*seed[^]*In the query, optional\s+rules_version/);
  assert.ok(await isInView(page, "#getSolution"));
  assert.ok((await page.evaluate(() => document.body.scrollHeight)) < 13_000);
  await page.click("#getSolution a[href='#schema-Solution']");
  await shows(page, "#schema-Solution", /moves/);
  await eventually(async () => assert.ok(await isInView(page, "#schema-Solution")));
  await checkAccessible(page);

  await page.evaluate(() => scrollTo(0, 4000));
  assert.ok(await isInView(page, "#to-contents"));
  await page.click("#to-contents");
  await eventually(async () => assert.ok(await isInView(page, "#contents")));
});
