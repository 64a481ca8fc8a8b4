import { megabytesGzipped } from "../../e2e/support/downloads.ts";
import { type Cell, table } from "../corpus/tables.ts";
import type { Driver } from "./driver.ts";
import { FILE_LINES, longFile, SHORT_PROGRAMS } from "./programs.ts";

const TYPED = "1 + 2 * (score - 3) + ";

/** For each size of file, in a fresh page: the first diagnosis, the memory that it adds, and the main thread's worst. */
export async function files(driver: Driver): Promise<string> {
  const rows: Cell[][] = [];
  for (const lines of FILE_LINES) {
    const { source, cursor } = longFile(lines);
    await driver.withPage("wasm", async (page) => {
      const before = await page.megabytes();
      const stages = await page.call("paste", source);
      const added = (await page.megabytes()) - before;
      const tasks = [await page.call("type", cursor, TYPED), await page.call("dragSlider")];
      rows.push([
        lines,
        Math.round(stages?.blame ?? Number.NaN),
        added.toFixed(1),
        ...tasks.map((ms) => Math.round(ms) || "none"),
      ]);
    });
  }
  const head = [
    "lines",
    "ms to blame from cold",
    "MB added",
    "task over 50 ms: typing",
    "dragging the slider",
  ];
  return table("Files", [head, ...rows]);
}

const READINGS = 5;

export function memory(driver: Driver, edits: number): Promise<string> {
  return driver.withPage("wasm", async (page) => {
    const readings: [number, string][] = [];
    for (let done = 1; done <= edits; done++) {
      // The counter makes every text, and so every remembered check, a new one.
      const source = SHORT_PROGRAMS[done % SHORT_PROGRAMS.length] ?? "";
      await page.call("paste", source.replace(/^let /gm, `let (* ${done} *) `));
      if (done % Math.ceil(edits / READINGS) === 0)
        readings.push([done, (await page.megabytes()).toFixed(1)]);
    }
    return table("Memory", [
      ["after edits", ...readings.map(([done]) => done)],
      ["MB held", ...readings.map(([, held]) => held)],
    ]);
  });
}

export async function downloads(driver: Driver): Promise<string> {
  const { site, browser } = driver;
  site.requested.length = 0;
  const mend = site.override(/manifest\.json/, (response) => response.writeHead(503).end());
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.locator(".cm-compiler-error").first().waitFor();
  const first = megabytesGzipped(site);
  await page.close();
  mend();
  await driver.withPage("wasm", async () => undefined);
  return table("Downloads", [
    ["", "MB gzipped"],
    ["Before the editor and the compiler's verdict work", first],
    ["Everything for offline use on WASM", megabytesGzipped(site)],
  ]);
}
