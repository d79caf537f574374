import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { look, middleOf, service, storedMoves, touch } from "./puzzle-player.js";
import { SCREENS, eventually, open, shows } from "./setup.js";

test("a game by keys and swipes survives a reload, and replays on the service to the same score", async (t) => {
  const page = await open(t, "/2048/daily", { viewport: SCREENS.phone, hasTouch: true });
  const { x, y } = await middleOf(page.locator("#board"));
  for (const [across, down] of [[-1, 0], [0, -1], [1, 0], [0, 1]]) await touch(page, [0, 30, 60, 90].map((far) => ({ x: x + far * across, y: y + far * down })));
  await eventually(async () => assert.equal(await storedMoves(page), "left up right down"));
  for (const key of "asdsuuasdwasd".repeat(3)) await page.keyboard.press(key);

  const [board, counts] = [await look(page), await page.innerText("#counts")];
  await page.reload();
  assert.deepEqual([await look(page), await page.innerText("#counts")], [board, counts]);
  await page.evaluate(() => {
    for (let i = 0; !document.getElementById("status").textContent; i++) dispatchEvent(new KeyboardEvent("keydown", { key: "wasd"[i % 4] }));
  });

  const moves = await storedMoves(page);
  const theirs = await service(`2048/${await page.innerText("#code")}/replay`, { moves });
  assert.ok(theirs.over && !theirs.illegal && moves.includes("undo"));
  await shows(page, "#status", `No move is left. You scored ${theirs.score.toLocaleString("en")} in ${theirs.moves_played} moves.`);
  assert.deepEqual(await look(page), theirs.board.map((tiles) => `${tiles.join(" ")} `));
  await page.click("#restart");
  await shows(page, "#counts", `Score 0 · best ${theirs.score.toLocaleString("en")}`);
});

test("the tiles slide to a win, and play goes on", async (t) => {
  const { seed, initials } = JSON.parse(readFileSync(new URL("../testdata/2048-win.json", import.meta.url), "utf8"));
  const moves = [...initials].map((initial) => ({ l: "Left", r: "Right", u: "Up", d: "Down" })[initial]);
  const page = await open(t, "/robots.txt");
  await page.evaluate(([key, moves]) => localStorage.setItem(key, JSON.stringify({ state: { moves } })), [`fairdeal/1/game/2048/${seed}`, moves.slice(0, -1).join(" ")]);
  await page.goto(`/2048/${seed}`);
  await page.keyboard.press(`Arrow${moves.at(-1)}`);
  await shows(page, "#share-text", new RegExp(`Made 2048 in ${moves.length} moves\\.\n`));

  // Two tiles of 1024 start apart, and end as one.
  const placesAt = (time) => page.locator('[data-value="1024"]').evaluateAll((tiles, time) => tiles.map((tile) => {
    tile.parentElement.append(tile); // which starts its animations again
    for (const animation of tile.getAnimations()) animation.currentTime = time;
    return String([tile.getBoundingClientRect().x, tile.getBoundingClientRect().y]);
  }), time);
  assert.deepEqual([new Set(await placesAt(0)).size, new Set(await placesAt(1000)).size], [2, 1]);

  for (const key of "wasd") await page.keyboard.press(key);
  assert.ok((await storedMoves(page)).split(" ").length > moves.length);
});
