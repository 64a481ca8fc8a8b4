import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";

const written = (name: string): Record<string, string> =>
  JSON.parse(
    readFileSync(new URL(`../src/app/formats/released/0.1.0/${name}.json`, import.meta.url), "utf8"),
  );

test("opens the drafts, decks, settings and tabs that 0.1.0 left", async ({ culprit, page }) => {
  const reloadOn = async (place: string): Promise<void> => {
    await page.evaluate((state) => history.replaceState(state, ""), written("history")[place]);
    await page.reload();
  };
  await culprit.visit();
  await culprit.editor.waitFor();
  await page.evaluate((entries) => void Object.assign(localStorage, entries), written("storage"));

  await reloadOn("draft");
  await expect(page.getByRole("textbox", { name: "Expected types" })).toContainText("val mean : float");
  expect(await culprit.savedFile(culprit.button("Save as a file"))).toEqual({
    name: "week2.ml",
    text: "(* Moyenne, déjà 😀 *)\r\nlet mean a b = (a +. b) / 2.0\r\n",
  });
  await expect(page.getByRole("slider")).toHaveValue("0.35");
  await culprit.button("Settings").click();
  for (const label of ["Dark", "WASM", "Text only"]) {
    await expect(page.getByRole("dialog").getByLabel(label, { exact: true })).toBeChecked();
  }
  await culprit.button("Close").click();
  await culprit.button("Decks").click();
  await expect(page.getByLabel("Deck title")).toHaveValue("Week 2");
  await expect(page.getByLabel("What program 1 teaches")).toHaveValue("Floats are divided with `/.`.");

  await reloadOn("example");
  await expect(page.getByLabel("Program title")).toHaveValue("The price of a basket");

  await reloadOn("lecture");
  await expect(page.getByRole("navigation", { name: "Week 2" })).toContainText("2 of 2");
  await culprit.button("Leave the lecture").click();
  await culprit.expectText('let greet name = "Hello, " + name');
  await culprit.button("Share").click();
  await expect(page.getByLabel("Turn fixes off")).toBeChecked();
});
