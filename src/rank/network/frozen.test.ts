import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findingsOn } from "../../analysis/examine.ts";
import { checker, shippedModel } from "../../analysis/testing.ts";
import { Program } from "../../project/program.ts";
import { readTextOnly } from "../input/text-only.ts";
import { readWithEvidence } from "../input/with-evidence.ts";
import { FEATURE_VERSION } from "./encoding.ts";
import { loadModel } from "./from-disk.ts";
import { parseManifest } from "./manifest.ts";

const shipped = (name) => JSON.parse(readFileSync(`public/models/${name}`, "utf8"));
const product = shipped("manifest.json");
const frozen = shipped(product.frozen ?? "manifest.json");

const folder = mkdtempSync(join(tmpdir(), "culprit-model-"));
afterAll(() => rmSync(folder, { recursive: true }));

const textOf = (source) => readTextOnly(source, new Program(checker.compiler, source).definitions);

test("text-only input is what the frozen network was trained on", async () => {
  const source = readFileSync(new URL("frozen-input/program.ml", import.meta.url), "utf8");
  const lines = textOf(source).map(
    ({ tokens, features, parent, last, symbol }) =>
      `${tokens.map(({ text }) => text).join("")}\t${parent} ${last} ${symbol}\t${features.join(" ")}\n`,
  );
  // Written by 24b4f76. If this fails, keep the old reading for text, and give the new one to evidence alone.
  expect(lines.join("")).toBe(readFileSync(new URL("frozen-input/positions.tsv", import.meta.url), "utf8"));
});

test("another network for the product changes its answers, but not those for text, nor the probe's vectors", async () => {
  copyFileSync(`public/models/${product.file}`, join(folder, "new.onnx"));
  copyFileSync(`public/models/${frozen.file}`, join(folder, "old.onnx"));
  // The same weights answer otherwise when each feature has another's row.
  const vocabulary = ["", ...product.vocabulary.slice(1).toReversed()];
  const manifests = {
    "manifest.json": { ...product, file: "new.onnx", vocabulary, frozen: "frozen.json" },
    "frozen.json": { ...frozen, file: "old.onnx", featureVersion: FEATURE_VERSION - 1 },
  };
  for (const [name, manifest] of Object.entries(manifests))
    writeFileSync(join(folder, name), JSON.stringify(manifest));

  const [before, after] = [await shippedModel(), await loadModel(folder)];
  const source = 'let f x = x + "one"';
  const { evidence, repairs } = await findingsOn(checker, { text: source });
  const [text, informed] = [textOf(source), readWithEvidence(evidence, repairs)];
  expect(await after.predict(informed)).not.toEqual(await before.predict(informed));
  expect(await after.predict(text)).toEqual(await before.predict(text));
  expect(await after.vectors(text, 3)).toEqual(await before.vectors(text, 3));
});

test("the frozen network is stored apart only once it differs from the product's", () => {
  expect(product.frozen === undefined).toBe(frozen.sha256 === product.sha256);
});

test("weights trained on other features are refused, and a manifest that names no version has the first", () => {
  const parsed = (featureVersion) => {
    try {
      return parseManifest({ ...product, featureVersion });
    } catch (error) {
      return error.message;
    }
  };
  expect(parsed(FEATURE_VERSION + 1)).toContain(
    `trained on version ${FEATURE_VERSION + 1} of the features, but this Culprit makes version ${FEATURE_VERSION}`,
  );
  expect(parsed(undefined)).toEqual(parsed(1));
});
