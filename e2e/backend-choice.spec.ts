import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions, SOFTWARE_GPU } from "./support/browser.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM } from "./support/programs.ts";
import { DIST } from "./support/site.ts";

test.use({ launchOptions: launchOptions(SOFTWARE_GPU) });

test("moves to WebGPU where it is faster, and remembers that", async ({ culprit, page, site }) => {
  // The software adapter passes for a real one, and the WASM worker's clock runs a million times too fast.
  await page.addInitScript(`Object.defineProperty(GPUAdapter.prototype, "info", { get: () => ({}) })`);
  site.override(/wasm\.worker/, (response) => {
    const path = response.req.url?.slice(new URL(site.url).pathname.length) ?? "";
    response.writeHead(200, { "Content-Type": "text/javascript" });
    response.end(`performance.now = () => Date.now() * 1e6;\n${readFileSync(join(DIST, path), "utf8")}`);
  });
  const status = page.getByRole("contentinfo");
  await culprit.open(BROKEN_SUM);
  await expect(status).toContainText("Model on WebGPU", { timeout: 180_000 });

  site.requested.length = 0;
  await page.reload();
  await expect(status).toContainText("Model on WebGPU");
  expect(site.requested.filter((path) => path.includes("wasm.worker"))).toEqual([]);
});
