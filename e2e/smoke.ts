// Loads the build in dist/ in another browser, gets blame, and applies a fix, over WebDriver:
//   npx tsx e2e/smoke.ts firefox               needs Firefox and geckodriver
//   xvfb-run -a npx tsx e2e/smoke.ts webkit    needs WebKitWebDriver (Debian's webkit2gtk-driver)

import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote";
import { findProgram } from "../scripts/path.ts";
import { verdictsOn, waitForText } from "./support/in-page.ts";
import { BROKEN_SUM } from "./support/programs.ts";
import { Site } from "./support/site.ts";

const BROWSERS: Record<string, { driver: string; capabilities: object }> = {
  firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
const PATIENCE_MS = 180_000;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function smoke(browser: WebDriver, url: string): Promise<void> {
  const evaluate = (expression: string): Promise<string> => browser.executeScript(`return ${expression}`);
  const click = async (label: string): Promise<void> => {
    const button = By.xpath(`//button[starts-with(., "${label}")]`);
    await (await browser.wait(until.elementLocated(button), PATIENCE_MS)).click();
  };
  await browser.manage().setTimeouts({ script: PATIENCE_MS });
  await browser.get(url);
  await evaluate(waitForText("Model on WASM"));
  assert.match(
    await evaluate(verdictsOn(BROKEN_SUM)),
    /The compiler says.*sum rest.*The model suspects.*\d%/s,
  );
  assert.notEqual((await browser.findElements(By.css(".cm-blame"))).length, 0);
  for (const label of ["Give me a hint", "Show", "Apply"]) await click(label);
  await evaluate(waitForText("The compiler accepts this program."));
}

const name = process.argv[2] ?? "";
const choice = BROWSERS[name];
assert(choice, `Name a browser: ${Object.keys(BROWSERS).join(" or ")}.`);
const program = findProgram(choice.driver, process.env);
assert(program, `${choice.driver} is not on PATH.`);

const site = await new Site().start();
const port = await freePort();
const driver = new DriverService(program, {
  hostname: "127.0.0.1",
  port,
  args: ["--host=127.0.0.1", `--port=${port}`],
});
try {
  const server = await driver.start(PATIENCE_MS);
  const browser = await new Builder().usingServer(server).withCapabilities(choice.capabilities).build();
  try {
    await smoke(browser, site.url);
    console.log(
      `${name} ${(await browser.getCapabilities()).getBrowserVersion()}: load, blame and fix passed`,
    );
  } finally {
    await browser.quit();
  }
} finally {
  await driver.kill();
  site.stop();
}
