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
fairdeal(["precompute", "--game", "pyramid", "--days", "5", "--ramp", "easy,easy,medium,medium,hard,expert,master", "--max-passes", "2", "--out", join(dir, "planned")], []);
fairdeal(["library", "add", join(dir, "planned"), "--seeds", join(dir, "seeds"), "--sealed", "--cutover", "2100-01-01"], []);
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

const versions = ({ games }, name = "tripeaks") => games.find(({ game }) => game === name).libraries;
const flipped = (text) => text.slice(0, -1) + (text.endsWith("0") ? "1" : "0");

test("a sealed daily's path is checked, by its date or its code, and its label once that is out", async (t) => {
  await site.setTime("2100-01-05T12:00:00Z");
  const page = await open(t, verifier());
  await shows(page, "#verdict", "4 checks passed");
  await shows(page, "#checks", /sealed for its date\s+Entry 3 of 7[^]*For later: This browser has noted[^]*For later: The whole list[^]*From 8 January 2100/);
  assert.doesNotMatch(await page.innerText("#answer"), /\b(leaf|root|label|Withheld|Not checked)\b/);
  await shows(page, "#sealed-note", /does not show/);
  await checkAccessible(page);

  await page.goto(verifier(`seed=${await page.innerText("#dealt")}`));
  await shows(page, "#verdict", "5 checks passed");
  await shows(page, "#checks", /Entry 3 of 7[^]*first saw it on 2100-01-05\. That was not before/);

  await site.setTime("2100-01-12T12:00:00Z");
  await page.goto(verifier("date=2100-01-10"));
  await shows(page, "#verdict", "6 checks passed");
  await shows(page, "#checks", /Entry 3 of 7[^]*That was before this deal's day[^]*made all 7 entries/);
  await tamper("/v1/games", (list) => (versions(list)[1].label += "0"));
  await page.reload();
  await shows(page, "#checks .failed", "Failed: The sealed list does not follow from its phrase");
});

test("a label is checked in a worker, and one that does not load fails nothing [firefox]", async (t) => {
  await site.setTime("2100-01-12T12:00:00Z");
  const page = await open(t, verifier("date=2100-01-10"));
  await shows(page, "#checks", /made all 7 entries/);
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
    await shows(page, "#checks .failed", "Failed: The list's fingerprint has changed");
  }
  await tamper("/v1/games", (list) => versions(list).pop());
  await page.reload();
  await shows(page, "#checks", /The list's fingerprint has changed[^]*Now it has none/);
  assert.equal(JSON.parse(await page.evaluate(() => localStorage["fairdeal/1/roots/tripeaks-default"]))[2].root, first);
});

test("a count or a plan that changes under the same root fails, and a root that was stored without one vouches for nothing", async (t) => {
  await site.setTime("2100-01-02T12:00:00Z");
  const { root, cutover } = versions(await get("/v1/games"))[1];
  const page = await open(t, `${site.url}/robots.txt`);
  await page.evaluate((first) => (localStorage["fairdeal/1/roots/tripeaks-default"] = JSON.stringify({ 2: first })), { root, cutover, seen: "2099-12-01" });
  await page.goto(verifier("date=2100-01-01"));
  await shows(page, "#checks", /and now its size too/);

  // The first leaf has the same path in a tree of 7 as in one of 8.
  await tamper("/v1/games", (list) => (versions(list)[1].count = 8));
  const derivation = await get("/v1/fairness/daily/tripeaks/default/2100-01-01");
  derivation.sealed.count = 8;
  site.intercept(/^\/v1\/fairness\/daily\//, (_, response) => response.end(JSON.stringify(derivation)));
  await page.reload();
  await shows(page, "#checks", /Passed: This deal was sealed[^]*Failed: The sealed list's size or plan has changed[^]*with 7 deals\. Now it has 8/);

  await tamper("/v1/games", (list) => delete versions(list, "pyramid")[1].plan.house_rules);
  await page.goto(verifier("date=2100-01-01&max_passes=2", "pyramid"));
  await shows(page, "#checks .failed", "Failed: The sealed list's size or plan has changed");
});

test("each level of a plan is checked, by its date or its code, and its label once that is out", async (t) => {
  await site.setTime("2100-01-04T12:00:00Z");
  const page = await open(t, verifier(`date=${DATE}&difficulty=hard&max_passes=2`, "pyramid"));
  await shows(page, "#verdict", "4 checks passed");
  await shows(page, "#checks", /Entry 16 of 30 names this game, its date, the level hard[^]*by these house rules, and won/);
  await page.goto(verifier(`seed=${await page.innerText("#dealt")}`, "pyramid"));
  await shows(page, "#verdict", "5 checks passed");
  await shows(page, "#checks", /Entry 16 of 30/);
  await page.goto(verifier(`date=${DATE}&max_passes=1`, "pyramid"));
  await shows(page, "#verdict", "5 checks passed");
  await shows(page, "#checks", /The date picks this deal/);

  // The service may not give an open library's deal where the plan has one.
  const fallback = await get(`/v1/daily/pyramid/default/${DATE}?max_passes=1`);
  site.intercept(/^\/v1\/daily\//, (_, response) => response.end(JSON.stringify(fallback)));
  await page.goto(verifier(`date=${DATE}&max_passes=2`, "pyramid"));
  await shows(page, "#checks .failed", "Failed: This deal is not the one that was sealed");

  site.restore();
  await site.setTime("2100-01-12T12:00:00Z");
  await page.goto(verifier(`date=${DATE}&difficulty=easy`, "pyramid"));
  await shows(page, "#verdict", "6 checks passed");
  await shows(page, "#checks", /the entries of all 5 days from its ratings/);
});

test("a date that a later version took from a sealed one is pointed out", async (t) => {
  await site.setTime("2100-01-09T12:00:00Z");
  await tamper("/v1/games", (list) => versions(list).push({ ...versions(list)[0], corpus: 3, cutover: DATE }));
  const page = await open(t, verifier("date=2100-01-07"));
  await shows(page, "#checks", /A sealed list was ended early\s+List 2 had a deal sealed for this date/);
  await page.goto(verifier("date=2100-01-08"));
  await shows(page, "#checks", /^(?![^]*ended early)[^]*The shuffle follows/);
});
