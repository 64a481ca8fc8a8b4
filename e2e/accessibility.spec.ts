import { expectAccessible } from "./support/accessible.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, TWO_MISTAKES } from "./support/programs.ts";

test("the playground and its dialogs", async ({ culprit, page }) => {
  await culprit.open(`${TWO_MISTAKES}\nlet f = function 0 -> 1\nlet g x = failwith "later"`);
  await culprit.button("Expected types").click();
  await culprit.showFixes();
  await culprit.button("Show why it is an error").click();
  await expect(culprit.region("Why it is an error")).toContainText("*. needs a float here");
  await expectAccessible(page, "errors and fixes");

  await culprit.diagnose("```\nlet x = 1\n```");
  await expectAccessible(page, "a syntax error with a clean-up");
  await culprit.button("Clean it up").click();
  await culprit.diagnosed();
  await expectAccessible(page, "a well-typed program and a notice");

  for (const dialog of ["Gallery", "Drafts", "Share", "Settings", "Decks"]) {
    await culprit.button(dialog).press("Enter");
    await expectAccessible(page, dialog);
    if (dialog !== "Decks") await page.keyboard.press("Escape");
  }
  await culprit.button("New deck").click();
  await culprit.button("Add the program in the editor").click();
  await culprit.button("Link").click();
  await expectAccessible(page, "a deck");
});

test("lectures, practice and the compact view", async ({ culprit, page }) => {
  await culprit.visit();
  await culprit.button("Lecture").click();
  await culprit.diagnosed();
  for (const step of ["Run", "Fix"]) {
    await culprit.button(step).click();
    await expectAccessible(page, `a lecture's ${step}`);
  }
  await culprit.button("Leave the lecture").click();

  await culprit.button("Practice").click();
  await culprit.editor.press("ArrowDown");
  await expectAccessible(page, "a guess");
  await culprit.button("Check my guess").click();
  await culprit.diagnosed();
  await expectAccessible(page, "the answers");
  await culprit.button("Now repair it").click();
  await expectAccessible(page, "a repair");

  await culprit.visit({ view: "compact", program: { title: "Sum", source: BROKEN_SUM } });
  await expect(page.getByRole("link", { name: "Open in full" })).toBeVisible();
  await culprit.diagnosed();
  await expectAccessible(page, "the compact view");
});

test("the keyboard alone goes from the editor to an applied fix", async ({ culprit, page }) => {
  async function tabTo(name: RegExp): Promise<void> {
    const target = culprit.button(name).first();
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press("Tab");
      if (await target.evaluate((button) => button === document.activeElement)) break;
    }
    await expect(target).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await culprit.open(BROKEN_SUM);
  await culprit.editor.focus();
  await tabTo(/^Give me a hint/);
  await tabTo(/^Show/);
  await tabTo(/^Apply/);
  await expect(culprit.editor).toBeFocused();
  await expect(page.locator(".announcer")).toHaveText("No errors.");
});
