import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import openapiTS, { astToString } from "openapi-typescript";
import { PAST, startServer } from "./harness.js";

test("a generated client goes from a past daily to a checked win", async (t) => {
  const server = await startServer();
  const modules = join(import.meta.dirname, "node_modules");
  const dir = mkdtempSync(join(modules, ".client-")); // here, so that its imports resolve
  t.after(() => {
    server.stop();
    rmSync(dir, { recursive: true });
  });
  writeFileSync(join(dir, "schema.ts"), astToString(await openapiTS(await (await fetch(`${server.url}/openapi.json`)).json())));
  writeFileSync(join(dir, "package.json"), '{"type": "module"}');
  copyFileSync(join(import.meta.dirname, "client.ts"), join(dir, "client.ts"));
  execFileSync(join(modules, ".bin/tsc"), ["--strict", "--skipLibCheck", "--module", "nodenext", "client.ts"], { cwd: dir, stdio: "inherit" });
  const { replayPastDaily } = await import(join(dir, "client.js"));
  assert.equal(await replayPastDaily(server.url, PAST), "won");
});
