import { expect, test } from "./support/fixtures.ts";

test("mends syntax and scope errors while the model is away, and blames a type error once it comes", async ({
  culprit,
  page,
  site,
}) => {
  const mend = site.override(/manifest\.json/, (response) => response.writeHead(404).end());
  await culprit.open("let n = List.lenght [1]");
  await culprit.button(/^Show (the fix|\d fixes)$/).click();
  await expect(page.locator(".fix").first()).toContainText("List.length");

  await culprit.paste("let x = 1 + 2.0\nlet n = (1");
  await culprit.diagnosed("checked");
  await culprit.button(/^Show (the fix|\d fixes)$/).click();
  await page
    .getByRole("button", { name: /^Apply/ })
    .first()
    .click();
  await expect(culprit.underline).toHaveText(["2.0"]);
  await expect(culprit.region("Explanation")).toHaveCount(0);

  mend();
  await culprit.button("Retry").click();
  await culprit.diagnosed();
  await expect(culprit.suspects.first()).toBeVisible();
});
