// A page's own art on the table, the left-handed layout, and a result with par and a challenge.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS, skipAhead, winOf } from "../harness.js";
import { play, playToWin, savedOf } from "../table-player.js";
import { MESSAGE, button, openTable, setGame } from "./bare-table.js";
import { checkAccessible, eventually, shows, site } from "./setup.js";

const DEAL = "klondike/turn-3/1QDET2GAJM9PS";
const RESULT = "[part~=won] p";

const images = (page) => page.locator("[part~=card] img").evaluateAll((all) => all.map((image) => image.getAttribute("src")));

test("faces and a back are images, and the table's own stands in for one that does not load [firefox]", async (t) => {
  const page = await openTable(t, `deal="${DEAL}"`);
  const tops = await page.evaluate(() => window.table.game.tableau.map(({ cards }) => cards.at(-1)));
  const asked = new Set();
  site.intercept(/^\/art\//, ({ url }, response) => {
    asked.add(url);
    if (url.includes(tops[0])) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": "image/svg+xml" }).end('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"/>');
  });
  await page.evaluate(() => (window.table.deck = { faces: "/art/{card}.svg", back: "/art/back.svg" }));
  await eventually(async () => assert.deepEqual(await images(page).then((all) => all.filter((src) => src !== "/art/back.svg")), tops.slice(1).map((card) => `/art/${card}.svg`)));
  assert.equal((await images(page)).length, 51);
  assert.equal(await page.locator("[part~=face] .rank").count(), 1);
  await eventually(() => assert.equal(asked.size, 53));
  for (const [deck, error] of [[{ faces: "/art/AS.svg" }, /\{card\}/], [{ faces: { "10H": "x" } }, /"10H", which is no card/], [{ backs: "x" }, /no "backs"/], [{ strip: 2 }, /deck.strip/]]) {
    await assert.rejects(page.evaluate((deck) => (window.table.deck = deck), deck), error);
  }
  assert.equal((await images(page)).length, 51);
  await page.evaluate(() => (window.table.deck = null));
  assert.deepEqual(await images(page), []);
});

test("a function draws faces, is told of no hidden card, and may give one element for both of two twins", async (t) => {
  const page = await openTable(t, 'deal="spider/1-suit/0049875TJ66MY"');
  const [asked, tops] = await page.evaluate(() => {
    const made = {};
    window.table.deck = { faces: (card) => (made[card] ??= Object.assign(document.createElement("b"), { textContent: card })) };
    return [Object.keys(made), window.table.game.tableau.map(({ cards }) => cards.at(-1))];
  });
  assert.ok(asked.length < tops.length);
  assert.deepEqual(asked, [...new Set(tops)]);
  assert.deepEqual(await page.locator("[part~=face]").allTextContents(), tops);
});

test("parts and properties style it", async (t) => {
  const page = await openTable(t, `deal="${DEAL}"`);
  await page.evaluate(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("fairdeal-table { --fairdeal-accent: #010203; --fairdeal-paper: #040506 } ::part(face) { color: #070809 } ::part(time) { display: none }");
  });
  const styleOf = (part, name) => page.locator(`[part~=${part}]`).first().evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.deepEqual([await styleOf("hint", "color"), await styleOf("face", "backgroundColor"), await styleOf("face", "fill"), await styleOf("time", "display")].map((value) => value.replace("currentcolor", "rgb(7, 8, 9)")),
    ["rgb(1, 2, 3)", "rgb(4, 5, 6)", "rgb(7, 8, 9)", "none"]);
});

test("the large-print deck has four colours, and a left-handed game is won in it by keyboard", async (t) => {
  const page = await openTable(t, 'deal="freecell/microsoft/617" left-handed', { viewport: SCREENS.phone });
  await page.evaluate(async () => (window.table.deck = (await import("/v1/table.js")).largePrint));
  assert.equal(new Set(await page.locator("[part~=face] > svg").evaluateAll((all) => all.map((svg) => svg.getAttribute("fill")))).size, 4);
  await checkAccessible(page);
  const focusedLeft = () => page.evaluate(() => window.table.shadowRoot.activeElement.getBoundingClientRect().x);
  await page.locator("[data-place=t4]").last().focus();
  const before = await focusedLeft();
  await page.keyboard.press("ArrowLeft");
  assert.ok((await focusedLeft()) < before);
  await setGame(page, "tripeaks/default/2PXD2616E689E");
  await playToWin(page);
});

test("a result has par and the friend's moves, whose win can then be watched", async (t) => {
  const page = await openTable(t, `deal="${DEAL}" par="97"`);
  const win = await winOf(page);
  await assert.rejects(page.evaluate((moves) => (window.table.challenge = moves), win.slice(0, -1)), /does not win this deal: it ends too soon/);
  const longer = [...Array(9).fill("draw"), ...win];
  await page.evaluate((moves) => (window.table.challenge = moves), longer);
  await shows(page, MESSAGE, `To beat: a friend's win in ${longer.length} moves.`);
  assert.equal(await button(page, "Watch their win").count(), 0);
  await skipAhead(page, win);
  await shows(page, RESULT, new RegExp(`^${win.length} moves in .*\\. Par is 97, found by a solver with every card in sight\\. You beat your friend's ${longer.length} by 9 moves\\.$`));
  await button(page, "Watch their win").click();
  await shows(page, MESSAGE, new RegExp(`^The win, \\d of ${longer.length}: a draw`));
  await button(page, "Close").click();
  await shows(page, RESULT, /You beat/);
  assert.equal((await savedOf(page)).coached, false);

  await setGame(page, DEAL);
  await play(page, "draw");
  await button(page, "Restart").click();
  await button(page, "Watch their win").click();
  assert.equal((await savedOf(page)).coached, true);
  await setGame(page, "klondike/turn-3/0049875TJ66MY");
  assert.equal(await page.evaluate(() => window.table.challenge), null);
});
