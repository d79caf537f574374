// The pages in the player's language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, PAST, skipAhead, winOf } from "../harness.js";
import { play, savedOf, seated } from "../table-player.js";
import { cell } from "./puzzle-player.js";
import { checkAccessible, eventually, open, shows, site } from "./setup.js";

const inLanguage = (path, lang) => `${path}${path.includes("?") ? "&" : "?"}lang=${lang}`;
const isIn = (page, lang) => eventually(async () => assert.equal(await page.getAttribute("html", "lang"), lang));

/** Every kind of page that is translated. */
const TRANSLATED = [
  ...["home", "daily", "archive", "deal", "future", "empty", "lost", "queens", "minesweeper", "2048"].map((name) => PAGES[name]),
  "/solitaire/turn-3/daily?difficulty=hard&scoring=vegas", "/deals/freecell/microsoft/11982", "/yukon/daily?space=king&build=same-suit", "/queens/12345",
];

/** What is not Japanese on a Japanese page: names, codes and addresses. */
const NAMES = /http\S+|\b[0-9A-Z]{13}\b|fairdeal|API|JSON|UTC|Cookie|Safari|JavaScript|Microsoft|Enter|Esc|Ctrl|Shift|Tab/g;

/** Lists the English that a page has to read or hear, hidden or not, but for what it marks as English. */
async function englishOn(page) {
  const texts = await page.evaluate(() => {
    const elements = [document, document.querySelector("fairdeal-table")?.shadowRoot].flatMap((root) => [...(root?.querySelectorAll("*") ?? [])]);
    return elements.filter((element) => !element.closest("script, style, noscript, body [lang]:not([lang=ja])")).flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "alt", "title", "placeholder", "data-title"].map((name) => element.getAttribute(name)),
      element.matches("[name=description]") ? element.content : null,
    ]);
  });
  return texts.filter((text) => /[A-Za-z]{3}/.test(text?.replace(NAMES, "") ?? ""));
}

test("no English goes round the catalogue, on any page or in play", async (t) => {
  const page = await open(t, "/robots.txt");
  const check = () => eventually(async () => assert.deepEqual(await englishOn(page), [], page.url()));
  for (const path of TRANSLATED) {
    await page.goto(inLanguage(path, "ja"));
    await check();
    const lost = await page.locator("a:not([hreflang], [href^='#'], [href^='/v1/'])").evaluateAll((links) => links.map(({ href }) => href).filter((href) => !href.includes("lang=ja")));
    assert.deepEqual(lost, [], `${path} has links that lose the language`);
  }
  for (const path of ["/queens/daily", "/minesweeper/daily"]) {
    await page.goto(inLanguage(path, "ja"));
    for (const at of [[0, 0], [0, 1]]) await cell(page, at).click({ button: path.includes("queens") ? "left" : "right" });
    while (await page.locator("#win").isHidden()) {
      await page.keyboard.press("h");
      await shows(page, "#hint", "実行");
      await check();
      await page.keyboard.press("h");
    }
    await shows(page, "#share-text", /クリア。ヒントあり。/);
    await check();
  }
  await page.goto(inLanguage("/2048/daily", "ja"));
  for (const key of "asds") await page.keyboard.press(key);
  await check();
  await page.goto(inLanguage("/tripeaks/daily", "ja"));
  await seated(page);
  await skipAhead(page, await winOf(page));
  await shows(page, "#share-text", /\d+手、[\d:]+でクリア。ヒントなし。/);
  await check();
  await page.click(".brand");
  await shows(page, '[href^="/tripeaks/daily"] .badge', "✓ クリア");
  await check();
});

test("the choice is remembered until another is made, and the game and its calendar are the same in every language", async (t) => {
  const page = await open(t, "/tripeaks/daily?difficulty=easy");
  await seated(page);
  await play(page, "draw");
  await page.getByRole("link", { name: "Deutsch" }).click();
  await shows(page, "#day", "Nr. 118 · 10. Oktober 2026 (UTC)");
  await seated(page);
  assert.deepEqual((await savedOf(page)).moves, ["draw"]);
  await skipAhead(page, await winOf(page));
  await shows(page, "#share-text", /^TriPeaks: Tagesspiel 118 \(Leicht\)\nGewonnen in \d+ Zügen und [\d:]+, ohne Tipps\.\nhttp\S+\?difficulty=easy$/);

  await page.goto(`/yukon/daily/${PAST}#calendar`, { waitUntil: "commit" });
  await page.waitForURL(`${site.url}/yukon/daily/${PAST}?lang=de#calendar`);
  await page.goto("/about/fairness");
  await isIn(page, "en");
  await page.click(".brand");
  await isIn(page, "de");

  await page.getByRole("link", { name: "English" }).first().click();
  await shows(page, "h1", /^Solitaire you can win/);
  await page.click('[href="/tripeaks/daily?difficulty=easy"]');
  await shows(page, "#share-text", /\nWon in \d+ moves and [\d:]+, with no hints\./);
  await shows(page, "#streak", "Streak: 1 day");
});

test("a page is served translated, loads one language, and can be cached as long as an English one", async (t) => {
  const plain = await open(t, "/freecell/daily?lang=es-MX", { javaScriptEnabled: false });
  await shows(plain, "#proof h2", /Victoria demostrada/);
  await plain.selectOption("[name=difficulty]", "hard");
  await plain.getByRole("button", { name: "Jugar ese diario" }).click();
  await shows(plain, ".title .chosen", "Difícil");
  await plain.fill("[name=code]", "0049875TJ66MY");
  await plain.getByRole("button", { name: "Jugar", exact: true }).click();
  await shows(plain, ".eyebrow", "Reparto 0049875TJ66MY");

  site.sent = [];
  const page = await open(t, "/freecell/daily?lang=es");
  await page.getByRole("button", { name: "Pista" }).waitFor();
  assert.deepEqual([...new Set(site.sent.flatMap(({ path }) => path.match(/messages-\w+/) ?? []))], ["messages-es"]);
  assert.doesNotMatch(await page.textContent("#messages"), /No streak|Noch keine/);

  const [spanish, unknown] = await Promise.all(["es", "tlh"].map((lang) => fetch(`${site.url}/freecell/daily?lang=${lang}`, { headers: { "Accept-Language": "de" } })));
  assert.deepEqual([spanish.headers.get("Expires"), spanish.headers.get("Vary"), spanish.headers.get("Set-Cookie")], [unknown.headers.get("Expires"), null, null]);
  assert.match(spanish.headers.get("Cache-Control"), /^public, max-age=[1-9]/);
  assert.match(await unknown.text(), /<html lang="en">/);
});

test("in German and Spanish at 320 px, no page scrolls sideways and no button or heading is cut off", async (t) => {
  const page = await open(t, "/robots.txt", { viewport: { width: 320, height: 568 } });
  for (const path of ["de", "es"].flatMap((lang) => TRANSLATED.map((path) => inLanguage(path, lang)))) {
    await page.goto(path);
    const cut = await page.locator("html, header, h1, h2, button, .button, .eyebrow, .chosen, .tiles strong").evaluateAll((all) =>
      all.filter((each) => each.checkVisibility() && (each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth)).map((each) => each.textContent.slice(0, 60)));
    assert.deepEqual(cut, [], path);
    const hidden = await page.locator("select:visible").evaluateAll((all) => all.map((select) => {
      const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: getComputedStyle(select).font });
      return pen.measureText(select.selectedOptions[0].text).width + 24 > select.clientWidth && select.selectedOptions[0].text;
    }));
    assert.deepEqual(hidden.filter(Boolean), [], path);
  }
  await page.goto("/?lang=de");
  await checkAccessible(page);
});
