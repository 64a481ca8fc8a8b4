import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** No serious or critical violation in either theme, and nothing wider than a phone. */
export async function expectAccessible(page: Page, view: string): Promise<void> {
  for (const [colorScheme, width] of [
    ["dark", 375],
    ["light", 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 1400 });
    // The legacy mode opens no second page for each run; it lacks only cross-origin frames.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    expect.soft(serious, `${view}, ${colorScheme}`).toEqual([]);
    const overflow = await page.evaluate(() => {
      const { scrollWidth, clientWidth } = document.querySelector("dialog") ?? document.documentElement;
      return scrollWidth - clientWidth;
    });
    expect.soft(overflow, `${view} at ${width} px`).toBe(0);
  }
}
