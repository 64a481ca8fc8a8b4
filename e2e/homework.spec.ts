import { CulpritPage } from "./support/culprit-page.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, baseCaseSuspect, SUM } from "./support/programs.ts";

test("opens a Windows file, and saves it back with its line endings", async ({ culprit, page }) => {
  const file = `#use "lib.ml";;\n#require "str";;\n(* Somme déjà écrite 😀 *)\nlet s = "é😀"\n${BROKEN_SUM}\n`
    .replaceAll("\n  ", "\n\t")
    .replaceAll("\n", "\r\n");
  await culprit.visit();
  await culprit.pickFile("Open a file", "hw1.ml", `\ufeff${file}`);
  await expect(page.getByLabel("Program title")).toHaveValue("hw1.ml");
  await culprit.diagnosed();
  await expect(baseCaseSuspect(culprit)).toContainText("Line 7");
  await expect(culprit.underline).toHaveText("sum rest");
  expect(await culprit.savedFile(culprit.button("Save as a file"))).toEqual({ name: "hw1.ml", text: file });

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
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/hw2\.ml/, /hw1\.ml/]);
});

test("names what came along with pasted code, and cleans it up in one click", async ({ culprit, page }) => {
  const pastes = [
    { cause: "Markdown", pasted: `\`\`\`ocaml\n${SUM}\n\`\`\``, clean: `${SUM}\n` },
    {
      cause: "transcript",
      pasted: "# let x = 1;;\nval x : int = 1\n# x;;\n- : int = 1",
      clean: "let x = 1;;\nx;;\n",
    },
    { cause: "curly quotes and non-breaking spaces", pasted: "let\u00a0s = “hi”", clean: 'let s = "hi"' },
  ];
  await culprit.visit();
  for (const { cause, pasted, clean } of pastes) {
    await culprit.paste(pasted);
    await expect(page.getByRole("alert")).toContainText(cause);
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

  await culprit.button("Examples").click();
  await culprit.button(/^Below zero/).click();
  await expect(culprit.editor).toContainText("fahrenheit");
  await culprit.visit({ view: "playground", program: { title: "", source: "let linked = 1" } });
  await culprit.expectText("let linked = 1");
  await culprit.paste("let linked = 2");
  await page.reload();
  await culprit.expectText("let linked = 2");

  await culprit.button("Drafts").click();
  await culprit.button("Delete linked").click();
  await culprit.button("Delete for good").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await culprit.button(/^sum/).click();
  await culprit.expectText(SUM);
});

test("keeps both versions when two tabs edit one draft", async ({ culprit, context, site }) => {
  await culprit.visit();
  await culprit.paste("let shared = 0");
  const other = new CulpritPage(await context.newPage(), site.url);
  await other.visit();
  await other.expectText("let shared = 0");
  await other.paste("let second = 2");
  await culprit.page.bringToFront();
  await culprit.page.waitForFunction(() => JSON.stringify(localStorage).includes("let second"));
  await culprit.paste("let first = 1");
  await expect(culprit.region("Notices")).toContainText("Both versions are kept");

  await culprit.page.reload();
  await culprit.expectText("let first = 1");
  await other.page.reload();
  await other.expectText("let second = 2");
});

const STORAGE_FAULTS = {
  full: `for (let size = 2 ** 22, key = 0; size >= 1; key++) {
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
    await page.addInitScript(script);
    await culprit.visit();
    await culprit.paste(SUM);
    await expect(culprit.region("Notices")).toContainText("storage is full or blocked");
    await expect(culprit.region("Inferred types")).toBeVisible();
    await culprit.button("Examples").click();
    await culprit.button(/^Below zero/).click();
    await culprit.button("Drafts").click();
    await culprit.button(/^sum/).click();
    await culprit.expectText(SUM);
  });
}
