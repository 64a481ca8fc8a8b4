import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { CulpritPage } from "./support/culprit-page.ts";
import { expect, test, watchForMisconduct } from "./support/fixtures.ts";
import { BROKEN_SUM, expectBaseCaseStory, SUM } from "./support/programs.ts";
import { DIST } from "./support/site.ts";

const SUITE = `open OUnit2
let suite = "sum" >:: fun _ -> assert_equal 2 (1 + 1)`;

test.use({ serviceWorkers: "allow" });

const readyOffline = ({ page }: CulpritPage): Promise<void> =>
  expect(page.getByRole("contentinfo")).toContainText("Ready to work offline");

test("is installable, and after one visit works in a restarted browser with no server", async ({
  site,
  launchOptions,
}, info) => {
  async function inBrowser(
    use: (culprit: CulpritPage, context: BrowserContext) => Promise<void>,
  ): Promise<void> {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    const misconduct = watchForMisconduct(context, site);
    try {
      await use(new CulpritPage(await context.newPage(), site.url), context);
      expect(misconduct).toEqual([]);
    } finally {
      await context.close();
    }
  }

  async function textOnlySuspects(culprit: CulpritPage): Promise<string[]> {
    await culprit.choose("Text only");
    await culprit.diagnosed();
    const suspects = await culprit.suspects.allTextContents();
    await culprit.choose("Text only");
    await culprit.diagnosed();
    expect(await culprit.suspects.allTextContents()).not.toEqual(suspects);
    return suspects;
  }
  let textOnly: string[] = [];

  await inBrowser(async (culprit, context) => {
    await culprit.visit();
    await readyOffline(culprit);
    const devtools = await context.newCDPSession(culprit.page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    await culprit.diagnose(BROKEN_SUM);
    textOnly = await textOnlySuspects(culprit);
    expect(site.requested.filter((path) => /libraries\/(?!index)/.test(path))).toEqual([]);
    const mend = site.override(/libraries\/ounit2/, (response) => response.end("<p>Log in to the network"));
    await culprit.paste(SUITE);
    await expect(culprit.page.getByRole("alert")).toContainText("A library could not be downloaded");
    mend();
    await culprit.button("Try again").click();
    await expect(culprit.region("Inferred types")).toContainText("val suite : OUnit2.test");
    await devtools.send("Network.clearBrowserCache");
  });
  site.stop();

  await inBrowser(async (culprit) => {
    await culprit.page.goto(`${site.url}?from=syllabus`);
    await readyOffline(culprit);
    await test.step("a library that was used is there, and one that was not is named as the cause", async () => {
      await expect(culprit.region("Inferred types")).toContainText("val suite : OUnit2.test");
      await culprit.paste("let one = Z.one");
      await expect(culprit.page.getByRole("alert")).toContainText("A library could not be downloaded");
    });
    await culprit.diagnose(BROKEN_SUM);
    await culprit.showFixes();
    await expect(culprit.page.locator(".fix").first()).toContainText("Type-checks");
    await test.step("the text-only network, used once, gives the same answer", async () => {
      expect(textOnly).toHaveLength(3);
      expect(await textOnlySuspects(culprit)).toEqual(textOnly);
    });
    await expectBaseCaseStory(culprit);

    await test.step("the runner, never used here, is there too", async () => {
      await culprit.paste(`${SUM}\nlet six = sum [1; 2; 3]`);
      await culprit.button("Run").click();
      await expect(culprit.region("Results")).toContainText("val six : int = 6");
      await culprit.page.getByRole("radio", { name: "Verdicts" }).click();
    });

    await test.step("WebGPU, never used here, falls back to WASM", async () => {
      await culprit.choose("WebGPU");
      await expect(culprit.page.getByRole("contentinfo")).toContainText("Model on WASM (WebGPU failed)");
      await culprit.diagnose(BROKEN_SUM);
      await expect(culprit.suspects).toHaveCount(3);
    });
  });
});

test("says that it is ready offline only while every file is saved, and saves what is missing", async ({
  culprit,
  page,
  context,
  site,
}) => {
  const exam = new CulpritPage(await context.newPage(), `${site.url}exam/`);
  const status = exam.page.getByRole("contentinfo");
  const dropRequests = (paths: RegExp): (() => void) =>
    site.override(paths, (response) => response.destroy());

  await test.step("it tries again by itself after a dropped request", async () => {
    const mend = dropRequests(/licences\.txt/);
    await exam.visit();
    await expect(status).toContainText("Saving for offline use was interrupted");
    mend();
    await readyOffline(exam);
  });

  await test.step("a deployment at a shorter path leaves its files alone", async () => {
    await culprit.visit();
    await readyOffline(culprit);
    const mend = dropRequests(/exam/);
    await exam.page.reload();
    await exam.diagnosed();
    await readyOffline(exam);
    mend();
  });

  await test.step("files that have vanished are missed, and saved again", async () => {
    const mend = dropRequests(/exam/);
    await page.evaluate((name) => caches.delete(name), `culprit:${exam.url}`);
    await exam.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(status).toContainText("Saving for offline use was interrupted");
    mend();
    await context.setOffline(true);
    await context.setOffline(false);
    await readyOffline(exam);
    site.stop();
    await exam.page.reload();
    await exam.diagnosed();
  });
});

/** Looks for a new version, and gives the state in which its installation ends. */
const outcomeOfUpdate = (page: Page): Promise<string | undefined> =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker?.state;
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

  const serveHtml = (html: string): (() => void) =>
    site.override(/index\.html/, (response) =>
      response.writeHead(200, { "Content-Type": "text/html" }).end(html),
    );

  await test.step("a version whose index.html is still the old one is not installed", async () => {
    const mend = serveHtml(readFileSync(join(DIST, "index.html"), "utf8"));
    expect(await outcomeOfUpdate(page)).toBe("redundant");
    mend();
  });

  await test.step("nor is one with a wrong file in it", async () => {
    const mend = site.override(/assets\/index-.*\.js/, (response) => response.end("// half uploaded"));
    expect(await outcomeOfUpdate(page)).toBe("redundant");
    mend();
  });

  // A host may rewrite the right HTML.
  serveHtml(`${readFileSync(join(next, "index.html"), "utf8")}<!-- served by the department -->`);
  const other = new CulpritPage(await context.newPage(), site.url);
  await other.visit();
  await outcomeOfUpdate(page);
  await expect(other.region("Notices")).toContainText("A new version of Culprit is ready");
  await expect(culprit.region("Notices")).toContainText("A new version of Culprit is ready");
  await expect(other.button("Give me a hint")).toBeVisible();

  await test.step("with storage full, no reload is offered until there is room", async () => {
    await page.evaluate(() => {
      for (let size = 2 ** 23, count = 0; size >= 1; ) {
        try {
          localStorage.setItem(`ballast${count++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await culprit.paste(`${BROKEN_SUM}\n(* A remark that there is no room for. *)`);
    await expect(culprit.region("Notices")).toContainText("Reloading now would lose work");
    await expect(culprit.region("Notices")).not.toContainText("Your text is kept");
    await expect(culprit.button("Reload")).toHaveCount(0);
    await culprit.paste(BROKEN_SUM);
  });

  await culprit.button("Reload").click();
  await expect(culprit.region("Explanation")).toContainText("Fixes are turned off");
  await culprit.expectText(BROKEN_SUM);
  await expect(other.region("Notices")).toContainText("updated in another tab");
  await expect(other.button("Give me a hint")).toBeVisible();
});
