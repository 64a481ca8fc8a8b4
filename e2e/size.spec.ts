import { megabytesGzipped } from "./support/downloads.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({ serviceWorkers: "allow" });

test("downloads at most 1.3 MB before the compiler's verdict, and 10 MB for use offline", async ({
  culprit,
  page,
  site,
}) => {
  const mend = site.override(/manifest\.json/, (response) => response.writeHead(503).end());
  await culprit.visit();
  await expect(culprit.underline).toBeVisible();
  const first = megabytesGzipped(site);

  await expect(culprit.button("Retry")).toBeVisible();
  mend();
  await culprit.button("Retry").click();
  await expect(page.getByRole("contentinfo")).toContainText("Ready to work offline");
  const all = megabytesGzipped(site);

  expect(first).toBeLessThanOrEqual(1.3);
  expect(all).toBeLessThanOrEqual(10);
});
