import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type BrowserContext, chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.ts";
import { CulpritPage } from "./support/culprit-page.ts";
import { expect, test, watchForMisconduct } from "./support/fixtures.ts";
import { BROKEN_SUM, expectBaseCaseStory } from "./support/programs.ts";

test.use({ serviceWorkers: "allow" });

const readyOffline = ({ page }: CulpritPage): Promise<void> =>
  expect(page.getByRole("contentinfo")).toContainText("Ready to work offline");

test("is installable, and after one visit works in a restarted browser with no server", async ({
  site,
}, info) => {
  async function inBrowser(
    use: (culprit: CulpritPage, context: BrowserContext) => Promise<void>,
  ): Promise<void> {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions());
    const misconduct = watchForMisconduct(context, site);
    try {
      await use(new CulpritPage(await context.newPage(), site.url), context);
      expect(misconduct).toEqual([]);
    } finally {
      await context.close();
    }
  }

  await inBrowser(async (culprit, context) => {
    await culprit.visit();
    await readyOffline(culprit);
    const devtools = await context.newCDPSession(culprit.page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    await devtools.send("Network.clearBrowserCache");
  });
  site.stop();

  await inBrowser(async (culprit) => {
    await culprit.page.goto(`${site.url}?from=syllabus`);
    await readyOffline(culprit);
    await culprit.diagnose(BROKEN_SUM);
    await culprit.showFixes();
    await expect(culprit.page.locator(".fix").first()).toContainText("Type-checks");
    await expectBaseCaseStory(culprit);

    await test.step("WebGPU, never used here, falls back to WASM", async () => {
      await culprit.choose("WebGPU");
      await expect(culprit.page.getByRole("contentinfo")).toContainText("Model on WASM (WebGPU failed)");
      await culprit.diagnose(BROKEN_SUM);
      await expect(culprit.suspects).toHaveCount(3);
    });
  });
});

test("asks before updating to a build with fixes off, and keeps the draft", async ({
  culprit,
  page,
  context,
  site,
}, info) => {
  const next = info.outputPath("next");
  await promisify(execFile)(process.execPath, ["node_modules/vite/bin/vite.js", "build", "--outDir", next], {
    cwd: new URL("..", import.meta.url),
    env: { ...process.env, CULPRIT_FIXES: "off" },
  });
  await culprit.visit();
  await readyOffline(culprit);
  await culprit.paste(BROKEN_SUM);
  site.folder = next;

  await test.step("a version with a wrong file in it is not installed", async () => {
    const mend = site.override(/assets\/index-.*\.js/, (response) => response.end("// half uploaded"));
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      if (worker) await new Promise((changed) => worker.addEventListener("statechange", changed));
      return worker?.state;
    });
    expect(outcome).toBe("redundant");
    mend();
  });

  const other = new CulpritPage(await context.newPage(), site.url);
  await other.visit();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(other.region("Notices")).toContainText("A new version of Culprit is ready");
  await expect(culprit.region("Notices")).toContainText("A new version of Culprit is ready");
  await expect(other.button("Give me a hint")).toBeVisible();

  await culprit.button("Reload").click();
  await expect(culprit.region("Explanation")).toContainText("Fixes are turned off");
  await culprit.expectText(BROKEN_SUM);
  await expect(other.region("Notices")).toContainText("updated in another tab");
  await expect(other.button("Give me a hint")).toBeVisible();
});
