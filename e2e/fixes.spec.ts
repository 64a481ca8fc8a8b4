import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, baseCaseSuspect, SUM } from "./support/programs.ts";

test("gives a reason, then a hint, then a fix that one undo takes back", async ({ culprit, page }) => {
  const comment = "(*  kept   as it is *)\n";
  await culprit.open(comment + BROKEN_SUM);
  await baseCaseSuspect(culprit).click();
  await expect(page.locator(".cm-place-is")).toHaveText("[]");
  await expect(page.locator(".cm-place-needs").first()).toBeVisible();
  await expect(culprit.region("Explanation").getByRole("button", { name: /^line/ })).toHaveCount(2);

  await culprit.button("Give me a hint").click();
  await expect(page.locator(".hint")).not.toBeEmpty();
  await expect(page.locator(".diff")).toHaveCount(0);
  await culprit.button(/^Show (the fix|\d fixes)$/).click();
  const fix = page.locator(".fix", { has: page.locator("ins", { hasText: /^0$/ }) }).first();
  await expect(fix).toContainText("Type-checks, with val sum : int list -> int");

  await fix.getByRole("button", { name: /^Apply/ }).click();
  await culprit.expectText(comment + SUM);
  await expect(culprit.region("Inferred types")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await culprit.expectText(comment + BROKEN_SUM);

  await culprit.diagnosed();
  await culprit.showFixes();
  await fix.getByRole("button", { name: /^Apply/ }).click();
  await culprit.button("Undo").click();
  await culprit.expectText(comment + BROKEN_SUM);
});

test("asks which type was meant, and holds the program to the answer", async ({ culprit, page }) => {
  await culprit.open("let total b = if b then 1 else 2.");
  const question = page.getByRole("group", { name: /^Should total give/ });
  await question.getByRole("button", { name: "a float" }).click();
  await culprit.expectText(
    "val total : bool -> float",
    page.getByRole("textbox", { name: "Expected types" }),
  );
  await expect(culprit.editor).toBeFocused();
  await expect(culprit.blame).toHaveText(["1"]);
  await expect(question).toHaveCount(0);
});

test("lists errors by their own lines in order, and reveals the fixes of one at a time", async ({
  culprit,
  page,
}) => {
  const slip = "let () =\n  print_float 1\n";
  await culprit.open(`${slip}${slip}let n = (1`);
  const errors = page.getByRole("navigation", { name: "Errors" }).getByRole("button");
  await expect(errors).toHaveText(["line 2", "line 4", "n line 5"]);

  await errors.first().click();
  await culprit.showFixes();
  await errors.nth(1).click();
  await expect(page.locator(".diff")).toHaveCount(0);
  await errors.first().click();
  await culprit.showFixes();
  await culprit
    .button(/^Apply/)
    .first()
    .click();
  await expect(errors).toHaveText(["line 4", "n line 5"]);
  await errors.first().click();
  await expect(culprit.button("Give me a hint")).toBeVisible();
});

test("holds a definition to its expected type", async ({ culprit, page }) => {
  await culprit.open("let rec reverse = function\n  | [] -> []\n  | x :: rest -> reverse rest @ x");
  await expect(culprit.region("Inferred types")).toContainText("'a list list -> 'a list");

  await culprit.button("Expected types").click();
  const pane = page.getByRole("textbox", { name: "Expected types" });
  await culprit.paste("val reverse : 'a list ->", pane);
  await expect(page.locator(".drawer")).toContainText("Syntax error");
  await expect(page.locator(".headline")).toContainText("Not fully checked.");
  await expect(culprit.region("Expected types not applied")).toContainText("val reverse : 'a list ->");
  await culprit.paste("val reverse : 'a list -> 'a list\nval sort : int list -> int list", pane);
  await expect(culprit.region("Compiler")).toContainText("held to val reverse : 'a list -> 'a list");
  await expect(culprit.region("Not written yet")).toContainText("sort");

  await culprit.showFixes();
  await culprit
    .button(/^Apply/)
    .first()
    .click();
  await expect(culprit.region("Inferred types")).toContainText("val reverse : 'a list -> 'a list");

  await test.step("the answer to a question becomes an expected type", async () => {
    await culprit.diagnose("let total b = if b then 1 else 2.");
    await page
      .getByRole("group", { name: /^Should total give/ })
      .getByRole("button", { name: "a float" })
      .click();
    await expect(pane).toContainText("val total : bool -> float");
    await expect(culprit.blame).toHaveText(["1"]);
  });
});

test("inserts a sketch with its blank selected, and offers what is in scope for it", async ({
  culprit,
  page,
}) => {
  const source = "let f x = if x > 0 then x * 2";
  await culprit.open(source);
  await culprit.showFixes();
  await expect(page.locator(".fix").first()).toContainText(/\d+%.*else ⟨int⟩/);
  await expect(page.locator(".fix").first().locator(".blank")).toHaveText("⟨int⟩");
  await culprit.button(/^Insert/).click();
  await expect(page.locator(".headline")).toContainText("A blank to fill.");
  await page.getByRole("group", { name: "In scope" }).getByRole("button", { name: "x", exact: true }).click();
  await culprit.expectText(`${source} else x`);
  await expect(culprit.region("Inferred types")).toContainText("val f : int -> int");

  await culprit.paste("let p = (⟨int⟩, ⟨bool⟩)");
  await page.locator(".cm-blank").first().click();
  await page.keyboard.type("1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("true");
  await culprit.expectText("let p = (1, true)");
  await page.keyboard.press("Tab");
  await expect(culprit.editor).not.toBeFocused();
});

test("names a misunderstanding, has steps and a lesson that runs, and mends a warning", async ({
  culprit,
}) => {
  const light = "type light = Red | Green\nlet go = function red -> false | green -> true\n";
  await culprit.open(`${light}let total = 0\nlet add x = total := total + x`);
  const explanation = culprit.region("Explanation");
  await expect(explanation).toContainText("total cannot change");
  await expect(culprit.region("Lesson")).toHaveCount(0);

  await explanation.getByText("Follow the types").click();
  await expect(explanation.getByRole("listitem").last()).toContainText("to be a reference");
  await explanation.getByText("A short lesson").click();
  await culprit.button("Run the wrong example").click();
  await expect(culprit.region("Lesson")).toContainText("Error");
  await culprit.button("Run the right example").click();
  await expect(culprit.region("Lesson")).toContainText("val six : int = 6");

  const warnings = culprit.region("Warnings");
  await expect(warnings).toContainText("red is a new variable");
  await warnings.getByText("A fix").click();
  await warnings.getByRole("button", { name: /^Apply/ }).click();
  await expect(culprit.editor).toContainText("function Red -> false | Green -> true");
});
