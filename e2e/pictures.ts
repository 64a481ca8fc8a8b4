// Makes the pictures in docs/images from the build in dist/: `npx tsx e2e/pictures.ts`.
// With `--icons`, makes the PNG icons in public/ from icon.svg instead.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "./support/browser.ts";
import { CulpritPage } from "./support/culprit-page.ts";
import { Site } from "./support/site.ts";

const pathOf = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

async function makeIcons(page: Page): Promise<void> {
  await page.setContent(`<body style="margin: 0">${await readFile(pathOf("public/icon.svg"), "utf8")}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: pathOf(`public/icon-${size}.png`), omitBackground: true });
  }
}

async function makeScreenshots(culprit: CulpritPage): Promise<void> {
  const { page } = culprit;
  async function shoot(name: string): Promise<void> {
    await culprit.diagnosed();
    await page.mouse.move(0, 0);
    await page.screenshot({ path: pathOf(`docs/images/${name}.png`) });
  }

  await page.setViewportSize({ width: 1240, height: 680 });
  await culprit.visit();
  await page.getByText("Ready to work offline").waitFor({ timeout: 120_000 });
  await shoot("playground");

  await page.setViewportSize({ width: 1024, height: 768 });
  await culprit.button("Lecture").click();
  await culprit.button("Reason").click();
  await shoot("lecture");
  await culprit.button("Leave the lecture").click();

  await page.setViewportSize({ width: 1024, height: 480 });
  await culprit.button("Practice").click();
  await culprit.editor.getByText("0", { exact: true }).click();
  await culprit.button("Check my guess").click();
  await shoot("practice");
}

const site = await new Site().start();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  if (process.argv.includes("--icons")) await makeIcons(page);
  else await makeScreenshots(new CulpritPage(page, site.url));
} finally {
  await browser.close();
  site.stop();
}
