// Whole games, played on the service's own pages, and replayed by the service.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DAILIES, PAST, playedOf } from "../harness.js";
import { askForWin, play, playToWin, savedOf, seated } from "../table-player.js";
import { MESSAGE, button } from "./bare-table.js";
import { SCREENS, open, shows, site } from "./setup.js";

const ask = async (address, options) => (await fetch(new URL(address, site.url), options)).json();

async function openDeal(t, address, options) {
  const { links } = await ask(address);
  const page = await open(t, links.page, { viewport: SCREENS.sideways, reducedMotion: "reduce", ...options });
  await seated(page);
  async function checkWon() {
    await page.getByText("You won!", { exact: true }).waitFor();
    const { moves } = await savedOf(page);
    t.diagnostic(`${moves.length} moves`);
    assert.equal((await ask(links.replay, { method: "POST", body: JSON.stringify({ moves }) })).result, "won");
  }
  return { page, checkWon };
}

const daily = (game, variant) => `/v1/daily/${game}/${variant}/${PAST}`;

for (const address of [...playedOf(DAILIES).map((names) => daily(...names)), "/v1/deals/klondike/double/0049875TJ66MY"]) {
  test(`${address} is won with a mouse ${address.includes("pyramid") ? "[firefox]" : ""}`, async (t) => {
    const { page, checkWon } = await openDeal(t, address);
    await playToWin(page);
    await checkWon();
  });
}

for (const address of [daily("klondike", "turn-3"), daily("pyramid", "default")]) {
  test(`${address} is won by touch at 360 px`, async (t) => {
    const { page, checkWon } = await openDeal(t, address, { viewport: SCREENS.phone, hasTouch: true, isMobile: true });
    await playToWin(page, "touch");
    await checkWon();
  });

  test(`${address} is won by keyboard alone`, async (t) => {
    const { page, checkWon } = await openDeal(t, address);
    for (let tabs = 0; !(await page.locator("[data-place]:focus").count()); tabs++) {
      assert.ok(tabs < 50, "Tab does not reach the cards");
      await page.keyboard.press("Tab");
    }
    await playToWin(page, "keyboard");
    await checkWon();
  });
}

test("a game is lost on purpose, reviewed, rewound and won by hints", async (t) => {
  const { page, checkWon } = await openDeal(t, daily("tripeaks", "default"));
  const careless = () => page.evaluate(() => document.querySelector("fairdeal-table").game.legalMoves().at(-1));
  for (let move; (move = await careless()); ) await play(page, move);
  await shows(page, MESSAGE, /^No moves are left\. Your score is -?\d+\.$/);
  await button(page, "Review").first().click();
  await shows(page, MESSAGE, /^Move \d+, a draw from the stock, (was a mistake|lost the game)/);
  const losing = Number((await page.innerText(MESSAGE)).match(/\d+/));
  await button(page, `Play from move ${losing}`).click();
  assert.equal((await savedOf(page)).moves.length, losing - 1);
  await askForWin(page);
  while (!(await savedOf(page)).won) {
    await page.keyboard.press("h");
    await page.locator(".marks .from").waitFor();
    await page.keyboard.press("Enter");
  }
  await checkWon();
  await shows(page, "fairdeal-table .won > p", /, with 1 hint and help that saw the hidden cards\. Par is /);
});
