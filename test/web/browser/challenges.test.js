// Par, challenges and the table's looks on the served pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAST, skipAhead } from "../harness.js";
import { savedOf, seated } from "../table-player.js";
import { MESSAGE, button } from "./bare-table.js";
import { checkAccessible, eventually, open, shows, site } from "./setup.js";

const get = async (path) => (await fetch(site.url + path)).json();
const RESULT = "[part~=won] > p";

/** Wins a daily by its stored line, after a needless pass through the stock, and returns the challenge. */
async function challengeOf(t, query) {
  const daily = await get(`/v1/daily/klondike/turn-3/${PAST}${query}`);
  const { moves } = await get(daily.links.solution);
  const page = await open(t, daily.links.page + (query && "&scoring=vegas"), { reducedMotion: "reduce" });
  await seated(page);
  assert.deepEqual(site.sent.filter(({ path }) => path.includes("-part")), []);
  await skipAhead(page, [...Array(query ? 0 : 9).fill("draw"), ...moves]);
  await shows(page, "#challenge-link", /#challenge=/);
  return { page, daily, moves, link: new URL(await page.textContent("#challenge-link")) };
}

test("a win shows par and gives a challenge, which a friend beats and watches, and the service never sees [firefox]", async (t) => {
  const { page, daily, moves, link } = await challengeOf(t, "");
  await shows(page, RESULT, new RegExp(`^${daily.par + 9} moves in .* Par is ${daily.par}, `));
  await shows(page, "#par", new RegExp(`^Par is ${moves.length} moves`));
  assert.ok(await page.isEnabled("#copy-challenge"));

  const friend = await open(t, "/", { reducedMotion: "reduce" });
  const asked = [];
  friend.on("request", (request) => asked.push(request.url().split("#")[0]));
  await friend.fill("#open [name=code]", `Beat this: ${link}.`);
  await friend.keyboard.press("Enter");
  await shows(friend, MESSAGE, `To beat: a friend's win in ${moves.length + 9} moves.`);
  await friend.reload();
  await shows(friend, MESSAGE, /^To beat/);
  await skipAhead(friend, moves);
  await shows(friend, RESULT, /by 9 moves\.$/);
  await button(friend, "Watch their win").click();
  await shows(friend, MESSAGE, /^The win, 2 of /);
  assert.deepEqual(asked.filter((url) => /open|moves/.test(url)).map((url) => url.includes("moves")), [false]);
});

test("a challenge keeps its rules, and one that is cut short or does not win is refused in the page's language", async (t) => {
  const { link } = await challengeOf(t, "?max_passes=3");
  const address = link.href.slice(link.origin.length);
  const friend = await open(t, address);
  await shows(friend, MESSAGE, /^To beat/);
  assert.deepEqual([(await savedOf(friend)).start.house_rules, await friend.getAttribute("#table", "scoring")], [{ max_passes: 3 }, "vegas"]);
  await checkAccessible(friend);
  await friend.goto(address.replace("=1-", "=1-z"));
  await shows(friend, "#notice span", "The challenge's moves do not win this deal under these rules.");
  assert.equal(await friend.evaluate(() => document.querySelector("#table").challenge), null);
  await friend.goto(address.replace("#", "&lang=de#").slice(0, -20));
  await shows(friend, "#notice span", /^Der Link zur Herausforderung ist abgeschnitten/);
});

test("large print and the left hand are remembered for every game", async (t) => {
  const page = await open(t, "/yukon/daily");
  for (const name of ["Large print", "Left-handed"]) await page.getByLabel(name).check();
  await page.goto("/freecell/daily");
  await seated(page);
  const looks = () => page.evaluate(() => [document.querySelector("#table").deck !== null, document.querySelector("#table").hasAttribute("left-handed")]);
  assert.deepEqual(await looks(), [true, true]);
  await page.getByLabel("Large print").uncheck();
  await eventually(async () => assert.deepEqual(await looks(), [false, true]));
});
