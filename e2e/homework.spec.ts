import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, baseCaseSuspect, SUM } from "./support/programs.ts";

test("opens a Windows file, and saves it back under its name, byte for byte", async ({ culprit, page }) => {
  const file = `#use "lib.ml";;\n#require "str";;\n(* Somme déjà écrite 😀 *)\nlet s = "é😀"\n${BROKEN_SUM}\n`
    .replaceAll("\n  ", "\n\t")
    .replaceAll("\n", "\r\n");
  await culprit.visit();
  await culprit.pickFile("Open files or a zip", "HW1.ML", `\ufeff${file}`);
  await expect(page.getByLabel("Program title")).toHaveValue("HW1.ML");
  await culprit.diagnosed();
  await expect(baseCaseSuspect(culprit)).toContainText("Line 7");
  await expect(culprit.underline).toHaveText("sum rest");
  expect(await culprit.savedFile(culprit.button("Save as a file"))).toEqual({
    name: "HW1.ML",
    text: `\ufeff${file}`,
  });

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["val two : string"], "hw2.mli"));
    dropped.items.add(new File(["let two = 2"], "hw2.ml"));
    return dropped;
  });
  await culprit.editor.dispatchEvent("drop", { dataTransfer });
  await culprit.expectText("let two = 2");
  await expect(culprit.region("Compiler")).toContainText("val two : string");
  await culprit.button("Drafts").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/hw2\.ml/, /HW1\.ML/]);
});

test("names what came along with pasted code, and cleans it up in one click", async ({ culprit, page }) => {
  const pastes = [
    { cause: "Markdown", pasted: `\`\`\`ocaml\n${SUM}\n\`\`\``, clean: `${SUM}\n` },
    {
      cause: "transcript",
      pasted: "# let x = 1;;\nval x : int = 1\n# x;;\n- : int = 1",
      clean: "let x = 1;;\nx;;\n",
    },
    { cause: "non-breaking spaces and curly quotes", pasted: "let\u00a0s = “hi”", clean: 'let s = "hi"' },
  ];
  await culprit.visit();
  for (const { cause, pasted, clean } of pastes) {
    await culprit.paste(pasted);
    await expect(page.getByRole("alert")).toContainText(cause);
    await culprit.diagnosed();
    await expect(culprit.region("Verdicts").getByText(cause)).toHaveCount(1);
    await culprit.button("Clean it up").click();
    await culprit.expectText(clean);
    await expect(culprit.region("Inferred types")).toBeVisible();
  }
});

test("keeps a draft and the settings through a reload, an example and a link", async ({ culprit, page }) => {
  await culprit.visit();
  await culprit.paste(SUM);
  await culprit.setThreshold(0.3);
  await culprit.choose("Dark");
  await page.reload();
  await culprit.expectText(SUM);
  await expect(page.getByRole("slider")).toHaveValue("0.3");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await culprit.button("Gallery").click();
  await culprit.button(/^Below zero/).click();
  await expect(culprit.editor).toContainText("fahrenheit");
  await culprit.visit({ view: "playground", program: { title: "", source: "let linked = 1" } });
  await culprit.expectText("let linked = 1");
  await culprit.paste("let linked = 2");
  await page.reload();
  await culprit.expectText("let linked = 2");

  await culprit.button("Drafts").click();
  await culprit.button("Delete linked").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await culprit.button(/^sum/).click();
  await culprit.expectText(SUM);
});
