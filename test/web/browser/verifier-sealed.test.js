// The verifier, on a service with a sealed version that the command has made.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { fairdeal } from "../harness.js";
import { checkAccessible, open, shows } from "./setup.js";
import { FAULTS, startSite } from "./site.js";

const dir = mkdtempSync(join(tmpdir(), "fairdeal-"));
fairdeal(["precompute", "--game", "tripeaks", "--count", "7", "--ratings=false", "--out", join(dir, "secret")], []);
fairdeal(["library", "add", join(dir, "secret"), "--game", "tripeaks", "--seeds", join(dir, "seeds"), "--sealed", "--cutover", "2100-01-01"], []);
const site = await startSite(["--seeds", join(dir, "seeds")]);
afterEach(site.restore);
after(() => {
  site.stop();
  rmSync(dir, { recursive: true });
});

const DATE = "2100-01-03";
const verifier = (which = `date=${DATE}`, game = "tripeaks") => `${site.url}/about/fairness?game=${game}&${which}`;
const get = async (path) => (await fetch(site.url + path)).json();

/** Answers a path with its true answer, after an edit. */
async function tamper(path, edit) {
  site.restore();
  const answer = await get(path);
  edit(answer);
  site.intercept(new RegExp(`^${path}$`), (_, response) => response.end(JSON.stringify(answer)));
}

const versions = ({ games }) => games.find(({ game }) => game === "tripeaks").libraries;
const flipped = (text) => text.slice(0, -1) + (text.endsWith("0") ? "1" : "0");

test("a sealed daily's path is checked, by its date or its code, and its label once that is out", async (t) => {
  await site.setTime("2100-01-05T12:00:00Z");
  const page = await open(t, verifier());
  await shows(page, "#verdict", "4 checks passed");
  await shows(page, "#checks", /sealed for its date\s+Leaf 2 of 7[^]*has not seen this root before[^]*Withheld: The list and its label are still secret/);
  await shows(page, "#sealed-note", /does not show/);
  await checkAccessible(page);

  await page.goto(verifier(`seed=${await page.innerText("#dealt")}`));
  await shows(page, "#verdict", "5 checks passed");
  await shows(page, "#checks", /Leaf 2 of 7[^]*first saw it on 2100-01-05\. That was not before/);

  await site.setTime("2100-01-12T12:00:00Z");
  await page.goto(verifier("date=2100-01-10"));
  await shows(page, "#verdict", "6 checks passed");
  await shows(page, "#checks", /Leaf 2 of 7[^]*That was before this deal's day[^]*made all 7 leaves/);
  await tamper("/v1/games", (list) => (versions(list)[1].label += "0"));
  await page.reload();
  await shows(page, "#checks .failed", "Failed: The sealed list does not follow from its label");
});

test("a label is checked in a worker, and one that does not load fails nothing [firefox]", async (t) => {
  await site.setTime("2100-01-12T12:00:00Z");
  const page = await open(t, verifier("date=2100-01-10"));
  await shows(page, "#checks", /made all 7 leaves/);
  site.intercept(/label-worker\.js/, FAULTS.cut);
  const uncached = await open(t, verifier("date=2100-01-10"));
  await shows(uncached, "#verdict", /^Could not make 1 of \d checks$/);
  await shows(uncached, "#checks .unanswered", "Could not check: The sequence of codes");
});

test("a changed leaf, path, index or root fails, and so does no seal", async (t) => {
  await site.setTime("2100-01-05T12:00:00Z");
  const page = await open(t, "/robots.txt");
  for (const edit of [
    ({ sealed }) => (sealed.leaf = flipped(sealed.leaf)),
    ({ sealed }) => (sealed.path[1] = flipped(sealed.path[1])),
    ({ sealed }) => sealed.index++,
    ({ sealed }) => (sealed.root = flipped(sealed.root)),
    (derivation) => delete derivation.sealed,
  ]) {
    await tamper(`/v1/fairness/daily/tripeaks/default/${DATE}`, edit);
    await page.goto(verifier());
    await shows(page, "#verdict", /^1 of \d checks failed$/);
    await shows(page, "#checks .failed", "Failed: This deal is not the one that was sealed");
  }
});

test("the root that was first seen, on any game's checks, is held against each later one", async (t) => {
  await site.setTime("2100-01-05T12:00:00Z");
  const first = flipped(versions(await get("/v1/games"))[1].root);
  await tamper("/v1/games", (list) => (versions(list)[1].root = first));
  const page = await open(t, verifier("date=2026-06-15", "pyramid"));
  await shows(page, "#verdict", "5 checks passed");

  site.restore();
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(verifier());
    await shows(page, "#verdict", "1 of 5 checks failed");
    await shows(page, "#checks .failed", "Failed: The root has changed");
  }
  await tamper("/v1/games", (list) => versions(list).pop());
  await page.reload();
  await shows(page, "#checks", /The root has changed[^]*Now it has none/);
  assert.equal(JSON.parse(await page.evaluate(() => localStorage["fairdeal/1/roots/tripeaks-default"]))[2].root, first);
});
