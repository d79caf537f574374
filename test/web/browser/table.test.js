// <fairdeal-table> by itself: its moves, its buttons, and what a page sees of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, deal } from "../../../js/src/fairdeal.js";
import { NOW, gameFile } from "../harness.js";
import { drag, play, savedOf, swipe } from "../table-player.js";
import { MESSAGE, button, card, openTable, setFileGame, setGame, setPosition } from "./bare-table.js";
import { SCREENS, eventually, shows, site } from "./setup.js";

const CODE = "0049875TJ66MY";
/** Its sixth pile ends in the aces of spades and clubs, the 2 of clubs and the 3 of diamonds. */
const FREECELL = 'deal="freecell/microsoft/1"';

const moves = async (page) => (await savedOf(page)).moves.join(" ");
const events = (page) => page.evaluate(() => window.events.splice(0));
const spoken = (page) => page.locator("[aria-live]").textContent();
const counters = async (page) => (await page.locator(".counters").innerText()).replace(/\s+/g, " ");

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a tap moves a card, safe cards follow, and Undo and Redo take them as one [firefox]", async (t) => {
  const page = await openTable(t, `${FREECELL} no-coach`);
  await card(page, "3 of diamonds").click();
  assert.equal(await spoken(page), "Moved the 3 of diamonds to a free cell. Pile 6 shows the 2 of clubs.");
  await card(page, "2 of clubs").click();
  const all = "t6-c1 t6-c2 t6-f t6-f c2-f";
  assert.equal(await moves(page), all);
  assert.match(await spoken(page), /3 cards went home/);
  await button(page, "Undo").click();
  assert.equal(await moves(page), "t6-c1");
  assert.equal(await spoken(page), "Took back the 2 of clubs to a free cell.");
  await page.keyboard.press("Control+Shift+Z");
  assert.equal(await moves(page), all);
  await button(page, "Restart").click();
  await button(page, "Redo").click();
  assert.equal(await moves(page), "t6-c1");
  await play(page, "t1-c2");
  assert.ok(await button(page, "Redo").isDisabled());
  assert.deepEqual(await events(page), Array(7).fill("change"));
  assert.equal(await button(page, "Hint").count(), 0);
});

test("a double click moves one card, selects no text, and draws twice from the stock", async (t) => {
  const page = await openTable(t, FREECELL);
  const { x, y, width } = await card(page, "3 of diamonds").boundingBox();
  await page.mouse.dblclick(x + width / 2, y + 8);
  assert.equal(await moves(page), "t6-c1");
  await page.locator(".counters dt").first().dblclick();
  assert.equal(await page.evaluate(() => String(getSelection())), "");
  await setGame(page, `klondike/turn-1/${CODE}`);
  await page.locator('[data-place="s"]').dblclick();
  assert.equal((await savedOf(page)).moves.filter((move) => move === "draw").length, 2);
});

test("a card with a choice of piles waits for a second tap", async (t) => {
  const legal = new Game("spider", "1-suit", deal("spider", "1-suit", CODE)).legalMoves();
  const [first, second] = legal.filter((move) => legal.some((other) => other !== move && other.split("-")[0] === move.split("-")[0]));
  const [from, to] = second.split("-");
  const page = await openTable(t, `deal="spider/1-suit/${CODE}"`);
  await page.click(`[data-place="${from}"]`);
  assert.equal(await moves(page), "");
  await page.click(`[data-place="${to}"]`);
  assert.equal(await moves(page), second);
  await page.keyboard.press("u");
  await page.dblclick(`[data-place="${from}"]`);
  assert.equal(await moves(page), first);
});

test("a move that cannot be made says why, and its card goes back", async (t) => {
  const page = await openTable(t, FREECELL);
  const boxes = () => page.locator(".card").evaluateAll((cards) => cards.map((card) => card.style.translate));
  const before = await boxes();
  await drag(page, await middle(card(page, "3 of diamonds")), await middle(card(page, "6 of spades")));
  await shows(page, MESSAGE, "The 3 of diamonds cannot go on the 6 of spades: piles build down, one rank at a time.");
  await card(page, "ace of spades").click();
  await shows(page, MESSAGE, "The ace of spades and the ace of clubs cannot move together: a run goes down in alternating colours.");
  assert.deepEqual(await boxes(), before);
  assert.deepEqual(await events(page), []);
});

test("a finger taps Pyramid's pairs, and drags without scrolling the page", async (t) => {
  const game = new Game("pyramid", "default", deal("pyramid", "default", CODE));
  const pair = game.legalMoves().find((move) => /^p\d+-p/.test(move));
  const page = await openTable(t, `deal="pyramid/default/${CODE}"`, { viewport: SCREENS.phone, hasTouch: true, isMobile: true });
  await page.evaluate(() => (document.body.style.height = "3000px"));
  const [one, other] = pair.split("-").map((place) => page.locator(`[data-place="${place}"]`));
  await other.tap();
  assert.equal(await moves(page), "");
  await one.tap();
  assert.equal((await savedOf(page)).moves[0], pair);
  const stock = await middle(page.locator('[data-place="s"]'));
  await swipe(page, stock, { x: stock.x, y: stock.y - 300 });
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("cards glide, unless the player asks for less motion", async (t) => {
  const page = await openTable(t, FREECELL, { reducedMotion: "no-preference" });
  const glides = () =>
    page.evaluate(() => {
      const root = window.table.shadowRoot;
      for (const animation of root.getAnimations()) animation.finish();
      [...root.querySelectorAll('[data-place="t1"]')].at(-1).click();
      return root.getAnimations().filter(({ transitionProperty }) => transitionProperty === "translate").length;
    });
  assert.equal(await glides(), 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await glides(), 0);
  assert.equal(await moves(page), "t1-c1 t1-c2");
});

/** A Klondike game with the queens and kings left, one of them hidden. */
const LATE = {
  game: "klondike", variant: "turn-1", stock: ["KD"], waste: [], foundations: ["JC", "JD", "JH", "JS"],
  tableau: [[["QD", "KS"], 1], [["KC", "QH"], 0], [["KH", "QS"], 0], [["QC"], 0], [[], 0], [[], 0], [[], 0]].map(([cards, face_down]) => ({ cards, face_down })),
};

test("a game that is as good as won is finished, and then nothing undoes it", async (t) => {
  const page = await openTable(t, "", { reducedMotion: "no-preference" });
  await setPosition(page, LATE);
  await play(page, "t1-t5");
  assert.deepEqual(await events(page), ["change", "win"]);
  await shows(page, "fairdeal-table .won p", "10 moves in 0:00.");
  assert.ok(await button(page, "Share").isVisible());
  await page.keyboard.press("u");
  const saved = await savedOf(page);
  assert.equal(saved.won, true);
  await page.evaluate((saved) => (window.table.saved = saved), saved);
  assert.deepEqual(await events(page), []);
  assert.ok(await button(page, "Undo").isDisabled());
});

test("a card that is taken back from its foundation stays out", async (t) => {
  const page = await openTable(t, "");
  await setPosition(page, LATE);
  await card(page, "jack of hearts").click();
  assert.equal(await moves(page), "");
  await card(page, "queen of spades").click();
  assert.equal(await moves(page), "fh-t3");
});

test("it counts moves, passes and the Vegas score, and time only while it is played", async (t) => {
  const page = await openTable(t, 'scoring="vegas"');
  await page.clock.install({ time: NOW });
  await page.clock.pauseAt("2026-10-10T13:00:00Z");
  await setGame(page, `klondike/turn-3/${CODE}`, [], { max_passes: 3 });
  await page.clock.runFor(5000);
  assert.equal(await counters(page), "Moves 0 Time 0:00 Score −$52 Pass 1/3");
  await play(page, "draw");
  await page.clock.runFor(65_000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.runFor(60_000);
  assert.equal((await savedOf(page)).seconds, 65);
  assert.deepEqual(await events(page), ["change", "change"]);
  assert.match(await counters(page), /^Moves 1 Time 1:05 /);
});

/** What format 1 wrote. It must open for ever. */
const SAVED = {
  format: 1, start: { ...LATE, house_rules: { max_passes: 2 }, stock_passes: 1 }, moves: ["fh-t3"], undone: ["t3-f", "t2-f", "t3-f", "t4-f"],
  automatic: [2, 3, 4], seconds: 3725, hints: 2, coached: true, won: false,
};

test("a saved game opens whole, and a damaged one changes nothing", async (t) => {
  const page = await openTable(t, "");
  const set = (name, value) => page.evaluate(([name, value]) => void (window.table[name] = value), [name, value]);
  await set("saved", SAVED);
  for (const [name, value, error] of [
    ["saved", { ...SAVED, format: 2 }, /format 2.*newer fairdeal/],
    ["saved", { ...SAVED, undone: ["t7-f"] }, /damaged: its move t7-f/],
    ["saved", { ...SAVED, start: { ...LATE, stock: [] } }, /missing: KD/],
    ["saved", { ...SAVED, seconds: -1 }, /saved.seconds must be/],
    ["saved", JSON.stringify(SAVED), /saved must be an object/],
    ["game", "klondike", /game must be a Game/],
  ]) await assert.rejects(set(name, value), error);
  assert.deepEqual(await savedOf(page), { ...SAVED, peeked: true });
  assert.match(await counters(page), /Time 1:02:05/);
  assert.deepEqual(await events(page), []);
  await button(page, "Redo").click();
  assert.equal(await moves(page), "fh-t3 t3-f t2-f t3-f t4-f");
});

test("a bad deal is explained as text, a game that is set early is kept, and readonly takes no move", async (t) => {
  const page = await openTable(t, 'deal="<b>klondike</b>"');
  await shows(page, MESSAGE, /^The table's deal must be GAME\/VARIANT\/CODE, .* not "<b>klondike<\/b>"\.$/);
  await page.evaluate(async () => {
    const { Game, microsoftDeal } = await import("/v1/fairdeal.js");
    // An element of a document with no window is not defined until it joins this one.
    const early = document.implementation.createHTMLDocument().createElement("fairdeal-table");
    early.game = new Game("freecell", "default", microsoftDeal(1));
    early.setAttribute("readonly", "");
    window.table.replaceWith(early);
  });
  await eventually(async () => assert.equal(await page.locator(".card").count(), 52));
  await play(page, "t6-c1");
  assert.equal(await moves(page), "");
  assert.deepEqual(site.sent.filter(({ path }) => path.includes("coach")), []);
});

test("the keyboard reads every card of a pile, and leaves Alt with an arrow to the browser", async (t) => {
  const page = await openTable(t, FREECELL);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => window.table.shadowRoot.activeElement.ariaLabel);
  };
  assert.equal(await press("Tab"), "free cell 1, empty");
  assert.equal(await press("ArrowDown"), "jack of diamonds, pile 1, under 6 cards");
  assert.equal(await press("ArrowRight", "ArrowUp"), "8 of spades, pile 2, under 1 card");
  assert.equal(await press("ArrowDown", "Enter"), "8 of spades, pile 2");
  assert.equal(await moves(page), "t2-c1");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.swallowed = event.defaultPrevented)));
  assert.equal(await press("Alt+ArrowRight"), "8 of spades, pile 2");
  assert.equal(await page.evaluate(() => window.swallowed), false);
});

const testdata = (name) => readFileSync(new URL(`../testdata/${name}`, import.meta.url), "utf8").trim();
const DEAD = "No useful moves are left: nothing leads to a new card or a win.";

test("a dead end is announced though moves are legal, until the player goes back", async (t) => {
  const page = await openTable(t, "no-coach");
  await setGame(page, "klondike/turn-3/0000000000285", testdata("dead-deck.moves").split(" "));
  await shows(page, MESSAGE, new RegExp(`^${DEAD} Your score is \\d+\\.$`));
  await play(page, "draw");
  assert.equal((await savedOf(page)).stuck, true);
  await button(page, "Restart").click();
  assert.equal((await savedOf(page)).stuck, undefined);
  await setPosition(page, JSON.parse(testdata("spider-too-few.json")));
  await shows(page, MESSAGE, DEAD);
});

test("Vegas ends with its score when the passes have run out, and the clock stops", async (t) => {
  const page = await openTable(t, 'scoring="vegas" no-coach');
  await page.clock.install({ time: NOW });
  await setGame(page, "klondike/turn-3/0000000000285", testdata("dead-deck.moves").split(" ").slice(0, 6), { max_passes: 1 });
  for (let draws = 0; draws < 7; draws++) await play(page, "draw");
  await shows(page, MESSAGE, /left.* Your score is −\$\d+\.$/);
  const { seconds } = await savedOf(page);
  await page.clock.runFor(10_000);
  assert.equal((await savedOf(page)).seconds, seconds);
});

test("a double click, a double tap or a held key deals one row", async (t) => {
  const page = await openTable(t, `deal="spider/1-suit/${CODE}"`, { hasTouch: true });
  await page.locator('[data-place="s"]').dblclick();
  assert.equal(await moves(page), "draw");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("d");
  assert.equal(await moves(page), "draw draw");
  // Safari counts each tap as the first.
  await page.locator('[data-place="s"]').evaluate(async (stock) => {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const tap = [new PointerEvent("pointerdown", { pointerType: "touch", isPrimary: true, bubbles: true }), new MouseEvent("click", { detail: 1, bubbles: true })];
    for (const event of [...tap, ...tap]) stock.dispatchEvent(event);
  });
  assert.equal(await moves(page), "draw draw draw");
});

test("a long game outlives a stray Restart and a move", async (t) => {
  const page = await openTable(t, "");
  await setGame(page, `klondike/turn-1/${CODE}`, Array(12).fill("draw"));
  await button(page, "Restart").click();
  await play(page, "draw");
  await page.evaluate(() => (window.table.saved = JSON.parse(JSON.stringify(window.table.saved))));
  await button(page, "Back to your game of 12 moves").click();
  assert.equal((await savedOf(page)).moves.length, 12);
});

test("on a phone, cells stand apart from foundations, and Help has the rules in force and no keys", async (t) => {
  const page = await openTable(t, "", { viewport: SCREENS.phone, hasTouch: true, isMobile: true });
  await setGame(page, "freecell/microsoft/1", [], { free_cells: 4, space: "king" });
  const [third, fourth, home] = await Promise.all(["c3", "c4", "f1"].map((place) => page.locator(`[data-place="${place}"]`).boundingBox()));
  assert.ok(home.x - fourth.x > fourth.x - third.x + 10);
  await button(page, "Help").tap();
  await shows(page, "section.help", /^The rules\s+To win, send every card[^]*Only a king may fill an empty pile\. Each of the 4 free cells[^]*Tap or click/);
  assert.doesNotMatch(await page.innerText("section.help"), /Escape/);
});

test("empty foundations show the rank that they start at, and a game of one's own is saved with its file", async (t) => {
  const page = await openTable(t, "");
  await setFileGame(page, { ...gameFile("games/canfield"), game: "mine" }, "default", CODE);
  await play(page, "draw");
  await page.evaluate(() => (window.table.saved = JSON.parse(JSON.stringify(window.table.saved))));
  assert.deepEqual(await page.locator(".spot.foundation").allInnerTexts(), ["Q", "Q", "Q", "Q"]);
  assert.equal(await page.getAttribute('[data-place="f2"]', "aria-label"), "foundation 2, empty, starts with the queen");
  assert.equal(await moves(page), "draw");
});
