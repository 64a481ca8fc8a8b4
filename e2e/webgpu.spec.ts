import { launchOptions, SOFTWARE_GPU } from "./support/browser.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, baseCaseSuspect, expectBaseCaseStory } from "./support/programs.ts";
import { THRIFT } from "./support/thrift.ts";

test.use({ launchOptions: launchOptions([...SOFTWARE_GPU, ...THRIFT]), serviceWorkers: "allow" });

test("WebGPU blames as WASM does, works offline, and gives way when its device is lost", async ({
  culprit,
  page,
  site,
  misconduct,
}) => {
  const status = page.getByRole("contentinfo");
  const blames = (): Promise<number[]> =>
    culprit.blame.evaluateAll((marks) => marks.map(({ dataset }) => Number(dataset.p)));

  await test.step("until WebGPU is chosen, its runtime is not fetched", async () => {
    await culprit.open(BROKEN_SUM);
    await expect(status).toContainText(/Ready to work offline.*Model on WASM/);
    expect(site.requested.filter((path) => path.includes("asyncify"))).toEqual([]);
  });

  await test.step("a host without that runtime still works", async () => {
    const mend = site.override(/asyncify/, (response) => response.writeHead(404).end());
    await culprit.choose("WebGPU");
    await expect(status).toContainText("Model on WASM (WebGPU failed)");
    await culprit.choose("WASM");
    await expect(status).toContainText("Model on WASM ·");
    await culprit.diagnosed();
    mend();
  });

  await test.step("the two back ends agree", async () => {
    await culprit.setThreshold(0);
    const onWasm = await blames();
    await culprit.choose("WebGPU");
    await expect(status).toContainText("Model on WebGPU");
    await culprit.diagnosed();
    const onGpu = await blames();
    expect(onGpu).toHaveLength(onWasm.length);
    const gap = Math.max(...onGpu.map((p, index) => Math.abs(p - (onWasm[index] ?? 2))));
    expect(gap).toBeLessThanOrEqual(0.02);
    await culprit.setThreshold(0.5);
    await expectBaseCaseStory(culprit);
  });

  await test.step("two questions at once are both answered", async () => {
    await page.getByRole("radio", { name: "Inside the model" }).check();
    await expect(page.getByRole("figure", { name: "The two trees" })).toBeVisible();
    // The tree is asked for while the blame is still being worked out.
    await culprit.diagnose(BROKEN_SUM.replaceAll("rest", "others"));
    await expect(page.getByRole("figure", { name: "The two trees" })).toContainText("others");
    await expect(status).toContainText("Model on WebGPU");
    await page.getByRole("radio", { name: "Verdicts" }).check();
  });

  await test.step("once used, WebGPU needs no server", async () => {
    site.stop();
    await page.reload();
    await expect(status).toContainText("Model on WebGPU");
  });

  await test.step("a lost device", async () => {
    const worker = page.workers().find((each) => each.url().includes("webgpu.worker"));
    await worker?.evaluate(`{
      const create = GPUDevice.prototype.createCommandEncoder;
      GPUDevice.prototype.createCommandEncoder = function () { this.destroy(); return create.call(this); };
    }`);
    await culprit.paste(BROKEN_SUM);
    await expect(status).toContainText("Model on WASM (WebGPU failed)");
    await culprit.diagnosed();
    await expect(baseCaseSuspect(culprit)).toBeVisible();
    // The worker raises the loss as an error of its own, which the page has handled.
    misconduct.splice(0, Infinity, ...misconduct.filter((line) => !line.includes("device was lost")));
  });
});
