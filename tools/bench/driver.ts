import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../../e2e/support/browser.ts";
import { waitForText } from "../../e2e/support/in-page.ts";
import { DIST, Site } from "../../e2e/support/site.ts";
import { openUninspected } from "../../e2e/support/uninspected.ts";
import type { Backend } from "../../src/rank/network/network.ts";
import type { harness } from "./page/harness.ts";

type Harness = typeof harness;

export interface BenchPage {
  call<Name extends keyof Harness>(
    name: Name,
    ...given: Parameters<Harness[Name]>
  ): ReturnType<Harness[Name]>;
  /** The megabytes that the page and its workers hold after collecting garbage. */
  megabytes(): Promise<number>;
}

/** The production build with the harness beside it, served to one Chromium. */
export class Driver {
  readonly browser: Browser;
  readonly site: Site;

  constructor(browser: Browser, site: Site) {
    this.browser = browser;
    this.site = site;
  }

  static async start(): Promise<Driver> {
    const site = new Site();
    site.folder = await mkdtemp(join(tmpdir(), "culprit-bench-"));
    await cp(DIST, site.folder, { recursive: true });
    await build({
      configFile: false,
      publicDir: false,
      base: "./",
      logLevel: "error",
      worker: { format: "es" },
      build: {
        outDir: join(site.folder, "bench"),
        assetsInlineLimit: 0,
        rollupOptions: {
          input: fileURLToPath(new URL("page/harness.ts", import.meta.url)),
          preserveEntrySignatures: "strict",
          output: { entryFileNames: "harness.js" },
        },
      },
    });
    // Playwright would answer SIGTERM by closing only the browser, and leave the benchmark waiting for it.
    const browser = await chromium.launch({ ...launchOptions([]), handleSIGTERM: false });
    return new Driver(browser, await site.start());
  }

  async stop(): Promise<void> {
    await this.browser.close();
    this.site.stop();
    await rm(this.site.folder, { recursive: true });
  }

  async hasRealGpu(): Promise<boolean> {
    const page = await this.browser.newPage();
    await page.goto(`${this.site.url}licences.txt`);
    const isReal = await page.evaluate(
      "navigator.gpu?.requestAdapter().then((adapter) => adapter !== null && !adapter.info.isFallbackAdapter)",
    );
    await page.close();
    return isReal === true;
  }

  /** Lends a page in a fresh profile, once the model has loaded. */
  async withPage<T>(backend: Backend, use: (page: BenchPage) => Promise<T>): Promise<T> {
    const settings = { version: 1, threshold: 0.5, textOnly: false, backend, theme: "light" };
    const page = await openUninspected(
      this.browser,
      this.site.url,
      `localStorage.setItem("culprit:settings", ${JSON.stringify(JSON.stringify(settings))})`,
    );
    try {
      await page.evaluate(waitForText("Ready to work offline"));
      return await use({
        call: (name, ...given) =>
          page.evaluate(
            `import("./bench/harness.js").then(({ harness }) => harness.${name}(...${JSON.stringify(given)}))`,
          ) as never,
        megabytes: async () => (await page.bytesHeld()) / 1e6,
      });
    } finally {
      await page.close();
    }
  }
}
