import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, baseCaseSuspect } from "./support/programs.ts";

test("a lecture reveals one step at a time, on a projector", async ({ culprit, page }) => {
  const step = page.locator("[aria-current=step]");
  const [compiler, model] = [culprit.region("Compiler"), culprit.region("Model")];
  await page.setViewportSize({ width: 1024, height: 768 });
  await culprit.visit();
  await culprit.button("Lecture").click();
  await culprit.diagnosed();
  await expect(page.locator(".cm-blame, .cm-compiler-error")).toHaveCount(0);

  await page.keyboard.press("ArrowRight");
  await expect(compiler.locator(".cm-compiler-error")).toHaveText("total rest");
  await expect(culprit.blame).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(model.locator(".cm-blame").first()).toBeVisible();
  await expect(page.locator(".announcer")).toContainText("The model");
  await expect(compiler.locator(".cm-blame")).toHaveCount(0);

  await test.step("editing keeps the step, and both panes follow", async () => {
    await model.getByRole("textbox").press("ControlOrMeta+End");
    await page.keyboard.type(" (* edited *)");
    await page.keyboard.press("ArrowLeft");
    await expect(compiler).toContainText("(* edited *)");
    await expect(step).toHaveText("Model");
  });

  await page.keyboard.press("PageDown");
  await expect(culprit.region("Reason")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  await expect(culprit.region("Fix").locator(".diff")).toBeInViewport({ ratio: 1 });
  await expect(compiler.getByRole("heading")).toBeInViewport({ ratio: 1 });

  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Joining words");
  await expect(step).toHaveText("Code");
  await page.keyboard.press("PageUp");
  await page.reload();
  await expect(step).toHaveText("Fix");
  await expect(model).toContainText("(* edited *)");
  await culprit.button("Restore the original").click();
  await expect(model).not.toContainText("(* edited *)");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(page.getByRole("banner")).toContainText("2 of");
  await culprit.button("Leave the lecture").click();
  await expect(culprit.editor).toContainText("basket");
});

test("a student guesses, sees the answers, and repairs", async ({ culprit, page }) => {
  const task = culprit.region("Task");
  const answer = (who: string) => page.getByRole("row", { name: who }).getByRole("img");
  await culprit.visit();
  await culprit.button("Practice").click();
  await culprit.diagnosed();
  await expect(page.locator(".cm-blame, .cm-compiler-error")).toHaveCount(0);
  await culprit.editor.getByText("0", { exact: true }).click();
  await culprit.button("Check my guess").click();
  await expect(task).toContainText("You found it.");
  await expect(answer("The compiler")).toHaveAccessibleName("Missed it");
  await expect(answer("The model")).toHaveAccessibleName("Found it");

  await culprit.button("Now repair it").click();
  await culprit.suspects.first().click();
  await page.keyboard.type("0.0");
  await expect(task).toContainText("Repaired");
  await culprit.button("Go on").click();

  await test.step("by keyboard, guessing wrong", async () => {
    await culprit.editor.press("ArrowRight");
    await page.keyboard.type("x");
    await expect(task).toContainText("Your guess is let on line 1.");
    await page.keyboard.press("Enter");
    await expect(task).toContainText("The mistake is elsewhere.");
  });
});

test("an instructor gathers a deck, and shares it as a file and as a link", async ({ culprit, page }) => {
  await culprit.open(BROKEN_SUM);
  await baseCaseSuspect(culprit).click();
  await culprit.button("Decks").click();
  await culprit.button("New deck").click();
  await page.getByLabel("Deck title").fill("Week 3");
  await page.getByLabel(/^The mistake is the selected code/).check();
  await culprit.button("Add the program in the editor").click();
  await page.keyboard.press("Escape");
  await expect(culprit.button("Decks")).toBeFocused();

  await culprit.paste("let half = 1 /. 2.0");
  await culprit.button("Decks").click();
  await culprit.button("Add the program in the editor").click();
  await page.getByLabel("Title of program 2").fill("Halving");
  await culprit.button("Move program 2 up").click();
  const file = await culprit.savedFile(
    page.getByRole("dialog").getByRole("button", { name: "Save as a file" }),
  );
  const from = BROKEN_SUM.lastIndexOf("[]");
  expect(JSON.parse(file.text)).toEqual({
    format: "culprit-deck",
    version: 1,
    title: "Week 3",
    programs: [
      { title: "Halving", source: "let half = 1 /. 2.0" },
      { title: "sum", source: BROKEN_SUM, cause: { from, to: from + 2 } },
    ],
  });

  await culprit.button("All decks").click();
  await culprit.button("Delete Week 3").click();
  await culprit.button("Delete for good").click();
  await culprit.pickFile("Open a deck file", file.name, file.text.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await culprit.pickFile("Open a deck file", file.name, file.text);
  await culprit.button("Link").click();
  await page.getByRole("radio", { name: "Practice" }).check();
  const address = await culprit.linkShown();
  await culprit.button("Present").click();
  await expect(page.getByRole("banner")).toContainText(/Halving.*1 of 2/);

  await page.goto(address);
  await culprit.button("Next program").click();
  await culprit.expectText(BROKEN_SUM);
  await expect(culprit.region("Task")).toContainText("Where is the mistake?");
});
