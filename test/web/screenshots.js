// Saves every kind of page, narrow and wide, light and dark, in the directory that it is given.
import { NOW, PAGES, startBrowser, startServer, visit } from "./harness.js";

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
for (const width of [360, 1280]) {
  for (const colorScheme of ["light", "dark"]) {
    const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme });
    await page.clock.setFixedTime(NOW);
    for (const [name, path] of Object.entries(PAGES)) {
      await visit(page, server.url + path);
      if (name === "verifier") await page.locator("#slider").fill("40");
      if (name === "queens") for (const cell of [0, 8, 20, 20, 31]) await page.getByRole("gridcell").nth(cell).click();
      await page.screenshot({ path: `${process.argv[2]}/${name}-${width}-${colorScheme}.png`, fullPage: name !== "docs" });
    }
  }
}
await browser.close();
server.stop();
