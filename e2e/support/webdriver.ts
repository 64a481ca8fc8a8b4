import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Builder, type WebDriver } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote";
import { findProgram } from "../../scripts/path.ts";

const BROWSERS: Record<string, { driver: string; capabilities: object }> = {
  firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

export const PATIENCE_MS = 60_000;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Lends a browser that Playwright does not drive. */
export async function withBrowser(name: string, use: (browser: WebDriver) => Promise<void>): Promise<void> {
  const choice = BROWSERS[name];
  assert(choice, `Name a browser: ${Object.keys(BROWSERS).join(" or ")}.`);
  const program = findProgram(choice.driver, process.env);
  assert(program, `${choice.driver} is not on PATH.`);
  const port = await freePort();
  const driver = new DriverService(program, {
    hostname: "127.0.0.1",
    port,
    args: ["--host=127.0.0.1", `--port=${port}`],
  });
  try {
    const server = await driver.start(PATIENCE_MS);
    const browser = await new Builder().usingServer(server).withCapabilities(choice.capabilities).build();
    await browser.manage().setTimeouts({ script: PATIENCE_MS });
    await use(browser).finally(() => browser.quit());
  } finally {
    await driver.kill();
  }
}
