import assert from "node:assert/strict";
import { test } from "node:test";
import { DAILIES, NOW, PAGES, PAST, visit } from "../harness.js";
import { FAULTS, checkAccessible, open, shows, site, sleepUntil } from "./setup.js";

const verifier = (game, variant, date = PAST) => `${site.url}/about/fairness?game=${game}&variant=${variant}&date=${date}`;
const text = (page, id) => page.locator(`#${id}`).innerText();

test("a past daily is verified, and played to its win", async (t) => {
  const page = await open(t, "/robots.txt");
  await page.clock.install({ time: NOW });
  await visit(page, verifier("tripeaks", "default"));
  await page.click("#play");
  await page.clock.runFor("01:00");
  assert.match(await text(page, "caption"), /^Move (\d+) of \1: .* Won\.$/);
  assert.equal(await text(page, "play"), "Play");
});

test("in every game, a past daily passes its checks, and its line ends in a win", async (t) => {
  const page = await open(t, "/robots.txt", { reducedMotion: "reduce" });
  for (const [game, variant] of DAILIES) {
    await visit(page, verifier(game, variant));
    assert.equal(await text(page, "verdict"), "5 checks passed", game);
    await page.keyboard.press("End");
    assert.match(await text(page, "caption"), /^Move (\d+) of \1: .* Won\.$/, game);
  }
});

test("today's line is withheld, and a page that is left open says when it is out [firefox]", async (t) => {
  const page = await open(t, PAGES.withheld);
  await shows(page, "#verdict", "4 checks passed");
  await shows(page, "#checks", /Withheld: The winning line comes at 00:00 UTC/);
  assert.ok(await page.isHidden("#controls"));
  await sleepUntil(page, "2026-10-11T00:00:01Z");
  await shows(page, "#checks", /The winning line is out/);
  assert.doesNotMatch(await text(page, "checks"), /Come back after/);
  assert.equal(await page.getAttribute("#date", "max"), "2026-10-11");
  await page.click("#again");
  await shows(page, "#verdict", "5 checks passed");
});

const TAMPERINGS = [
  ["layout", "**/v1/daily/**", (daily) => daily.layout.tableau[6].cards.reverse(), "The cards were not dealt in that order"],
  ["proof", "**/v1/solutions/**", (solution) => solution.moves.splice(9, 0, "t1-t1"), "The stored line does not win"],
  ["unreadable proof", "**/v1/solutions/**", (solution) => solution.moves.push("win"), "The winning line"],
  ["short proof", "**/v1/solutions/**", (solution) => solution.moves.pop(), "The stored line does not win"],
  ["ledger", "**/v1/fairness/**", (ledger) => ledger.swaps[3].word++, "The shuffle does not follow from the code"],
  ["schedule", "**/v1/games", ({ games }) => (games[0].libraries[0].schedule = "sequential"), "The date picks another deal"],
  ["fingerprint", "**/v1/games", ({ games }) => (games[0].libraries[0].sha256 = "00"), "The list of deals is not the published one"],
  ["label", "**/v1/games", ({ games }) => (games[0].libraries[0].label = "other"), "This code is not in the published sequence"],
];

test("a tampered answer is reported as failed", async (t) => {
  const page = await open(t, "/robots.txt");
  for (const [what, route, tamper, failure] of TAMPERINGS) {
    await page.unrouteAll();
    await page.route(route, async (intercepted) => {
      const json = await (await intercepted.fetch()).json();
      tamper(json);
      await intercepted.fulfill({ json });
    });
    await visit(page, verifier("klondike", "turn-1"));
    assert.equal(await text(page, "verdict"), "1 of 5 checks failed", what);
    assert.equal(await page.innerText("#checks .failed"), `Failed: ${failure}`);
  }
});

const halfSent = (_, response) => response.writeHead(200, { "Content-Length": 80_000 }).write("a start");
const signIn = (_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<!DOCTYPE html><title>Sign in</title>");

test("a cut connection, a 429 or a network's own page is no failed check [firefox]", async (t) => {
  const page = await open(t, "/robots.txt");
  for (const [path, fault, verdict, reason] of [
    [/^\/v1\/daily/, FAULTS.cut, "Could not check", /connection to the service failed/],
    [/^\/v1\/games/, FAULTS.throttle, "Could not check", /too busy/],
    [/^\/v1\/solutions/, FAULTS.throttle, "Could not make 1 of 5 checks", /Could not check: The winning line/],
    [/^\/v1\/libraries/, signIn, "Could not make 1 of 5 checks", /a page came in place/i],
  ]) {
    site.intercept(path, fault);
    await page.goto(verifier("klondike", "turn-1"));
    await shows(page, "#verdict", verdict);
    await shows(page, "#checks", reason);
    assert.equal(await page.locator(".failed").count(), 0);
    site.restore();
  }
  await page.click("#again");
  await shows(page, "#verdict", "5 checks passed");
});

for (const [what, fault] of [["never starts", FAULTS.hang], ["stops half way", halfSent]]) {
  test(`a download that ${what} is given up, and holds up no other check`, async (t) => {
    site.intercept(/^\/v1\/libraries/, fault);
    const page = await open(t, "/robots.txt");
    await page.clock.install({ time: NOW });
    await page.clock.pauseAt("2026-10-10T13:00:00Z");
    await page.goto(verifier("klondike", "turn-1"));
    await shows(page, "#checks", /^The date's deal…(\s+Passed:.*\s+.*){4}$/);
    await page.clock.runFor(15_000);
    await shows(page, "#verdict", "Could not make 1 of 5 checks");
    await shows(page, "#checks", /sent nothing for 15 seconds/);
  });
}

test("with no service, a code's cards are still dealt", async (t) => {
  site.intercept(/^\/v1\/(deals|games)/, FAULTS.cut);
  const page = await open(t, "/about/fairness?game=yukon&seed=0049875TJ66MY");
  await shows(page, "#verdict", "Could not check");
  assert.ok(await page.isVisible("#table"));
  await checkAccessible(page);
});

test("a script that breaks has failed no check", async (t) => {
  const page = await open(t, verifier("klondike", "turn-1"), { prepare: () => delete DataView.prototype.getBigUint64 });
  await shows(page, "#verdict", "Could not make 1 of 5 checks");
});

test("a script that fails to load says so, and claims no check", async (t) => {
  site.intercept(/verifier\.js/, FAULTS.cut);
  const page = await open(t, verifier("klondike", "turn-1"));
  await shows(page, "#not-loaded", /did not load/);
  await shows(page, "#verdict", "Nothing checked yet");
});
