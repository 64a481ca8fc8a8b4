import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM } from "./support/programs.ts";
import { DIST } from "./support/site.ts";

const read = (name: string): Buffer => readFileSync(join(DIST, "models", name));

test("text-only mode keeps its network when the product gets another, and can retry its download", async ({
  culprit,
  page,
  site,
}) => {
  const product = JSON.parse(String(read("manifest.json")));
  const frozen = JSON.parse(String(read(product.frozen ?? "manifest.json")));
  const program = { title: "", source: BROKEN_SUM };
  await culprit.visit({ view: "playground", program, settings: { textOnly: true } });
  await expect(culprit.suspects).toHaveCount(3);
  const before = await culprit.suspects.allTextContents();
  const downloads = site.requested.filter((path) => path.endsWith(".onnx"));
  expect(downloads).toHaveLength(new Set([product.sha256, frozen.sha256]).size);

  // The same weights answer otherwise when each feature has another's row.
  const vocabulary = ["", ...product.vocabulary.slice(1).toReversed()];
  site.override(/models\/manifest\.json/, (response) =>
    response.end(JSON.stringify({ ...product, vocabulary, frozen: "old.json" })),
  );
  site.override(/old\.json/, (response) => response.end(JSON.stringify({ ...frozen, file: "old.onnx" })));
  await page.reload();
  await expect(culprit.region("Model")).toContainText("answered 404 when asked for the text-only model");
  site.override(/old\.onnx/, (response) => response.end(read(frozen.file)));
  await culprit.button("Retry").click();
  await expect.poll(() => culprit.suspects.allTextContents()).toEqual(before);
});
