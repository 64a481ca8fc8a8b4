import type { FrameLocator, Page } from "@playwright/test";
import { decodeLink, encodeLink } from "../src/app/formats/link.ts";
import { allowAnyOrigin, CoursePage, SANDBOX } from "./support/course-page.ts";
import { CulpritPage } from "./support/culprit-page.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { BROKEN_SUM } from "./support/programs.ts";

const program = { title: "Sum <b>", source: BROKEN_SUM, expected: "val sum : int list -> int" };

const test = base.extend<{ embed(sandbox?: string): Promise<FrameLocator> }>({
  embed: async ({ page, site }, use) => {
    const notes = await new CoursePage().start();
    const address = site.url + (await encodeLink({ view: "compact", program, settings: { fixes: false } }));
    await use(async (sandbox) => {
      await page.goto(notes.embedding(address, sandbox));
      return page.frameLocator("iframe");
    });
    notes.stop();
  },
});

async function openInFull(page: Page, frame: FrameLocator): Promise<CulpritPage> {
  const link = frame.getByRole("link", { name: "Open in full" });
  const [tab] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  return new CulpritPage(tab, "");
}

test("a frame on another site keeps its expected types, and carries edits to the drafts", async ({
  embed,
  page,
}) => {
  const frame = await embed();
  const expected = frame.getByRole("textbox", { name: "Expected types" });
  await expected.press("ControlOrMeta+a");
  await expected.press("Delete");
  await expected.pressSequentially("val n : int");

  await (await openInFull(page, frame)).editor.waitFor();
  const full = await openInFull(page, frame);
  await full.expectText("val n : int", full.page.getByRole("textbox", { name: "Expected types" }));
  await full.button("Drafts").click();
  await expect(full.page.getByRole("dialog").getByRole("listitem")).toHaveText([/^Sum <b>.*Open now/]);
});

test("a sandboxed frame diagnoses, and lets edits out though it has no storage", async ({
  embed,
  page,
  site,
}) => {
  allowAnyOrigin(site);
  const prompts: string[] = [];
  page.on("dialog", (prompt) => {
    prompts.push(prompt.type());
    return prompt.accept();
  });
  let frame = await embed(SANDBOX);
  await expect(frame.getByRole("list", { name: "Suspects" })).toContainText("%");
  const editor = frame.getByRole("textbox", { name: /^OCaml program/ });
  await editor.click();
  await editor.press("ControlOrMeta+End");
  await editor.pressSequentially(" + 1");
  await expect(frame.getByText("Edits made here")).toBeVisible();
  await editor.press("ControlOrMeta+Enter");
  await expect(frame.getByRole("region", { name: "Results" })).toContainText("Finished");
  await expect(frame.getByRole("region", { name: "Notices" })).toBeEmpty();
  const saved = await new CulpritPage(page, "").savedFile(
    frame.getByRole("button", { name: "Save as a file" }),
  );
  expect(saved.text).toBe(`${BROKEN_SUM} + 1`);
  await (await openInFull(page, frame)).expectText(`${BROKEN_SUM} + 1`);

  frame = await embed("allow-scripts");
  expect(prompts).toEqual([]);
  await editor.click();
  await editor.press("ControlOrMeta+End");
  await editor.pressSequentially(" + 2");
  await frame.getByRole("link", { name: "Open in full" }).click();
  await expect(frame.getByRole("dialog")).toContainText("This frame may not open a tab");
  const field = frame.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#v1\./);
  const { content } = await decodeLink(new URL(await field.inputValue()).hash);
  expect(content).toMatchObject({ keep: true, program: { source: `${BROKEN_SUM} + 2` } });
});

test("a sandboxed frame shows the program and the way out, if the host sends no CORS header", async ({
  embed,
  page,
}) => {
  const frame = await embed(SANDBOX);
  await expect(frame.getByRole("heading", { level: 2 })).toHaveText(program.title);
  await expect(frame.locator("pre")).toHaveText([program.source, program.expected]);
  const full = await openInFull(page, frame);
  await full.expectText(BROKEN_SUM);
  await full.button("Share").click();
  await expect(full.page.getByLabel("Turn fixes off")).toBeChecked();
});
