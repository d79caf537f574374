// The many games: the home page that lists them, one of each family played to a win, and a game of one's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { root } from "../harness.js";
import { winByHints } from "../table-player.js";
import { SCREENS, open, shows } from "./setup.js";
import { startSite } from "./site.js";

const PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

test("a game of one's own goes from the manual's file to a daily that is won with hints, and checked", async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "fairdeal-"));
  const manual = readFileSync(join(root, "docs/game-files.md"), "utf8");
  const script = [manual.match(/^cat > [^]*?^END$/m), ...manual.matchAll(/^ +fairdeal (precompute|library add) .*/gm)].map(([text]) => text).join("\n");
  execFileSync("sh", ["-ec", script.replace("--count 365", "--count 5")], { cwd, stdio: "pipe", env: { ...process.env, PATH: join(root, "bin") + delimiter + process.env.PATH } });
  const own = await startSite(["--seeds", join(cwd, "mine")]);
  t.after(() => (own.stop(), rmSync(cwd, { recursive: true })));
  await own.setTime(new Date().toISOString());

  const page = await open(t, own.url, PHONE);
  await page.getByRole("link", { name: "Harbour" }).tap();
  await shows(page, "#rules", /Each of the 2 free cells[^]*through the stock 2 times/);
  await winByHints(page);
  await shows(page, "#share-text", /^Harbour solitaire: daily \d+\nWon in \d+ moves and .*, with hints\./);
  await page.reload();
  await shows(page, "#streak", "Streak: 1 day");
  await page.getByRole("link", { name: "Verify this deal" }).tap();
  await shows(page, "#verdict", /checks passed$/);
});
