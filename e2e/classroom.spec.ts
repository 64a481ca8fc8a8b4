import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, SUM } from "./support/programs.ts";

const BASE_CASE = { from: BROKEN_SUM.lastIndexOf("[]"), to: BROKEN_SUM.lastIndexOf("[]") + 2 };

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
  await expect(culprit.region("Run").locator(".stuck")).toContainText("1.0 +. 0");
  await expect(culprit.region("Run")).toBeInViewport({ ratio: 1 });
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

test("a lecture scrolls to a late mistake, shows its author's repair, and stays in full screen", async ({
  culprit,
  page,
}) => {
  const filler = Array.from({ length: 20 }, (_, n) => `let v${n} = ${n}\n`).join("");
  const source = `${filler}let rec power base n =\n  if n = 0 then 1\n  else base * power (n - 1)`;
  const repair = source.replace("power (n", "power base (n");
  const programs = [
    { title: "Late", source, repair },
    { title: "Wrongly repaired", source: BROKEN_SUM, repair: SUM.replace("0", "0.") },
  ];
  const [step, fix] = [page.locator("[aria-current=step]"), culprit.region("Fix")];
  await page.setViewportSize({ width: 1024, height: 768 });
  await culprit.visit({ view: "lecture", deck: { title: "", programs } });
  await culprit.diagnosed();
  await culprit.button("Full screen").click();
  await page.waitForFunction("document.fullscreenElement");

  await page.keyboard.press("Space");
  await expect(step).toHaveText("Compiler");
  await expect(culprit.underline.first()).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Space");
  await expect(culprit.region("Model").locator(".cm-line").last()).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate("document.fullscreenElement !== null")).toBe(true);

  await culprit.button("Run").click();
  await page.keyboard.press("Space");
  await expect(fix.locator(".after")).toContainText("base * power base (n - 1)");
  await expect(fix.getByRole("heading")).toHaveText("The author's repair type-checks");
  await culprit.button("Apply the author's repair").click();
  await expect(culprit.region("Compiler")).toContainText("No errors.");

  await culprit.button("Next program").click();
  await culprit.button("Fix").click();
  await expect(fix).toContainText("does not type-check");
});

test("a student finds each mistake, repairs without evading, and gets a tally", async ({ culprit, page }) => {
  const source = "let rest l : int list = List.hd (0 :: l)\nlet half = 1 /. 2.0";
  const at = (text: string) => ({ from: source.indexOf(text), to: source.indexOf(text) + text.length });
  const repair = source.replace("hd", "tl").replace("1 /.", "1.0 /.");
  const programs = [
    { title: "Two", source, cause: at("hd"), moreCauses: [at("1")], repair },
    { title: "Sum", source: BROKEN_SUM, cause: BASE_CASE },
    { title: "Skipped", source: BROKEN_SUM },
  ];
  const task = culprit.region("Task");
  const answer = (who: string) => page.getByRole("row", { name: who });
  await culprit.visit({ view: "practice", deck: { title: "Week 3", programs } });
  await culprit.diagnosed();
  await expect(page.locator(".cm-blame, .cm-compiler-error")).toHaveCount(0);

  await culprit.editor.getByText("1", { exact: true }).click();
  await culprit.button("Check my guess").click();
  await expect(task).toContainText("You found it.");
  await expect(answer("The compiler")).toContainText("line 2");
  await expect(answer("The compiler").getByRole("img")).toHaveAccessibleName("Found it");
  expect(await culprit.linesOf(page.locator(".cm-blame, .cm-compiler-error"))).toEqual([2]);

  await culprit.button("Find the next mistake").click();
  await page.keyboard.press("ControlOrMeta+Home");
  for (let offset = 0; offset <= at("hd").from; offset++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(task).toContainText(/mistake 2 of 2.*You found it\./);

  await culprit.button("Now repair it").click();
  await culprit.paste(repair.replace("rest", "tail"));
  await expect(task).toContainText("rest is no longer defined");
  await page.reload();
  await culprit.expectText(repair.replace("rest", "tail"));
  await culprit.paste(repair.replace("1.0", "1."));
  await expect(task).toContainText(/Repaired.*the author's repair/);
  await culprit.button("Go on").click();

  await test.step("guessing wrong", async () => {
    await culprit.editor.press("ArrowRight");
    await page.keyboard.type("x");
    await expect(task).toContainText("Your guess is let on line 1.");
    await page.keyboard.press("Enter");
    await expect(task).toContainText("The mistake is elsewhere.");
  });

  await culprit.button("Tally").click();
  await page.reload();
  await expect(culprit.region("Tally")).toContainText(
    "You found 2 of 3 mistakes, and repaired 1 of 2 programs.",
  );
  await expect(answer("Skipped")).toContainText("Not tried");
  await culprit.button("Two").click();
  await expect(task).toContainText("Repaired");
});

test("an instructor gathers and edits a deck, and shares it as a file and as a link", async ({
  culprit,
  page,
}) => {
  const rows = page.getByRole("list", { name: "Programs" }).getByRole("listitem");
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  await culprit.open(BROKEN_SUM);
  await culprit.editor.press("ControlOrMeta+End");
  for (const key of ["ArrowUp", "End", "Shift+ArrowLeft", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  await culprit.button("Decks").click();
  await culprit.button("New deck").click();
  await page.getByLabel("Deck title").fill("Week 3");
  await culprit.button("Add the program in the editor").click();
  await expect(rows).toContainText("Not marked");
  await page.getByLabel(/^The mistake is the selected code/).check();
  await expect(rows).toContainText("Marked: []");
  await page.keyboard.press("Escape");
  await expect(culprit.button("Decks")).toBeFocused();

  await test.step("editing, marking and repairing in place", async () => {
    await culprit.paste("let half = 1");
    await culprit.button("Decks").click();
    await culprit.button("Add the program in the editor").click();
    await page.getByLabel("Title of program 2").fill("Halving");
    await culprit.button("Edit program 2").click();
    await field("Code").press("End");
    await page.keyboard.press("Shift+ArrowLeft");
    await culprit.button("Mark the selection as a mistake").click();
    await field("Code").press("End");
    await page.keyboard.type(" /. 2.0");
    await expect(rows.last()).toContainText(/Marked: 1.*Error on line 1/);
    await culprit.button("Add your repair").click();
    await culprit.paste("let half = 1. /. 2.0", field("Repaired code"));
    await expect(rows.last()).toContainText("Type-checks");
  });

  await test.step("moving by keyboard, and undoing a deletion", async () => {
    await culprit.button("Move program 2 up").press("Enter");
    await expect(culprit.button("Move program 1 up")).toBeFocused();
    await culprit.button("Delete program 1").dblclick();
    await expect(rows).toHaveCount(1);
    await culprit.button("Undo").click();
    await culprit.button("All decks").click();
    await culprit.button("Delete Week 3").click();
    await culprit.button("Undo").click();
    await culprit.button(/^Week 3/).click();
  });

  const file = await culprit.savedFile(
    page.getByRole("dialog").getByRole("button", { name: "Save as a file" }),
  );
  expect(JSON.parse(file.text)).toEqual({
    format: "culprit-deck",
    version: 1,
    title: "Week 3",
    programs: [
      {
        title: "Halving",
        source: "let half = 1 /. 2.0",
        cause: { from: 11, to: 12 },
        repair: "let half = 1. /. 2.0",
      },
      { title: "sum", source: BROKEN_SUM, cause: BASE_CASE },
    ],
  });

  await culprit.button("All decks").click();
  await culprit.pickFile("Open a deck file", file.name, file.text.replace('3",', '3"'));
  await expect(page.getByRole("alert")).toContainText("Line 5: A comma is missing");
  await culprit.pickFile("Open a deck file", file.name, `\uFEFF// Monday\n${file.text}`);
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

test("fixes stay off for programs that go through a deck", async ({ culprit, page }) => {
  const program = { title: "Graded", source: BROKEN_SUM, repair: SUM };
  const steps = page.getByRole("navigation", { name: "Steps" });
  await culprit.visit({ view: "playground", program, settings: { fixes: false } });
  await culprit.button("Decks").click();
  await culprit.button("New deck").click();
  await culprit.button("Add the program in the editor").click();
  await culprit.button("Link").click();
  await expect(page.getByLabel("Turn fixes off")).toBeChecked();
  await culprit.button("Present").click();
  await expect(steps).toContainText(/RunNext step/);

  await culprit.visit({
    view: "lecture",
    deck: { title: "Exam", programs: [program] },
    settings: { fixes: false },
  });
  await culprit.button("Keep this deck").click();
  await culprit.button("Leave the lecture").click();
  await culprit.button("Decks").click();
  await expect(page.getByLabel("Deck title")).toHaveValue("Exam");
  await culprit.button("Edit program 1").click();
  await expect(culprit.button("Add your repair")).toBeVisible();
  await culprit.button("Open a copy in the editor").click();
  await expect(culprit.region("Verdicts")).toContainText("Fixes are turned off");
});
