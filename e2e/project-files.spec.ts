import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/accessible.ts";
import { expect, test } from "./support/fixtures.ts";
import { AST, BROKEN_EVAL, EVAL, filesIn, writeFolder, zipOf } from "./support/homework.ts";

test("opens a dropped folder at its error, and saves the same files, changed only where edited", async ({
  culprit,
  page,
}, info) => {
  const files = {
    "hw3/lib/ast.ml": Buffer.from(`\ufeff${AST.replaceAll("\n", "\r\n")}`),
    "hw3/lib/eval.ml": Buffer.from(BROKEN_EVAL.replace("\n", "\r\n")),
    "hw3/lib/eval.mli": Buffer.from("val eval : Ast.expr -> int\n"),
    "hw3/lib/dune": Buffer.from("(library (name hw3))\n"),
    "hw3/logo.png": Buffer.from([0x89, 0x50, 0, 0xff]),
  };
  const folder = writeFolder(info.outputPath("disk"), { ...files, "hw3/_build/default/lib/eval.ml": "(" });
  await culprit.visit();
  await culprit.drop(`${folder}/hw3`);
  await expect(culprit.tab("lib/eval.ml, 1 error")).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("tab")).toHaveText(["ast.ml", "eval.ml1", "eval.mli"]);
  await expect(culprit.suspects.first()).toContainText("+.");

  await test.step("each file has its own verdict and its own undo", async () => {
    await culprit.paste(EVAL);
    await expect(culprit.region("Verdicts")).toContainText("The compiler accepts every file");
    await culprit.tab("lib/eval.ml").press("ArrowLeft");
    await culprit.paste(AST.replace("Num", "Int"));
    await expect(culprit.region("Verdicts")).toContainText("No errors in this file. 1 other file");
    await culprit.button("lib/eval.ml 1 error").click();
    await expect(culprit.underline).toHaveText("Num");
    await culprit.tab("lib/ast.ml").click();
    await culprit.editor.press("ControlOrMeta+z");
    await culprit.expectText(AST);
    await culprit.tab("lib/eval.mli").click();
  });

  await page.reload();
  await expect(culprit.tab("lib/eval.mli")).toHaveAttribute("aria-selected", "true");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    culprit.button("Save as a zip").click(),
  ]);
  expect(download.suggestedFilename()).toBe("hw3.zip");
  expect(await filesIn(await readFile(await download.path()))).toEqual({
    ...files,
    "hw3/lib/eval.ml": Buffer.from(EVAL.replace("\n", "\r\n")),
  });

  await test.step("a chosen folder opens beside that draft", async () => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      culprit.button("Open a folder").click(),
    ]);
    await chooser.setFiles(`${folder}/hw3`);
    await expect(culprit.tab("lib/eval.ml, 1 error")).toBeVisible();
    await culprit.button("Drafts").click();
    await expect(culprit.button(/^hw3 5 files/)).toHaveCount(2);
  });
});

test("grows a program into a project and back, and loses no text on the way", async ({ culprit, page }) => {
  const nameOf = (path: string) => page.getByRole("textbox", { name: `Name of ${path}`, exact: true });
  await culprit.visit({ view: "playground", program: { title: "eval.ml", source: EVAL } });
  await expect(culprit.underline).toHaveText(["Ast"]);
  await expect(page.getByRole("tab")).toHaveCount(0);

  await culprit.button("Files").click();
  await nameOf("a new file").fill("syntax");
  await page.keyboard.press("Enter");
  await expect(culprit.editor).toBeFocused();
  await culprit.paste(AST);
  await expect(culprit.tab(/^eval\.ml, \d errors?/)).toBeVisible();

  await culprit.button("Files").click();
  for (const [name, objection] of [
    ["EVAL.ml", "There is already a eval.ml"],
    ["../ast.ml", "must stay inside the project"],
  ] as const) {
    await nameOf("syntax.ml").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toContainText(objection);
  }
  await expectAccessible(page, "files");
  await nameOf("syntax.ml").fill("ast.ml");
  await page.keyboard.press("Enter");
  await expect(nameOf("ast.ml")).toBeFocused();

  await test.step("neither an added file nor an undone deletion takes another's place", async () => {
    await culprit.button("Delete ast.ml").click();
    await expect(page.locator("[role=tab]")).toHaveCount(0);
    await culprit.pickFile("Add files", "ast.ml", "let other = 1");
    await nameOf("ast.ml").waitFor();
    await culprit.button("Undo").click();
    await culprit.button("Close").click();
    await culprit.tab("ast_2.ml").click();
    await culprit.expectText(AST);
    await culprit.tab("ast.ml").click();
    await culprit.expectText("let other = 1");
  });
});

test("opens a zip without what lies outside it, and refuses one past a limit", async ({
  culprit,
  page,
  site,
}) => {
  const notices = culprit.region("Notices");
  await culprit.visit();
  await culprit.underline.waitFor();
  expect(site.requested.filter((path) => /\/zip-/.test(path))).toEqual([]);
  const odd = "<img src=x onerror=alert(1)>.ml";
  const files = { "ast.ml": AST, "eval.ml": EVAL, [odd]: "", "../up.ml": "", "__MACOSX/._ast.ml": "\0" };
  await culprit.pickFile("Open files or a zip", "week 3.ZIP", await zipOf(files));
  await expect(page.getByRole("tab")).toHaveText([odd, "ast.ml", "eval.ml"]);
  await expect(page.getByLabel("Program title")).toHaveValue("week 3");
  await expect(notices).toContainText(/outside the project.*\.\.\/up\.ml/);

  await culprit.pickFile("Open files or a zip", "big.zip", await zipOf({ "a.ml": " ".repeat(5_000_000) }));
  await expect(notices).toContainText("big.zip was not opened. a.ml is too large");
  await expect(page.getByRole("tab")).toHaveCount(3);
});
