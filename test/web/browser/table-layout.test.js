// Every face-up card can be read, on every screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EVERY_SHAPE, longestPiles } from "../harness.js";
import { seated } from "../table-player.js";
import { openTable, setFileGame, setGame } from "./bare-table.js";
import { SCREENS, checkAccessible, eventually, open } from "./setup.js";

const LONGEST = longestPiles();
const CODE = "0049875TJ66MY";

/** Lists the ranks and suits that are too small, under another card, or off the board, and counts those on show. */
const inspect = (page) =>
  page.evaluate(() => {
    const root = document.querySelector("fairdeal-table").shadowRoot;
    const board = root.querySelector(".board").getBoundingClientRect();
    const cards = [...root.querySelectorAll(".card:not(.buried)")].map((card) => ({ card, box: card.getBoundingClientRect(), layer: Number(card.style.zIndex) }));
    const meets = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const faces = cards.filter(({ card }) => card.textContent);
    const faults = faces.flatMap(({ card, layer }) =>
      [".rank", ".suit"].flatMap((part) => {
        const box = card.querySelector(part).getBoundingClientRect();
        if (box.height < 10.9) return `${card.textContent}${part} is ${box.height} px high`;
        if (box.left < board.left || box.right > board.right || box.top < board.top || box.bottom > board.bottom) return `${card.textContent}${part} is off the board`;
        return cards.some((other) => other.layer > layer && meets(other.box, box)) ? `${card.textContent}${part} is covered` : [];
      }),
    );
    return { faults, shown: faces.length, fits: board.bottom <= innerHeight && board.right <= innerWidth };
  });

for (const [name, viewport] of Object.entries({ ...SCREENS, narrowest: { width: 320, height: 720 } })) {
  test(`${name}: every rank and suit can be read, in every variant and in the longest piles ${name === "sideways" ? "[firefox]" : ""}`, async (t) => {
    const page = await openTable(t, "no-coach", { viewport });
    for (const [file, variant] of EVERY_SHAPE.filter(([{ game }]) => !game.startsWith("odd-"))) {
      for (const choices of [[], [-1, -1, 0, 0, 0, 5, 7, 0, 0, -1]]) {
        await setFileGame(page, file, variant, CODE, choices);
        const { faults, shown, fits } = await inspect(page);
        assert.deepEqual(faults, [], file.game);
        assert.ok(shown >= 5 && fits, file.game);
      }
    }
    for (const { deal, moves, face_up: least } of LONGEST) {
      await setGame(page, deal, moves.split(" "));
      const { faults, shown, fits } = await inspect(page);
      assert.deepEqual(faults, [], deal);
      assert.ok(shown >= least && fits, deal);
    }
  });
}

test("the solution player's longest pile can be read on every screen", async (t) => {
  const { deal, moves, face_up } = LONGEST.find(({ deal }) => deal.startsWith("spider/4-suit"));
  const [game, variant, seed] = deal.split("/");
  const page = await open(t, `/about/fairness?${new URLSearchParams({ game, variant, seed })}`, { reducedMotion: "reduce" });
  await seated(page);
  await page.fill("#slider", String(moves.split(" ").length));
  for (const viewport of Object.values(SCREENS)) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const { faults, shown } = await inspect(page);
    assert.deepEqual(faults, [], `${viewport.width} px`);
    assert.ok(shown > face_up);
  }
});

test("turn-3 shows three cards of the waste, and the table follows a phone that is turned", async (t) => {
  const page = await openTable(t, "", { viewport: SCREENS.phone });
  await setGame(page, `klondike/turn-3/${CODE}`, ["draw", "draw"]);
  assert.deepEqual(await inspect(page), { faults: [], shown: 7 + 3, fits: true });
  await page.setViewportSize(SCREENS.sideways);
  await eventually(async () => assert.deepEqual(await inspect(page), { faults: [], shown: 7 + 3, fits: true }));
});

test("a pile that has no room to be read scrolls, and does not close up further", async (t) => {
  const page = await openTable(t, "", { viewport: { width: 320, height: 480 } });
  const { deal, moves } = LONGEST.find(({ deal }) => deal.startsWith("spider/4-suit"));
  await setGame(page, deal, moves.split(" "));
  assert.deepEqual((await inspect(page)).faults.filter((fault) => !fault.endsWith("off the board")), []);
  const top = page.locator('[data-place="t1"]').last();
  await top.scrollIntoViewIfNeeded();
  const { y, height } = await top.boundingBox();
  assert.ok(y > 0 && y + height < 480);
});

test("axe-core finds no serious fault, and forced colours leave the suits their own", async (t) => {
  const page = await openTable(t, `deal="klondike/turn-3/${CODE}"`, { viewport: SCREENS.phone });
  await page.keyboard.press("Tab");
  await page.keyboard.press("?");
  await checkAccessible(page);
  const colours = () => page.locator(".card.red").first().evaluate((card) => [getComputedStyle(card).color, getComputedStyle(card).backgroundColor]);
  const own = await colours();
  await page.emulateMedia({ forcedColors: "active" });
  assert.deepEqual(await colours(), own);
});
