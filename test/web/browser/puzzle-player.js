// Plays the puzzles' pages as a person does.
import { site } from "./setup.js";

export const cell = (page, [row, col]) => page.locator(`#board > :nth-child(${row + 1}) > :nth-child(${col + 1})`);

/** Returns what the board shows: its marks, a string for each row, or for 2048 its tiles. */
export const look = (page) =>
  page.locator("#board [role=row]").evaluateAll((rows) => rows.map((row) => [...row.children].map((each) => each.dataset.mark ?? `${each.textContent} `).join("")));

/** Returns the moves that the page has stored. */
export const storedMoves = (page) =>
  page.evaluate(() => JSON.parse(localStorage[`fairdeal/1/game/${document.getElementById("puzzle").dataset.progress}`]).state.moves);

export const service = async (path, body) => (await fetch(`${site.url}/v1/puzzles/${path}`, body && { method: "POST", body: JSON.stringify(body) })).json();

export async function askForHint(page) {
  await page.keyboard.press("h");
  await page.waitForSelector("#hint:text-is('Do it')");
}

/** Presses Hint and then Do it until the game is over, and returns the reasons. It runs in the page, which is many times quicker. */
export const followHints = (page) =>
  page.evaluate(async () => {
    const [button, reasons] = [document.getElementById("hint"), []];
    while (button.getAttribute("aria-disabled") !== "true") {
      button.click();
      while (button.ariaBusy) await new Promise((resolve) => setTimeout(resolve));
      if (button.textContent !== "Do it") throw new Error(document.getElementById("status").textContent);
      reasons.push(document.getElementById("status").textContent);
      button.click();
    }
    return reasons;
  });

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down at the first point, moves it through the others, waits for `whileDown`, and lifts it. */
export async function touch(page, [first, ...rest], whileDown) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  for (const point of rest) await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await whileDown?.();
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
