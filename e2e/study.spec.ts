import { readFileSync } from "node:fs";
import type { Results } from "../study/results.ts";
import { expectAccessible } from "./support/accessible.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM } from "./support/programs.ts";

const { runs }: Results = JSON.parse(readFileSync(new URL("../study/results.json", import.meta.url), "utf8"));

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("both views work with no server, once the frozen network is kept", async ({
    culprit,
    page,
    context,
    site,
  }) => {
    await culprit.open(BROKEN_SUM);
    await expect(page.getByRole("contentinfo")).toContainText("Ready to work offline");
    await page.getByRole("radio", { name: "Inside the model" }).click();
    await expect(culprit.region("The tree in its vectors").locator("text")).not.toHaveCount(0);
    await page.getByRole("radio", { name: "Verdicts" }).click();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    site.stop();
    await page.reload();
    await culprit.diagnosed();

    await test.step("the charts show the results file, and follow the slider", async () => {
      await page.getByRole("radio", { name: "How accurate is it?" }).click();
      const row = culprit.region("Beside other methods").getByRole("row", { name: /first release/ });
      await expect(row.getByRole("cell").first()).toHaveText(
        `${runs.frozen?.tests.fa15?.top1.mean.toFixed(1)}`,
      );
      await expect(page.locator(".recharts-bar-rectangle")).toHaveCount(11);
      await page.getByRole("radio", { name: "Everyday programs" }).click();
      await page.getByRole("radio", { name: "IoU" }).click();
      await expect(row.getByRole("cell").first()).toHaveText(
        `${runs.frozen?.tests.everyday?.iou.mean.toFixed(1)}`,
      );

      const markAt = async (): Promise<number> =>
        Number(await page.locator(".slider-mark line").getAttribute("x1"));
      const before = await markAt();
      await culprit.setThreshold(0.8);
      await expect(culprit.region("What the threshold does")).toContainText("Slider: 80%");
      expect(await markAt()).toBeGreaterThan(before);
      await expectAccessible(page, "How accurate is it?");
    });

    await test.step("the input and the evidence are those of the selected suspect", async () => {
      await page.getByRole("radio", { name: "Inside the model" }).click();
      const selected = page.getByRole("list", { name: "Positions" }).locator("[aria-current=true] code");
      await expect(selected).toHaveText("[]");
      const findings = page.getByRole("list", { name: "Findings" });
      await expect(findings).toContainText("By itself it is a list.");
      const first = await findings.textContent();
      await culprit.suspects.nth(1).click();
      await expect(findings).not.toHaveText(first ?? "");
      await expectAccessible(page, "Inside the model");
    });

    await test.step("the recovered tree follows an edit, and the cursor", async () => {
      const tree = culprit.region("The tree in its vectors");
      const links = tree.getByRole("list", { name: "The probe's links" }).getByRole("listitem");
      await culprit.diagnose("let one = 1\nlet area = width * height");
      await expect(tree.locator("text")).toHaveText(["let", "area", "=", "width", "*", "height"]);
      await expect(links).toHaveCount(5);
      await page.keyboard.type(" + margin");
      await expect(links).toHaveCount(7);
      await expect(links.filter({ hasText: "margin" })).not.toHaveCount(0);
      await expect(tree.locator("path.right, path.wrong")).toHaveCount(7);
      await page.keyboard.press("ArrowUp");
      await expect(tree).toContainText(/In one, it finds \d of the compiler's 3 links/);
    });
  });
});

test("a view or a probe that cannot be fetched says so, and the verdicts remain", async ({
  culprit,
  page,
  site,
}) => {
  site.override(/assets\/Accuracy-.*\.js/, (response) => response.writeHead(503).end());
  site.override(/probe\.json/, (response) => response.end("{}"));
  await culprit.open(BROKEN_SUM);
  await page.getByRole("radio", { name: "How accurate is it?" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.getByRole("radio", { name: "Inside the model" }).click();
  await expect(culprit.region("The tree in its vectors")).toContainText("The probe is damaged");
  await page.getByRole("radio", { name: "Verdicts" }).click();
  await expect(culprit.suspects).toHaveCount(3);
});
