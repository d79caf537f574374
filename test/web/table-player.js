// Plays on a page's <fairdeal-table> as a person would: with a mouse, a finger or the keyboard.
import assert from "node:assert/strict";
import { fairdeal } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {"mouse" | "touch" | "keyboard"} Means */

/** @param {Page} page */
export const savedOf = (page) => page.evaluate(() => document.querySelector("fairdeal-table").saved);

/** Waits until the table has a game on show, and scrolls to it. @param {Page} page */
export async function seated(page) {
  await page.locator("fairdeal-table .card").first().waitFor();
  await page.evaluate(() => document.querySelector("fairdeal-table").scrollIntoView({ block: "nearest" }));
}

/** Finds the places of a move's two ends, and their middles on the screen. A draw has only the first. */
const endsOf = (page, move) =>
  page.evaluate((move) => {
    const table = document.querySelector("fairdeal-table");
    const at = (place) => [...table.shadowRoot.querySelectorAll(`[data-place="${place}"]`)];
    const end = (place, count = 1) => {
      const { x, y, width, height } = at(place).at(-count).getBoundingClientRect();
      return { place, count, x: x + width / 2, y: y + height / 2 };
    };
    if (move === "draw") return [end(at("draw").length > 0 ? "draw" : "s")];
    const [from, to, count = 1] = move.split(/[-x]/);
    const [before, after] = [table.game, table.game];
    after.play(move);
    const home = Math.max(before.foundations.findIndex((pile, i) => pile.length !== after.foundations[i].length), 0);
    return [from, to].map((place, i) => end(place[0] === "f" ? `f${home + 1}` : place, i === 0 ? Number(count) : 1));
  }, move);

const touchscreens = new WeakMap();

/** Playwright's touchscreen can only tap. */
export async function swipe(page, from, to) {
  if (!touchscreens.has(page)) touchscreens.set(page, await page.context().newCDPSession(page));
  const touch = (type, ...points) => touchscreens.get(page).send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
}

export async function drag({ mouse }, from, to) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y);
  await mouse.up();
}

/** Presses the right or left arrow until a place has the focus. */
async function arrowTo(page, place) {
  for (let tries = 0; tries < 5; tries++) {
    const [key, presses] = await page.evaluate((place) => {
      const root = document.querySelector("fairdeal-table").shadowRoot;
      const places = [...new Set([...root.querySelectorAll('[data-place]:not([aria-label*="covered"])')].map((target) => target.dataset.place))];
      const distance = places.indexOf(place) - places.indexOf(root.activeElement.dataset.place);
      // With a card in hand, the arrows pass over the places that do not take it.
      return [distance > 0 ? "ArrowRight" : "ArrowLeft", root.querySelector(".marks .to") ? Math.abs(Math.sign(distance)) : Math.abs(distance)];
    }, place);
    if (presses === 0) return;
    for (let i = 0; i < presses; i++) await page.keyboard.press(key);
  }
  assert.fail(`the arrow keys do not reach ${place}`);
}

const MEANS = {
  mouse: (page, from, to) => (to ? drag(page, from, to) : page.mouse.click(from.x, from.y)),
  touch: (page, from, to) => (to ? swipe(page, from, to) : page.touchscreen.tap(from.x, from.y)),
  /** The focus must be on the cards. */
  async keyboard(page, from, to) {
    if (!to) return page.keyboard.press("d");
    await arrowTo(page, from.place);
    for (let i = 1; i < from.count; i++) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Space");
    await arrowTo(page, to.place);
    await page.keyboard.press("Space");
  },
};

/** Makes a move, which the table may follow with its own. @param {Page} page @param {string} move @param {Means} [means] */
export async function play(page, move, means = "mouse") {
  await MEANS[means](page, ...(await endsOf(page, move)));
}

/**
 * Follows the command's solution to the win, and returns the moves that the table recorded. When the table sends
 * a card home before the solution does, it asks for another.
 * @param {Page} page
 * @param {Means} [means]
 */
export async function playToWin(page, means = "mouse") {
  await seated(page);
  let [line, count] = [[], -1];
  for (;;) {
    const { history, position, won } = await page.evaluate(() => {
      const { history, position, won } = document.querySelector("fairdeal-table").game;
      return { history, position, won };
    });
    if (won) return history;
    if (count >= 0) assert.equal(history[count], line[count], `move ${count + 1}`);
    assert.ok(history.length < 1000, "the game goes round in a circle");
    if (count < 0 || history.some((move, i) => move !== line[i])) line = [...history, ...fairdeal(["solve", "--shorten", "--layout", "-"], [JSON.stringify(position)])[0].moves];
    count = history.length;
    await play(page, line[count], means);
  }
}

/** Asks for a hint, and where fair advice may lose, for a win. Hint then goes on along that. @param {Page} page */
export async function askForWin(page) {
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  const [play, peek] = ["Play it", "Show me a win"].map((name) => page.locator("[part=action]", { hasText: name }));
  await play.or(peek).first().waitFor();
  if (await peek.isVisible()) await peek.click();
  await page.getByRole("button", { name: "Cancel" }).waitFor({ state: "hidden" });
  assert.match(await page.innerText("fairdeal-table .message p"), /starts a win|wins the game/);
}

/** Taps Hint and then the card that it rings, until the game is won, and returns the moves. @param {Page} page */
export async function winByHints(page) {
  await seated(page);
  await askForWin(page);
  const hint = await page.getByRole("button", { name: "Hint", exact: true }).boundingBox();
  for (let saved; !(saved = await savedOf(page)).won; ) {
    assert.ok(saved.moves.length < 1000, "the hints go round in a circle");
    await page.touchscreen.tap(hint.x + hint.width / 2, hint.y + hint.height / 2);
    // A ring may hold several cards, of which the lowest shows only its top.
    await page.locator(".marks .from").waitFor();
    const { x, y, width } = await page.evaluate(async () => {
      // A long message takes height from the cards, which are laid out again before the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return document.querySelector("fairdeal-table").shadowRoot.querySelector(".marks .from").getBoundingClientRect().toJSON();
    });
    // The table takes a tap on the stock just after another for half of a double tap, and deals nothing.
    if ((await page.innerText("fairdeal-table .message p")).includes("a deal from the stock")) await page.waitForTimeout(350);
    await page.touchscreen.tap(x + width / 2, y + 6);
    await page.waitForFunction((count) => document.querySelector("fairdeal-table").saved.moves.length > count, saved.moves.length);
  }
  return (await savedOf(page)).moves;
}
