import { expectAccessible } from "./support/accessible.ts";
import { CulpritPage } from "./support/culprit-page.ts";
import { expect, test } from "./support/fixtures.ts";
import { AST, EVAL, exerciseWith, TESTS } from "./support/homework.ts";

const SIZE = "let rec size = function\n  | [] -> 0\n  | _ :: rest -> 1 + size rest\n";

/** It checks by itself: only the given tests show that the result is to be an `int`. */
const LIMIT = 'let limit = "3"\n';
const LIMIT_TESTS = "let () = assert (Rules.limit + 1 = 4)\nlet () = print_int (Rules.limit * 2)\n";
const LIMIT_EXERCISE = {
  title: "Limits",
  file: "rules.ml",
  source: LIMIT,
  others: [{ file: "tests.ml", source: LIMIT_TESTS, given: true }],
};

test("hands out a project with given files and rules, which the student cannot change", async ({
  culprit,
  page,
  context,
}) => {
  const others = [
    { file: "ast.ml", source: AST },
    { file: "tests.ml", source: `${TESTS}let n = List.length []` },
  ];
  await culprit.visit({ view: "playground", program: { ...exerciseWith(EVAL), others } });
  await culprit.button("Files").click();
  for (const { file } of others) await page.getByLabel(`Given: ${file}`).check();
  await culprit.button("Close").click();
  await culprit.button("Share").click();
  await page.getByText("Forbid modules or constructs").click();
  await page.getByLabel("Loops").check();
  await page.getByLabel("Modules and functions").fill("List");
  const link = await culprit.linkShown();
  await page.close();

  const student = new CulpritPage(await context.newPage(), culprit.url);
  const verdicts = student.region("Verdicts");
  await student.page.goto(link);
  await expect(verdicts).toContainText("The compiler accepts every file");
  await expect(student.page.getByRole("tab")).toHaveText(["eval.ml"]);
  await expect(student.region("Program")).toContainText("Not allowed in this exercise: loops, List");

  await student.button("2 given").click();
  await student.tab("ast.ml, given").click();
  await student.paste("type expr = int");
  await student.expectText(AST);
  await student.button("Files").click();
  await expect(student.page.getByRole("dialog").getByRole("checkbox")).toHaveCount(0);
  await expect(student.button(/^Delete/)).toHaveText(["Delete eval.ml"]);
  await student.button("Close").click();

  await student.tab("eval.ml").click();
  await student.paste(`${EVAL}let size = List.length`);
  await expect(student.tab("eval.ml, 1 error")).toBeVisible();
  await expect(verdicts).toContainText("Not allowed here");
  await expect(student.region("Compiler")).toHaveCount(0);
  await expectAccessible(student.page, "a project");

  await test.step("a given file runs the student's", async () => {
    await student.paste(EVAL + SIZE);
    await student.tab("tests.ml, given").click();
    await student.button("Run").click();
    await expect(student.region("Results")).toContainText("All passed");
    await student.tab("eval.ml").click();
    await student.paste(EVAL.replace("a + eval", "a - eval"));
    await expect(student.region("Results")).toContainText("The program has changed since");
    await student.tab("tests.ml, given").click();
    await student.button("Run").click();
    await expect(student.region("Results")).toContainText("Assert_failure");
  });
});

test("follows an error to its cause in another file, and repairs it there", async ({ culprit, page }) => {
  await culprit.visit({ view: "playground", program: LIMIT_EXERCISE });
  await culprit.button(/^tests\.ml \d errors?/).click();
  await expect(culprit.suspects.first()).toContainText("rules.ml, line 1");
  await expect(culprit.blame).toHaveCount(0);

  await culprit.suspects.first().click();
  await expect(culprit.tab("rules.ml")).toHaveAttribute("aria-selected", "true");
  await expect(culprit.blame).toHaveText(['"3"']);
  await expect(culprit.region("Verdicts")).toContainText("These verdicts are on tests.ml");

  await culprit.button("Back to it").click();
  await culprit.showFixes();
  const fix = page.locator(".fix").first();
  const mended = await fix.locator(".after code").textContent();
  await expect(fix).toContainText("In rules.ml");
  await fix.getByRole("button", { name: /^Apply/ }).click();
  await culprit.expectText(`${mended}\n`);
  await expect(culprit.region("Verdicts")).toContainText("The compiler accepts every file");
  await culprit.button("Undo").click();
  await culprit.expectText(LIMIT);
  await expect(culprit.tab(/^tests\.ml, given, \d error/)).toBeVisible();
});

test("presents and practises a project whose mistake shows in another file", async ({ culprit, page }) => {
  const from = LIMIT.indexOf('"');
  const deck = {
    title: "",
    programs: [{ ...LIMIT_EXERCISE, cause: { from, to: from + 3 }, repair: "let limit = 3\n" }],
  };
  await culprit.visit({ view: "lecture", deck });
  await expect(culprit.region("Compiler")).toContainText("Rules.limit + 1");
  await expect(page.locator(".error-count")).toHaveCount(0);
  for (const _ of ["Compiler", "Model"]) await page.keyboard.press("PageDown");
  await expect(culprit.region("Model").locator(".cm-blame")).toHaveText(['"3"']);
  await expect(culprit.region("Compiler").locator(".cm-compiler-error").first()).toContainText("Rules.limit");

  await culprit.visit({ view: "practice", deck });
  await culprit.editor.getByText('"3"').click();
  await culprit.button("Check my guess").click();
  await expect(culprit.region("Task")).toContainText(/You found it.*The compiler.*tests\.ml, line 1/);
  await culprit.button("Now repair it").click();
  await expect(culprit.region("Task")).toContainText("Edit the program until it type-checks");
  await culprit.paste("let limit = 3\n");
  await expect(culprit.region("Task")).toContainText("Repaired");
});
