import { type BrowserContext, test as base, expect } from "@playwright/test";
import { CulpritPage } from "./culprit-page.ts";
import { Site } from "./site.ts";

/** Collects what must never happen: an uncaught error, a breach of the policy, a request to another origin. */
export function watchForMisconduct(context: BrowserContext, site: Site): string[] {
  const seen: string[] = [];
  const { origin } = new URL(site.url);
  context.on("weberror", (error) => seen.push(String(error.error())));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) seen.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) seen.push(`Requested ${request.url()}`);
  });
  return seen;
}

export const test = base.extend<{ site: Site; misconduct: string[]; culprit: CulpritPage }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await new Site().start();
    await use(site);
    site.stop();
  },
  misconduct: async ({ context, site }, use) => {
    const seen = watchForMisconduct(context, site);
    await use(seen);
    expect(seen).toEqual([]);
  },
  culprit: async ({ page, site, misconduct: _ }, use) => {
    await use(new CulpritPage(page, site.url));
  },
});

export { expect };
