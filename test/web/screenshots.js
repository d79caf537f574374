// Saves pages in mid-game, on each screen, light and dark, with a contact sheet of each page's six pictures.
// Usage: node screenshots.js DIRECTORY [NAME...]. The name "games" stands for every card game's daily.
import { mkdirSync, writeFileSync } from "node:fs";
import { DAILIES, PAGES, PAST, SCREENS, longestPiles, skipAhead, startBrowser, startServer, visit, winOf } from "./harness.js";

const [directory, ...names] = process.argv.slice(2);

const longest = longestPiles().find(({ deal }) => deal.startsWith("spider/4-suit"));
const SHOWN = { ...PAGES, longest: `/deals/${longest.deal}`, hint: "/solitaire/turn-3/daily", won: "/tripeaks/daily", vegas: "/solitaire/turn-3/daily?difficulty=hard&scoring=vegas" };

const GAMES = Object.fromEntries(DAILIES.map(([game, variant]) => [`${game}-${variant}`, `/open?game=${game}/${variant}&date=${PAST}&code=`]));
const wanted = names.length === 0 ? SHOWN : Object.assign({}, ...names.map((name) => (name === "games" ? GAMES : { [name]: SHOWN[name] ?? GAMES[name] })));

async function playHalf(page) {
  if ((await page.locator("fairdeal-table:not([readonly])").count()) === 0) return;
  const moves = (await winOf(page)) ?? [];
  await skipAhead(page, moves.slice(0, moves.length / 2));
}

/** What is done on a page before its picture is taken. */
const PLAY = {
  longest: (page) => skipAhead(page, longest.moves.split(" ")),
  won: async (page) => skipAhead(page, await winOf(page)),
  async hint(page) {
    await skipAhead(page, (await winOf(page)).slice(0, 50));
    await page.getByRole("button", { name: "Light" }).click();
    do {
      await page.keyboard.press("d");
      await page.keyboard.press("h");
      await page.locator(".marks .from").waitFor();
    } while ((await page.locator(".marks .to").count()) === 0);
  },
  verifier: (page) => page.locator("#slider").fill("40"),
  async queens(page) {
    for (const cell of [0, 8, 20, 20, 31]) await page.getByRole("gridcell").nth(cell).click();
  },
  async minesweeper(page) {
    for (let presses = 0; presses < 25; presses++) await page.locator("#hint:not([aria-busy])").press("Enter");
    await page.waitForSelector("#hint:not([aria-busy])");
  },
  async 2048(page) {
    for (const key of "asds".repeat(25)) await page.keyboard.press(key);
  },
};

mkdirSync(directory, { recursive: true });
const [server, browser] = await Promise.all([startServer(), startBrowser()]);
try {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const sheet = await browser.newPage({ viewport: { width: 2640, height: 800 }, deviceScaleFactor: 0.75 });
  for (const [name, path] of Object.entries(wanted)) {
    await visit(page, server.url + path);
    await (PLAY[name] ?? playHalf)(page);
    let pictures = "";
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      for (const [screen, viewport] of Object.entries(SCREENS)) {
        await page.setViewportSize(viewport);
        await page.evaluate(() => (scrollTo(0, 0), document.querySelector(".tall")?.scrollIntoView({ block: "nearest" })));
        const picture = await page.screenshot({ animations: "disabled" });
        writeFileSync(`${directory}/${name}-${screen}-${colorScheme}.png`, picture);
        pictures += `<img src="data:image/png;base64,${picture.toString("base64")}" style="margin: 8px; vertical-align: top">`;
        if (colorScheme === "light" && name !== "docs") await page.screenshot({ path: `${directory}/${name}-${screen}-whole.png`, fullPage: true });
      }
    }
    await sheet.setContent(`<body style="background: gray">${pictures}`);
    await sheet.screenshot({ path: `${directory}/${name}.png`, fullPage: true });
  }
} finally {
  await browser.close();
  server.stop();
}
