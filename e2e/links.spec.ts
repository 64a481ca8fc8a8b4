import { createHash } from "node:crypto";
import { encodeLink } from "../src/app/formats/link.ts";
import { CulpritPage } from "./support/culprit-page.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM } from "./support/programs.ts";

test("a link carries code, expected types and settings, and can turn fixes off", async ({
  culprit,
  page,
  site,
}) => {
  const program = { title: "Sum", source: BROKEN_SUM, expected: "val sum : int list -> int" };
  await culprit.visit({ view: "playground", program });
  await culprit.setThreshold(0.25);
  await culprit.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("The link contains the code");
  await page.getByLabel("Turn fixes off").check();
  const address = await culprit.linkShown();

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(address);
  await culprit.expectText(BROKEN_SUM);
  await culprit.expectText(program.expected, page.getByRole("textbox", { name: "Expected types" }));
  await expect(page.getByRole("slider")).toHaveValue("0.25");
  await expect(culprit.region("Explanation")).toContainText("Fixes are turned off");

  await culprit.paste(`${BROKEN_SUM}\n`);
  await expect(page).toHaveURL(site.url);
  await page.reload();
  await culprit.diagnosed("blamed");
  await expect(culprit.region("Explanation")).toContainText("Fixes are turned off");
  await expect(culprit.button("Give me a hint")).toHaveCount(0);
  await expect(page.getByText("A short lesson")).toHaveCount(0);

  await page.goto(address.slice(0, -9));
  await expect(culprit.region("Notices")).toContainText("This link is damaged");
  await culprit.expectText(`${BROKEN_SUM}\n`);
});

test("a link opens a compact view in course notes", async ({ culprit, page, site }) => {
  await culprit.visit({ view: "playground", program: { title: "Sum", source: BROKEN_SUM } });
  await culprit.button("Share").click();
  await page.getByLabel("A frame in course notes").check();
  const html = await culprit.linkShown("HTML to embed");
  site.override(/notes/, (response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));

  await page.goto(new URL("/notes.html", site.url).href);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("list", { name: "Suspects" })).toContainText("[]");
  await expect(frame.getByRole("button", { name: "Gallery" })).toHaveCount(0);
  const [tab] = await Promise.all([
    page.waitForEvent("popup"),
    frame.getByRole("link", { name: "Open in full" }).click(),
  ]);
  const full = new CulpritPage(tab, site.url);
  await expect(full.button("Gallery")).toBeVisible();
  await full.expectText(BROKEN_SUM);
});

test("HTML in code and titles stays text", async ({ culprit, page }) => {
  const html = "<b id=markup>bold</b>";
  const program = { title: html, note: html, source: `let n = 1 + "${html}"` };
  const expectText = async (where = page.locator("body")): Promise<void> => {
    await expect(where).toContainText(html);
    await expect(page.locator("#markup")).toHaveCount(0);
  };
  await culprit.visit({ view: "lecture", deck: { title: html, programs: [program] } });
  await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveAttribute(
    "content",
    /default-src 'none'/,
  );
  await culprit.diagnosed();
  await culprit.button("Fix").click();
  await expectText(page.getByRole("heading", { level: 1 }));
  await expectText(page.locator(".lesson"));
  await culprit.button("Keep this deck").click();
  await expectText(culprit.region("Notices"));

  await culprit.visit({ view: "playground", program });
  await culprit.editor.press("End");
  await culprit.editor.press("Space");
  await culprit.diagnosed();
  await expectText(culprit.region("Compiler"));
  await culprit.button("Drafts").click();
  await expectText(page.getByRole("dialog"));
});

test("a link's settings stay with its draft, and with no other", async ({ culprit, page }) => {
  const expectSettings = async (threshold: string, mode: string): Promise<void> => {
    await expect(page.getByRole("slider")).toHaveValue(threshold);
    await expect(page.getByRole("contentinfo")).toContainText(mode);
  };
  const openDraft = async (name: RegExp): Promise<void> => {
    await culprit.button("Drafts").click();
    await culprit.button(name).click();
  };
  const program = { title: "Linked", source: BROKEN_SUM };
  const settings = { threshold: 0.2, textOnly: true };
  await culprit.visit();
  await culprit.paste("let own = 1");
  await culprit.visit({ view: "lecture", deck: { title: "", programs: [program] }, settings });
  await culprit.button("Leave the lecture").click();
  await expectSettings("0.5", "with evidence");

  await page.goto(`${culprit.url}${await encodeLink({ view: "playground", program, settings })}).`);
  await expectSettings("0.2", "text only");
  await culprit.paste("let linked = 1");
  await openDraft(/^own/);
  await expectSettings("0.5", "with evidence");
  await page.reload();
  await openDraft(/^Linked/);
  await expectSettings("0.2", "text only");
  await culprit.choose("Text only");
  await page.reload();
  await expectSettings("0.2", "with evidence");
});

test("offers the file in place of a link that would not open", async ({ culprit, page }) => {
  const noise = (seed: string): string =>
    createHash("shake256", { outputLength: 300_000 }).update(seed).digest("base64");
  const programs = ["a", "b", "c"].map((title) => ({ title, source: `(* ${noise(title)} *)` }));
  await culprit.visit();
  const file = JSON.stringify({ format: "culprit-deck", version: 1, title: "Big", programs });
  await culprit.pickFile("Open files or a zip", "BIG.JSON", `\ufeff${file}`);
  await culprit.button("Link").click();
  const { text } = await culprit.savedFile(culprit.button("Save Big.culprit.json"));
  expect(JSON.parse(text).programs).toEqual(programs);
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
});
