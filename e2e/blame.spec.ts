import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, baseCaseSuspect, expectBaseCaseStory, TWO_MISTAKES } from "./support/programs.ts";

test("opens on an example where the compiler and the model disagree", async ({ culprit, page, site }) => {
  await culprit.visit();
  await culprit.diagnosed();
  await expect(page.locator(".headline")).toContainText("They disagree.");
  await expect(culprit.region("Compiler")).toContainText("but an expression was expected of type");
  await expect(culprit.suspects).toHaveCount(3);
  await expect(page.getByRole("contentinfo")).toContainText(/OCaml \d+\.\d+.*Model on WASM · with evidence/);
  await expect(page.locator(".announcer")).toContainText(/Type error on line 6\..*suspects 0 on line 4/s);
  expect(site.requested.filter((path) => /asyncify|webgpu/.test(path))).toEqual([]);

  const notices = await (await page.request.get(`${site.url}licences.txt`)).text();
  for (const name of [
    "js_of_ocaml",
    "GNU LESSER",
    "Microsoft",
    "react-dom",
    "@codemirror/view",
    "lru-cache",
  ]) {
    expect(notices).toContain(name);
  }
});

test("blames the base case, follows the slider, and clears when it is corrected", async ({ culprit }) => {
  await culprit.open(BROKEN_SUM);
  await expectBaseCaseStory(culprit);
});

test("links the panels to the editor, and tells a suspect's probability and types on hover", async ({
  culprit,
  page,
}) => {
  const selected = (): Promise<string | undefined> => page.evaluate(() => getSelection()?.toString());
  await culprit.open(BROKEN_SUM);
  await baseCaseSuspect(culprit).click();
  await expect.poll(selected).toBe("[]");
  await culprit.region("Compiler").getByRole("button").click();
  await expect.poll(selected).toBe(await culprit.underline.textContent());

  await baseCaseSuspect(culprit).click();
  await page.locator(".cm-place-is").hover();
  const listed = await baseCaseSuspect(culprit).locator("strong").textContent();
  await expect(page.locator(".cm-facts")).toContainText(`Suspect${listed}`);
  await page.mouse.move(0, 0);
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.press("ControlOrMeta+i");
  await expect(page.locator(".cm-facts")).toContainText(/Type.* list/);

  await culprit.setThreshold(1);
  await expect(culprit.suspects).toHaveCount(3);
});

test("shows signatures and warnings, and syntax and scope errors as such", async ({ culprit, page }) => {
  await culprit.open(`let first = function x :: _ -> x\nlet later n = failwith "to do"`);
  await expect(culprit.region("Inferred types")).toContainText("val first : 'a list -> 'a");
  await expect(culprit.region("Warnings")).toContainText("not exhaustive");
  await expect(culprit.region("Not written yet")).toContainText("later");
  await expect(page.locator(".headline")).toContainText("Not finished.");

  await culprit.diagnose("let total = (1 + 2");
  await expect(culprit.region("Compiler")).toContainText("Syntax error");
  await expect(culprit.underline).toHaveCount(1);
  await culprit.diagnose("let size = List.lenght [1]");
  await expect(culprit.region("Compiler")).toContainText(/Scope error.*Unbound value List.lenght/s);
  await expect(culprit.region("Hint")).toContainText("length");
  await culprit.button(/^Show (the fix|\d fixes)$/).click();
  await culprit
    .button(/^Apply/)
    .first()
    .click();
  await culprit.expectText("let size = List.length [1]");

  await culprit.diagnose("(* let x = 1 *)");
  await expect(page.getByText("Nothing to check yet")).toBeVisible();
  await expect(page.locator(".announcer")).toHaveText("Nothing to check yet.");
});

test("reports every error, follows the cursor, and keeps other marks during an edit", async ({
  culprit,
  page,
}) => {
  await culprit.open(TWO_MISTAKES);
  await expect(page.getByRole("navigation", { name: "Errors" })).toContainText("2 errors");
  await expect(culprit.region("Compiler")).toContainText("Line 1,");
  await culprit.editor.press("ControlOrMeta+End");
  await expect(culprit.region("Compiler")).toContainText("Line 5,");

  await culprit.setThreshold(0.2);
  expect(await culprit.linesOf(culprit.blame)).toEqual([1, 5]);
  await culprit.editor.evaluate((editor) => {
    new MutationObserver(() => {
      const line = editor.firstElementChild;
      if (!line?.querySelector(".cm-blame") || !line.querySelector(".cm-compiler-error"))
        document.title = "Flickered";
    }).observe(editor, { childList: true, subtree: true });
  });
  await culprit.editor.pressSequentially(' ^ "?"', { delay: 250 });
  await culprit.diagnosed();
  await expect(page).not.toHaveTitle("Flickered");
});

test("runs the model on the text alone, and says so", async ({ culprit, page }) => {
  const blames = (): Promise<unknown[]> =>
    culprit.blame.evaluateAll((marks) => marks.map(({ dataset }) => dataset.p));
  await culprit.open(BROKEN_SUM);
  await culprit.setThreshold(0);
  const withEvidence = await blames();
  await culprit.choose("Text only");
  await culprit.diagnosed();
  await expect(culprit.region("Model")).toContainText("Text only");
  await expect(page.getByRole("contentinfo")).toContainText("text only");
  expect(await blames()).not.toEqual(withEvidence);

  const confidence = Number(
    /\d+/.exec((await culprit.suspects.first().locator("strong").textContent()) ?? ""),
  );
  // At 50%, rounding hides which side of the line it is on.
  if (confidence !== 50)
    await expect(page.getByText("The model is unsure here")).toHaveCount(confidence < 50 ? 1 : 0);
});
