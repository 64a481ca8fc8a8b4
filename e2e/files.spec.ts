import type { CulpritPage } from "./support/culprit-page.ts";
import { expect, test } from "./support/fixtures.ts";

async function drop({ page, editor }: CulpritPage, files: Record<string, string | Buffer>): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const dropped = new DataTransfer();
      for (const { name, bytes } of entries) dropped.items.add(new File([Uint8Array.from(bytes)], name));
      return dropped;
    },
    Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] })),
  );
  await editor.dispatchEvent("drop", { dataTransfer });
}

test("takes the interface that comes with a program for its expected types, and loses none", async ({
  culprit,
  page,
}) => {
  const expected = page.getByRole("textbox", { name: "Expected types" });
  const notices = culprit.region("Notices");
  await culprit.visit();
  await drop(culprit, { "a.mli": "val a : int", "a.ml": "let a = 1" });
  await culprit.expectText("val a : int", expected);
  await drop(culprit, { "B.MLI": "val b : int", "B.ML": "let b = 2" });
  await culprit.expectText("let b = 2");
  await culprit.expectText("val b : int", expected);

  await drop(culprit, { "c.ml": Buffer.from("(* déjà *)", "latin1"), "c.mli": "val c : int" });
  await expect(notices).toContainText(/c\.ml was not opened\. It is not UTF-8.*c\.mli .* not opened either/);
  await culprit.expectText("val b : int", expected);

  await culprit.pickFile("Open files or a zip", "OTHER.MLI", "val other : int");
  await culprit.expectText("val other : int", expected);
  await expect(notices).not.toContainText("c.ml");
  await culprit.button("Drafts").click();
  await culprit.button(/^a\.ml/).click();
  await culprit.button("Undo").click();
  await culprit.expectText("val a : int", expected);
  await culprit.button("Drafts").click();
  await culprit.button(/^B\.ML/).click();
  await culprit.expectText("val b : int", expected);
});
