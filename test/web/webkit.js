// WebKitGTK, driven through WebDriver, behind the few methods of a Playwright page that the main jobs need. Playwright
// itself drives only a WebKit of its own build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findBrowser } from "./harness.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It needs a display, and a new profile comes with each start. */
export async function openWebKit() {
  const port = await freePort();
  const service = spawn(findBrowser("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  const driver = await waitForServer(address, 30_000)
    .then(() => new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build())
    .catch((error) => (service.kill(), Promise.reject(error)));
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  const at = (x, y) => driver.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    version: (await driver.getCapabilities()).getBrowserVersion(),
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (action, argument) => driver.executeScript(action, argument),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    keyboard: { press: (key) => driver.actions().sendKeys(key === "Enter" ? Key.ENTER : key).perform() },
    mouse: {
      move: (x, y) => at(x, y).perform(),
      down: () => driver.actions().press().perform(),
      up: () => driver.actions().release().perform(),
      click: (x, y) => at(x, y).click().perform(),
    },
    close: () => driver.quit().finally(() => service.kill()),
  };
}
