// The table in other languages.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { EVERY_SHAPE, skipAhead, winOf } from "../harness.js";
import { play, seated } from "../table-player.js";
import { MESSAGE, button, openTable, setFileGame, setGame } from "./bare-table.js";
import { FAULTS, shows, site } from "./setup.js";

const DEAL = "klondike/turn-3/1QDET2GAJM9PS";
const part = (page, name) => page.locator(`[part~=${name}]`);
const fetched = () => site.sent.map(({ path }) => path).filter((path) => path.includes("messages-"));

test("it follows the nearest lang, fetches that language alone, and keeps its game [firefox]", async (t) => {
  const page = await openTable(t, `deal="${DEAL}"`);
  await play(page, "draw");
  assert.deepEqual(fetched(), []);
  await page.evaluate(() => (document.documentElement.lang = "de-AT"));
  await button(page, "Zurück").click();
  assert.equal(await page.textContent("[aria-live]"), "Zurückgenommen: vom Talon ziehen.");
  assert.deepEqual(fetched(), ["/v1/messages-de.js"]);
  await page.evaluate((deal) => Object.assign(document.body.appendChild(document.createElement("fairdeal-table")), { lang: "ja" }).setAttribute("deal", deal), DEAL);
  await button(page, "ヒント").waitFor();
  await button(page, "Tipp").waitFor();
  for (const lang of ["fr", "", "no tag", "constructor"]) {
    await page.evaluate((lang) => (window.table.lang = lang), lang);
    await button(page, "Hint").waitFor();
    assert.equal(await part(page, "table").first().getAttribute("lang"), "en");
  }
});

test("it speaks English if its translation cannot be fetched", async (t) => {
  site.intercept(/messages-/, FAULTS.cut);
  const page = await openTable(t, `deal="${DEAL}" lang="es"`);
  await button(page, "Undo").waitFor();
});

test("a page's own wordings come first, with the plurals of its language, and bad ones change nothing", async (t) => {
  const page = await openTable(t, `deal="${DEAL}" lang="pl"`);
  await page.evaluate(() => (window.table.messages = { "button.hint": "<b>Rada", "label.draw": { few: "{count} karty", other: "{count} kart" } }));
  await button(page, "24 karty").click();
  await button(page, "21 kart").waitFor();
  await assert.rejects(page.evaluate(() => (window.table.messages = { "end.hints": { one: "x" } })), /messages\["end.hints"\] must be/);
  await button(page, "Undo").waitFor();
  await page.evaluate(() => (window.table.lang = "de"));
  await button(page, "Zurück").waitFor();
  await button(page, "<b>Rada").waitFor();
});

/** Takes the table through all that it can show, and calls `look` at each stop. */
async function tour(page, look) {
  const act = async (index, label) => {
    await page.waitForFunction(([index, label]) => window.table.shadowRoot.querySelectorAll("[part=action]")[index]?.textContent.match(label), [index, label]);
    await look();
    await part(page, "action").nth(index).click();
  };
  const words = await page.evaluate(async () => (await import(`/v1/messages-${window.table.lang}.js`)).default);
  await setGame(page, DEAL, [], { max_passes: 3 });
  await seated(page);
  const win = await winOf(page);
  await page.evaluate((win) => (window.table.challenge = win), win);
  await part(page, "help").click();
  await look();
  await part(page, "help").click();
  await page.click("[data-place=t6]");
  await look();
  await part(page, "light").click();
  await shows(page, "p.light", words["light.winnable"]);
  await part(page, "hint").click();
  await act(1, words["coach.peek"]);
  await act(0, words["coach.play"]);
  for (const command of ["undo", "redo", "restart"]) await part(page, command).click();
  await look();
  await skipAhead(page, Array(26).fill("draw"));
  await shows(page, "p.light", words["light.unwinnable"]);
  await look();
  await part(page, "review").click();
  await part(page, "graph").click({ position: { x: 3, y: 20 } });
  await look();
  await part(page, "graph").locator("input").press("End");
  await act(0, words["review.watch"]);
  await act(0, words["review.pause"]);
  await page.keyboard.press("Escape");
  await skipAhead(page, win);
  await act(0, words["challenge.watch"]);
}

test("in Japanese, nothing that it shows or says is in English", async (t) => {
  const page = await openTable(t, 'lang="ja" scoring="vegas" par="99"');
  await button(page, "ヒント").waitFor();
  await page.evaluate(() => {
    window.said = new Set();
    const note = () => {
      for (const element of window.table.shadowRoot.querySelectorAll("*")) {
        const texts = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
        for (const text of [...texts, ...["aria-label", "title", "alt"].map((name) => element.getAttribute(name) ?? "")]) window.said.add(text);
      }
    };
    new MutationObserver(note).observe(window.table.shadowRoot, { subtree: true, childList: true, attributeFilter: ["aria-label", "title"] });
  });
  await tour(page, () => {});
  await page.evaluate(() => window.table.removeAttribute("light"));
  for (const [file, variant] of EVERY_SHAPE) await setFileGame(page, file, variant, "0049875TJ66MY", [-1, 0, -1, 1, 2, -1]);
  const said = await page.evaluate(() => [...window.said]);
  assert.ok(said.length > 1000);
  assert.deepEqual(said.filter((text) => /[A-Za-z]{2}|[{}]/.test(text.replace(/Enter|Esc/g, ""))), []);
});

/** Lists the texts that reach out of their own box, out of the table, or over another's. */
const clipped = (page) =>
  page.evaluate(() => {
    const frame = window.table.getBoundingClientRect();
    const boxes = [...window.table.shadowRoot.querySelectorAll("button, .counters div, p.light, .message p, .notice:not([hidden])")].filter((each) => each.checkVisibility({ visibilityProperty: true }));
    return boxes.filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return element.scrollWidth > element.clientWidth + 1 || left < frame.left || right > frame.right;
    }).map(({ textContent }) => textContent);
  });

for (const [lang, width, height] of [["de", 320, 640], ["es", 320, 640], ["ja", 320, 640], ["de", 568, 320], ["es", 568, 320]]) {
  test(`in ${lang} at ${width} × ${height}, no text is cut off`, async (t) => {
    const page = await openTable(t, `lang="${lang}" scoring="vegas" par="99"`, { viewport: { width, height } });
    let stops = 0;
    await tour(page, async () => {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${mkdirSync(process.env.SCREENSHOTS, { recursive: true }) ?? process.env.SCREENSHOTS}/table-${lang}-${width}-${stops++}.png` });
      assert.deepEqual(await clipped(page), [], await page.innerText(MESSAGE));
    });
  });
}
