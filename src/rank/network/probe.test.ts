import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sentenceAt } from "../../analysis/sentence-at.ts";
import { checker, shippedModel } from "../../analysis/testing.ts";
import { edgesOf, parseProbe, recoverTree } from "./probe.ts";

const shipped = (name) => JSON.parse(readFileSync(`public/models/${name}`, "utf8"));

test("vectors whose squared distances are a tree's give that tree back", () => {
  const parents = [2, 0, -1, 2, 3, 3];
  const leadsThrough = (token, other) =>
    token >= 0 && (token === other || leadsThrough(parents[token], other));
  const vectors = parents.map((_, token) => parents.map((_, other) => Number(leadsThrough(token, other))));
  const matrix = parents.map((_, row) => parents.map((_, column) => Number(row === column)));
  expect(recoverTree({ matrix }, vectors).sort()).toEqual(edgesOf(parents).sort());
  expect(recoverTree({ matrix }, [])).toEqual([]);
});

test("a probe of another model is refused", () => {
  expect(() => parseProbe(shipped("probe.json"), "another hash")).toThrow("another model");
});

test("the shipped probe finds far more of a tree in the frozen network than chance would", async () => {
  const probe = parseProbe(
    shipped("probe.json"),
    shipped(shipped("manifest.json").frozen ?? "manifest.json").sha256,
  );
  const source = "let rec power base n = if n = 0 then 1 else base * power base (n - 1)";
  const { positions, parents } = sentenceAt(checker.compiler, source, 0);
  const edges = recoverTree(probe, await (await shippedModel()).vectors(positions, probe.layer));
  const found = edges.filter(([a, b]) => parents[a] === b || parents[b] === a);
  expect(edges).toHaveLength(parents.length - 1);
  // A random tree has two true edges on average, whatever its size.
  expect(found.length).toBeGreaterThan(5);
});

test.each([
  ["", "Write a definition"],
  ["let x = (", "does not parse"],
  [`let x = [${"1; ".repeat(100)}]`, "Trees are drawn up to"],
])("no tree is drawn of %#, and the reason is given", (source, reason) => {
  expect(sentenceAt(checker.compiler, source, 0)).toContain(reason);
});
