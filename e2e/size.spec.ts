import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import type { Site } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

/** The gzipped size of the distinct files that the browser has asked for. */
function megabytesRequested({ requested, folder, url }: Site): number {
  const names = new Set(requested.map((path) => path.slice(new URL(url).pathname.length) || "index.html"));
  return [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1e6;
}

test("downloads at most 1.3 MB before the compiler's verdict, and 10 MB for use offline", async ({
  culprit,
  page,
  site,
}) => {
  const mend = site.override(/manifest\.json/, (response) => response.writeHead(503).end());
  await culprit.visit();
  await expect(culprit.underline).toBeVisible();
  const first = megabytesRequested(site);

  await expect(culprit.button("Retry")).toBeVisible();
  mend();
  await culprit.button("Retry").click();
  await expect(page.getByRole("contentinfo")).toContainText("Ready to work offline");
  const all = megabytesRequested(site);

  console.log(
    `Gzipped: ${first.toFixed(2)} MB before the compiler's verdict, ${all.toFixed(2)} MB for use offline`,
  );
  expect(first).toBeLessThanOrEqual(1.3);
  expect(all).toBeLessThanOrEqual(10);
});
