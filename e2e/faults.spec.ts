import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import type { Page, Worker } from "@playwright/test";
import { nameOfBuild } from "../src/app/offline/build-name.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, baseCaseSuspect } from "./support/programs.ts";
import { DIST } from "./support/site.ts";

const link = { view: "playground", program: { title: "", source: BROKEN_SUM } } as const;

function damagedModel(): Buffer {
  const { file } = JSON.parse(readFileSync(join(DIST, "models/manifest.json"), "utf8"));
  return readFileSync(join(DIST, "models", file)).fill(7, 5000, 5004);
}

const answer = (type: string, body: string | Buffer) => (response: ServerResponse) =>
  response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=3600" }).end(body);

test("the editor and the compiler work while the model downloads, and a stall offers Retry", async ({
  culprit,
  page,
  site,
}) => {
  await page.clock.install();
  const mend = site.override(/\.onnx/, (response) => response.writeHead(200).write("the first bytes"));
  await culprit.visit();
  await culprit.paste(BROKEN_SUM);
  await expect(culprit.underline).toHaveText("sum rest");
  await expect(page.getByRole("progressbar", { name: "Loading the model" })).toHaveAttribute(
    "value",
    /^0\.\d/,
  );
  await expect(culprit.blame).toHaveCount(0);

  await expect(async () => {
    await page.clock.fastForward(15_000);
    await expect(culprit.region("Model")).toContainText(/The download of the model.* stalled/, {
      timeout: 500,
    });
  }).toPass();
  mend();
  await culprit.button("Retry").click();
  await expect(culprit.suspects).toHaveCount(3);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("says what went wrong with each download, keeps the compiler's verdict, and retries", async ({
  culprit,
  site,
}) => {
  const faults: [RegExp, (response: ServerResponse) => void, string][] = [
    [/manifest\.json/, answer("application/json", "{"), "manifest is damaged"],
    [/\.onnx/, (response) => response.destroy(), "The download of the model failed"],
    [/\.onnx/, (response) => response.writeHead(404).end(), "The server answered 404"],
    [/\.wasm$/, answer("text/html", "<h1>Welcome</h1>"), "sent a web page instead of the model's runtime"],
    [/\.wasm$/, answer("application/wasm", "not WebAssembly"), "runtime could not start"],
    [/\.onnx/, answer("application/octet-stream", damagedModel()), "The model file is damaged"],
  ];
  for (const [index, [path, misbehave, message]] of faults.entries()) {
    const mend = site.override(path, misbehave);
    await (index === 0 ? culprit.visit(link) : culprit.button("Retry").click());
    await expect(culprit.region("Model")).toContainText(message);
    await expect(culprit.underline).toHaveText("sum rest");
    mend();
  }
  await culprit.button("Retry").click();
  await expect(culprit.suspects).toHaveCount(3);
});

test("says so when the compiler cannot be loaded, and tries again", async ({ culprit, page, site }) => {
  const mend = site.override(/diagnosis\.worker/, (response) => response.writeHead(503).end());
  await culprit.visit(link);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  mend();
  await culprit.button("Try again").click();
  await expect(culprit.suspects).toHaveCount(3);
});

test("a tab that a deployment has left behind offers to reload", async ({ culprit, page, site }) => {
  const html = readFileSync(join(DIST, "index.html"), "utf8");
  const mends = [
    site.override(
      /index\.html/,
      answer("text/html", html.replace(/culprit-\w{16}/, nameOfBuild("0".repeat(64)))),
    ),
    site.override(/wasm\.worker|Accuracy.*\.js/, (response) => response.writeHead(404).end()),
  ];
  await culprit.visit(link);
  await expect(culprit.region("Model")).toContainText("Culprit has been updated");
  await page.getByRole("radio", { name: "How accurate is it?" }).check();
  await expect(page.getByRole("alert")).toContainText("Culprit has been updated");
  await expect(page.getByText("Check your connection")).toHaveCount(0);

  for (const mend of mends) mend();
  await culprit.button("Reload").click();
  await expect(culprit.suspects).toHaveCount(3);
  await culprit.expectText(BROKEN_SUM);
});

test("on a host that sends no policy, the page's own refuses an injected script", async ({ page, site }) => {
  site.override(/\/$/, answer("text/html", readFileSync(join(DIST, "index.html"))));
  site.override(/\.worker/, (response) => response.writeHead(404).end());
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: "document.title = 'Injected'" })).rejects.toThrow(
    /Content Security Policy/,
  );
});

async function kill(page: Page, name: string, how: string): Promise<void> {
  const worker = page.workers().find((each) => each.url().includes(name)) as Worker;
  await Promise.all([
    worker.waitForEvent("close"),
    worker.evaluate(`void setTimeout(() => { ${how} }, 100)`),
  ]);
}

test("recovers from crashed workers", async ({ culprit, page, misconduct }) => {
  await culprit.open(BROKEN_SUM);
  const crashes = [
    ["diagnosis.worker", "throw new Error('Staged crash')"],
    ["diagnosis.worker", "close()"],
    ["wasm.worker", "throw new Error('Staged crash')"],
  ] as const;
  for (const [index, [name, how]] of crashes.entries()) {
    await kill(page, name, how);
    await culprit.diagnose("\n".repeat(index + 1) + BROKEN_SUM);
    await expect(baseCaseSuspect(culprit)).toContainText(`Line ${index + 4}`);
  }
  misconduct.splice(0, Infinity, ...misconduct.filter((line) => !line.includes("Staged crash")));
});
