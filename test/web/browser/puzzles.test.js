// What holds for the page of each puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NOW } from "../harness.js";
import { askForHint, cell, followHints, look, middleOf, storedMoves } from "./puzzle-player.js";
import { FAULTS, SCREENS, backFromCache, checkAccessible, checkWeight, eventually, open, openTab, shows, site, uncached } from "./setup.js";

const flag = (page, n) => page.locator('[data-mark="#"]').nth(n).click({ button: "right" });

/** Each puzzle's largest board on offer, and a way to make its move number n. */
const PUZZLES = {
  queens: { largest: "?size=12&difficulty=hard", move: (page, n) => cell(page, [n, 0]).click({ button: "right" }) },
  minesweeper: { largest: "?width=30&height=16&mines=99", move: flag },
  2048: { largest: "", move: (page, n) => page.keyboard.press(["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][n]) },
};

/** Makes a move, which must show, and returns the board after it. */
async function moveOn(page, name, n) {
  const before = await look(page);
  await PUZZLES[name].move(page, n);
  assert.notDeepEqual(await look(page), before);
  return look(page);
}

const comesTo = (page, board) => eventually(async () => assert.deepEqual(await look(page), board));

for (const [name, { largest }] of Object.entries(PUZZLES)) {
  const [daily, firefox] = [`/${name}/daily`, name === "queens" ? " [firefox]" : ""];

  test(`${name}: a tab, and a page that comes back from the cache, catch up before they write${firefox}`, async (t) => {
    const page = await open(t, daily, { backForwardCache: true });
    await moveOn(page, name, 0);
    const tab = await openTab(page, daily);
    await comesTo(page, await moveOn(tab, name, 1));

    await page.bringToFront();
    await page.goto("/robots.txt");
    await tab.bringToFront();
    const latest = await moveOn(tab, name, 2);
    await page.bringToFront();
    await backFromCache(page);
    await comesTo(page, latest);
    await comesTo(tab, await moveOn(page, name, 3));
  });

  test(`${name}: a game that midnight cut short is offered back${firefox}`, async (t) => {
    const page = await open(t, daily + largest);
    const begun = await moveOn(page, name, 0);
    await site.setTime("2026-10-11T00:00:05Z");
    await page.reload();
    await shows(page, "#notice", /10 October( \((hard, 12 × 12|30 × 16, 99 mines)\))? is unfinished/);
    assert.notDeepEqual(await look(page), begun);
    await page.click("#notice a");
    await comesTo(page, begun);
  });

  test(`${name}: Restart can be undone, even after a reload and a stray move`, async (t) => {
    const page = await open(t, daily);
    const fresh = await look(page);
    assert.deepEqual([await page.isDisabled("#undo"), await page.isDisabled("#restart")], [true, true]);
    await moveOn(page, name, 0);
    const begun = await moveOn(page, name, 1);
    await page.click("#restart");
    await page.reload();
    assert.deepEqual(await look(page), fresh);
    await moveOn(page, name, 0);
    await page.click("#undo");
    await page.keyboard.press("u");
    assert.deepEqual(await look(page), begun);
  });

  test(`${name}: mid-game it is light and accessible, and fits each screen with its controls and their use`, async (t) => {
    const page = await open(t, daily + largest, { viewport: SCREENS.phone, hasTouch: true });
    await moveOn(page, name, 0);
    for (const viewport of Object.values(SCREENS)) {
      await page.setViewportSize(viewport);
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of ["#frame", "#controls", "#how"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y + height <= viewport.height, `${part} ends at ${y + height} of ${viewport.height}`);
      }
    }
    await page.setViewportSize(SCREENS.phone);
    if (name !== "2048") await askForHint(page);
    checkWeight(t);
    assert.deepEqual(site.sent.filter(({ path }) => path.includes("solvers")), []);
    await checkAccessible(page);
  });

  test(`${name}: the arrows work with no click first, and Alt+Left is left to the browser`, async (t) => {
    const page = await open(t, daily);
    await page.evaluate(() => {
      window.taken = [];
      addEventListener("keydown", ({ key, defaultPrevented }) => key === "ArrowLeft" && window.taken.push(defaultPrevented));
    });
    for (const key of ["ArrowLeft", "Alt+ArrowLeft", "Meta+ArrowLeft"]) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => window.taken), [true, false, false]);
  });

  test(`${name}: it says so if its script does not load, or its save is damaged`, async (t) => {
    site.edit = uncached;
    const page = await open(t, daily);
    await page.evaluate(() => (localStorage[`fairdeal/1/game/${document.getElementById("puzzle").dataset.progress}`] = '{"state":{"moves":"r4.4 z9"}}'));
    await page.reload();
    await shows(page, "#status", /could not be read/);
    await moveOn(page, name, 0);
    site.intercept(new RegExp(`${name}\\.js`), FAULTS.cut);
    await page.reload();
    await shows(page, "#not-loaded", /did not load/);
  });

  test(`${name}: its code gives the same board and game, and another code a fresh one`, async (t) => {
    const page = await open(t, daily + largest);
    const [begun, code, title] = [await moveOn(page, name, 0), await page.innerText("#code"), await page.innerText("h1")];
    await page.click("#by-code");
    await shows(page, ".eyebrow", `Board ${code}`);
    await comesTo(page, begun);
    await page.click("#another");
    await shows(page, ".eyebrow", new RegExp(`^Board (?!${code})\\w{13}$`));
    await shows(page, "h1", title);
    await eventually(async () => assert.ok(await page.isVisible("#restart[aria-disabled=true]")));
  });
}

for (const name of ["queens", "minesweeper"]) {
  test(`${name}: the time runs from the first move, but not while the device sleeps or the page is hidden`, async (t) => {
    const page = await open(t, "/robots.txt");
    await page.clock.install({ time: NOW });
    await page.goto(`/${name}/daily`);
    await page.clock.pauseAt("2026-10-10T13:00:00Z");
    await moveOn(page, name, 0);
    await page.clock.runFor(65_000);
    assert.equal(await page.innerText("#time"), "1:05");
    await page.clock.fastForward("08:00:00");
    assert.equal(await page.innerText("#time"), "1:10");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await page.clock.runFor(60_000);
    await page.reload();
    await shows(page, "#time", "1:10");
  });

  test(`${name}: a win is in view, and outlives stray taps, Restart and a tab that has not heard of it`, async (t) => {
    const page = await open(t, `/${name}/daily`, { viewport: SCREENS.laptop });
    const deaf = await page.context().newPage();
    await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await deaf.goto(`/${name}/daily`);
    await page.bringToFront();
    await followHints(page);
    const won = await look(page);
    assert.ok((await page.locator("#status").boundingBox()).y < SCREENS.laptop.height / 2);

    await cell(page, [0, 0]).click();
    await page.keyboard.press("u");
    assert.deepEqual(await look(page), won);
    await deaf.bringToFront();
    await PUZZLES[name].move(deaf, 0);
    await comesTo(deaf, won);
    await deaf.click("#restart");
    await shows(deaf, "#share-text", /(Solved|Cleared).*, with hints\.\n.*\/daily\/2026-10-10$/);
    await shows(deaf, "#calendar td .won", "10");
    await deaf.click("#undo");
    assert.deepEqual(await look(deaf), won);
  });
}

test("a hint that cannot be fetched says so, and is tried again", async (t) => {
  const page = await open(t, "/queens/daily");
  for (const [file, fault] of [[/coach\.js/, FAULTS.cut], [/\.wasm/, FAULTS.throttle]]) {
    site.intercept(file, fault);
    await page.click("#hint:not([aria-busy])");
    await page.waitForSelector("#hint:not([aria-busy])");
    await shows(page, "#status", /could not be fetched/);
    site.restore();
  }
  await askForHint(page);
});

for (const name of Object.keys(PUZZLES)) {
  test(`${name}: a long game outlives a stray Restart, more moves and another Restart`, async (t) => {
    const page = await open(t, `/${name}/daily`);
    for (const n of [0, 1, 2]) await moveOn(page, name, n);
    const long = await moveOn(page, name, 3);
    for (let restarts = 0; restarts < 4; restarts++) {
      await page.click("#restart");
      for (const n of [0, 1]) await moveOn(page, name, n);
    }
    await page.reload();
    await page.getByRole("button", { name: /^Back to your game of [45] moves$/ }).click();
    assert.deepEqual(await look(page), long);
  });

  test(`${name}: Undo keeps the focus when it has no more to do`, async (t) => {
    const page = await open(t, `/${name}/daily`);
    await moveOn(page, name, 0);
    await page.locator("#undo").press("Enter");
    assert.ok(await page.isDisabled("#undo"));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    assert.equal(await page.evaluate(() => document.activeElement.id), "undo");
  });
}

for (const name of ["queens", "2048"]) {
  test(`${name}: a tap straight after a quick swipe counts`, async (t) => {
    const page = await open(t, `/${name}/daily`, { viewport: SCREENS.phone, hasTouch: true, isMobile: true });
    const [fresh, { x, y }, undo] = [await look(page), await middleOf(page.locator("#board")), await middleOf(page.locator("#undo"))];
    const browser = await page.context().newCDPSession(page);
    // The events carry their own times, so that the swipe is quick on a slow machine too.
    const start = Date.now() / 1000;
    const send = (type, after, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after / 1000 });
    await send("touchStart", 0, { x: x + 100, y });
    for (let i = 1; i <= 5; i++) await send("touchMove", 8 * i, { x: x + 100 - 40 * i, y });
    await send("touchEnd", 44);
    await send("touchStart", 100, undo);
    await send("touchEnd", 130);
    await eventually(async () => assert.match(await storedMoves(page), /^(left undo)?$/));
    await comesTo(page, fresh);
  });
}

for (const name of ["queens", "minesweeper"]) {
  test(`${name}: a double tap on Hint shows the step and does not play it, and Undo takes back the whole of one`, async (t) => {
    const page = await open(t, `/${name}/daily${PUZZLES[name].largest}`);
    await page.clock.install();
    do {
      if (await page.isVisible("#hint:text-is('Do it')")) await page.keyboard.press("h");
      await askForHint(page);
    } while ((await page.locator(".hinted").count()) < 2);
    await page.keyboard.press("h");
    await page.reload();
    await page.keyboard.press("u");
    const before = await look(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.click("#hint");
    await page.click("#hint:text-is('Do it')");
    assert.ok((await page.locator(".hinted").count()) > 1);
    assert.deepEqual(await look(page), before);
    await page.clock.runFor(1000);
    await page.click("#hint");
    assert.notDeepEqual(await look(page), before);
  });
}
