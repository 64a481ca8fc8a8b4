import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { megabytesGzipped } from "./support/downloads.ts";
import { expect, test } from "./support/fixtures.ts";
import { DIST } from "./support/site.ts";

const RUNNER = /runner\.worker/;

test.use({ serviceWorkers: "allow" });

test("has no file over the 25 MiB that Cloudflare Pages allows", () => {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  expect(Math.max(...files.map((file) => statSync(join(DIST, file)).size))).toBeLessThan(25 * 2 ** 20);
});

test("downloads at most 1.3 MB before the compiler's verdict, and for use offline 10 MB and the runner's 1.5", async ({
  culprit,
  page,
  site,
}) => {
  const mend = site.override(/manifest\.json/, (response) => response.writeHead(503).end());
  await culprit.visit();
  await expect(culprit.underline).toBeVisible();
  const first = megabytesGzipped(site);
  expect(site.requested.filter((path) => RUNNER.test(path))).toEqual([]);

  await expect(culprit.button("Retry")).toBeVisible();
  mend();
  await culprit.button("Retry").click();
  await expect(page.getByRole("contentinfo")).toContainText("Ready to work offline");
  const all = megabytesGzipped(site);
  const runner = megabytesGzipped(site, RUNNER);

  expect(first).toBeLessThanOrEqual(1.3);
  expect(runner).toBeGreaterThan(0);
  expect(runner).toBeLessThanOrEqual(1.5);
  expect(all - runner).toBeLessThanOrEqual(10);
});
