// Tries the build in dist/ in another browser, over WebDriver: blame and a fix, links, files and frames.
//   npx tsx e2e/smoke.ts firefox               needs Firefox and geckodriver
//   xvfb-run -a npx tsx e2e/smoke.ts webkit    needs WebKitWebDriver (Debian's webkit2gtk-driver)

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { By, until, type WebDriver, type WebElementPromise } from "selenium-webdriver";
import { decodeLink, encodeLink } from "../src/app/formats/link.ts";
import { allowAnyOrigin, CoursePage, SANDBOX } from "./support/course-page.ts";
import { verdictsOn, waitForText } from "./support/in-page.ts";
import { BROKEN_SUM } from "./support/programs.ts";
import { Site } from "./support/site.ts";
import { PATIENCE_MS, withBrowser } from "./support/webdriver.ts";

const released = (name: string): Buffer =>
  readFileSync(new URL(`../src/app/formats/released/0.1.0/${name}`, import.meta.url));

type Trials = Record<string, (site: Site) => Promise<void>>;

function trialsIn(browser: WebDriver, notes: CoursePage): Trials {
  const evaluate = (expression: string): Promise<string> => browser.executeScript(`return ${expression}`);
  const see = (text: string): Promise<string> => evaluate(waitForText(text));
  const find = (path: string): WebElementPromise =>
    browser.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
  const click = (label: string): Promise<void> => find(`//button[starts-with(., "${label}")]`).click();
  const drop = (name: string, bytes: Buffer): Promise<string> =>
    evaluate(`dispatchEvent(Object.assign(new Event("drop"), {
      dataTransfer: { files: [new File([new Uint8Array([${bytes.join()}])], "${name}")] },
    }))`);

  async function embed(site: Site, sandbox?: string): Promise<void> {
    const fragment = await encodeLink({ view: "compact", program: { title: "Framed", source: BROKEN_SUM } });
    await browser.get(notes.embedding(site.url + fragment, sandbox));
    await browser.switchTo().frame(0);
  }

  async function openInFull(): Promise<void> {
    const before = await browser.getAllWindowHandles();
    await find('//a[@href and contains(., "Open in full")]').click();
    const opened = async (): Promise<string> =>
      (await browser.getAllWindowHandles()).find((tab) => !before.includes(tab)) ?? "";
    const tab = await browser.wait(opened, PATIENCE_MS);
    await browser.switchTo().defaultContent();
    await browser.get("about:blank");
    await browser.switchTo().window(tab);
    await find('//button[. = "Gallery"]');
  }

  async function editInFrame(): Promise<void> {
    await find('//*[@aria-label = "Suspects"]');
    assert.match(await evaluate(verdictsOn("let carried = 1")), /val carried : int/);
    await openInFull();
    await see("let carried = 1");
    await click("Drafts");
    await find('//dialog//li[contains(., "Framed") and contains(., "Open now")]');
  }

  return {
    async "blame and a fix"({ url }) {
      await browser.get(url);
      await see("Model on WASM");
      assert.match(
        await evaluate(verdictsOn(BROKEN_SUM)),
        /The compiler says.*sum rest.*The model suspects.*\d%/s,
      );
      assert.notEqual((await browser.findElements(By.css(".cm-blame"))).length, 0);
      for (const label of ["Give me a hint", "Show", "Apply"]) await click(label);
      await see("The compiler accepts this program.");
    },
    async links({ url }) {
      const { playground, lecture } = JSON.parse(String(released("links.json")));
      await browser.get(`${url}${playground}).`);
      await see("déjà 😀");
      await click("Share");
      const made = await find('//input[@aria-label = "Link" and @value != ""]').getAttribute("value");
      assert.deepEqual(await decodeLink(new URL(made ?? "").hash), await decodeLink(playground));
      await browser.get(`${url}?cut${lecture.slice(0, -4)}`);
      await see("This link is damaged");
      await browser.get(url + lecture);
      await see("1 of 2");
    },
    async files({ url }) {
      await browser.get(url);
      await find('//button[. = "Gallery"]');
      await drop("latin.ml", Buffer.from("(* déjà *)", "latin1"));
      await see("It is not UTF-8");
      await drop("week-2.culprit.json", released("week-2.culprit.json"));
      await click("Present");
      await see("déjà 😀");
    },
    async "a frame on another site"(site) {
      await embed(site);
      await editInFrame();
    },
    async "a sandboxed frame"(site) {
      allowAnyOrigin(site);
      await embed(site, SANDBOX);
      await editInFrame();
    },
    async "a sandboxed frame without CORS"(site) {
      await embed(site, SANDBOX);
      await see(BROKEN_SUM);
      await openInFull();
      await see("n + sum rest");
    },
  };
}

const name = process.argv[2] ?? "";
await withBrowser(name, async (browser) => {
  console.log(name, (await browser.getCapabilities()).getBrowserVersion());
  const notes = await new CoursePage().start();
  for (const [what, trial] of Object.entries(trialsIn(browser, notes))) {
    // A port of its own gives each trial empty storage and caches.
    const site = await new Site().start();
    const failure = await trial(site).catch(String);
    console.log(`${what}: ${failure ?? "passed"}`);
    if (failure) process.exitCode = 1;
    site.stop();
  }
  notes.stop();
});
