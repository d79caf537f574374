// What holds for one page of each kind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, visit } from "../harness.js";
import { SCREENS, checkAccessible, checkWeight, open, site } from "./setup.js";

/** Bytes: 10 KB more than the daily of release dc3f092. */
const CARD_PAGE = 65_200;

for (const [name, path] of Object.entries(PAGES)) {
  test(`${name}: light, accessible, narrow enough for a phone, and under a strict policy`, async (t) => {
    const page = await open(t, "/robots.txt", { viewport: SCREENS.phone });
    await visit(page, path);
    checkWeight(t, ["daily", "archive", "deal"].includes(name) ? CARD_PAGE : undefined);
    await checkAccessible(page);
    const policy = (await fetch(site.url + path, { headers: { Accept: "text/html" } })).headers.get("Content-Security-Policy");
    assert.match(policy, /^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
  });
}
