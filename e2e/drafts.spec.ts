import { CulpritPage } from "./support/culprit-page.ts";
import { expect, test } from "./support/fixtures.ts";
import { SUM } from "./support/programs.ts";

test("starts a new program in the editor, and undoes deletions", async ({ culprit, page }) => {
  const rows = page.getByRole("dialog").getByRole("listitem");
  await culprit.visit();
  for (const name of ["one", "two", "three"]) {
    await culprit.button("Drafts").click();
    await culprit.button("New program").click();
    await expect(culprit.editor).toBeFocused();
    await page.keyboard.insertText(`let ${name} = 0`);
  }
  await culprit.button("Drafts").click();
  await culprit.button("Delete three").dblclick();
  await expect(rows).toHaveText([/^two/, /^one/]);
  await culprit.button("Delete one").click();
  await expect(culprit.button("Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await culprit.button("Close").click();
  await culprit.button("Undo").click();
  await culprit.expectText("let three = 0");
  await page.reload();
  await culprit.button("Drafts").click();
  await expect(rows).toHaveText([/^three/, /^two/, /^one/]);
});

test("an idle tab follows another's edits, and goes on with the same draft", async ({
  culprit,
  context,
  site,
}) => {
  await culprit.visit();
  await culprit.paste("let shared = 0");
  const other = new CulpritPage(await context.newPage(), site.url);
  await other.visit();
  await other.paste("let second = 2");
  await culprit.expectText("let second = 2");
  await other.button("Drafts").click();
  await culprit.paste("let first = 1");
  await expect(other.page.getByRole("dialog").getByRole("listitem")).toHaveText([/^first/]);
  await other.expectText("let first = 1");
});

test("asks the browser to keep the drafts, and says so until it will", async ({ culprit, page }) => {
  await page.addInitScript(() => {
    Object.assign(navigator.storage, {
      persist: async () => sessionStorage.setItem("asked", "yes"),
      persisted: async () => "asked" in sessionStorage && "granted" in sessionStorage,
    });
  });
  const note = page.getByText("has not promised to keep these");
  await culprit.visit();
  await culprit.paste(SUM);
  await culprit.button("Drafts").click();
  await expect(note).toBeVisible();
  await culprit.button("Close").click();
  await page.evaluate(() => sessionStorage.setItem("granted", "yes"));
  await culprit.button("Drafts").click();
  await expect(culprit.button(/^sum/)).toBeVisible();
  await expect(note).toHaveCount(0);
});

const STORAGE_FAULTS = {
  full: `for (let size = 2 ** 22, key = localStorage.length; size >= 1; key++) {
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
  }`,
  blocked: `Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
  })`,
};

for (const [fault, script] of Object.entries(STORAGE_FAULTS)) {
  test(`says that storage is ${fault}, and keeps the draft while the tab lasts`, async ({
    culprit,
    page,
  }) => {
    const prompts: string[] = [];
    page.on("dialog", (prompt) => {
      prompts.push(prompt.type());
      return prompt.accept();
    });
    await page.addInitScript(script);
    await culprit.visit();
    await culprit.editor.click();
    await culprit.paste("let early = 0");
    await culprit.paste(SUM);
    await expect(culprit.region("Notices")).toContainText("storage is full or blocked");
    expect(await culprit.savedFile(culprit.button("Save it"))).toEqual({ name: "sum.ml", text: SUM });
    await page.reload();
    expect(prompts).toEqual(["beforeunload"]);
    await culprit.expectText(SUM);

    await culprit.button("Dismiss").click();
    await culprit.button("Gallery").click();
    await culprit.button(/^Below zero/).click();
    await culprit.button("Drafts").click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/^sum.*Not saved/]);
    await culprit.button(/^sum/).click();
    await culprit.expectText(SUM);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test("an edit can be undone at any time", async ({ culprit, page }) => {
    const pasted = "let s = “hi”";
    await page.clock.install();
    await culprit.open("");
    await culprit.paste(pasted);
    await culprit.button("Clean it up").click();
    await culprit.diagnosed();
    await page.clock.fastForward("05:00");
    await culprit.button("Undo").click();
    await culprit.expectText(pasted);
    await culprit.button("Redo").click();
    await culprit.expectText('let s = "hi"');
    await culprit.button("Undo the last edit").click();
    await culprit.expectText(pasted);
  });
});
