import { expect, it } from "vitest";
import { duplication } from "./statistics.ts";

it("computes Table I by the paper's formula", () => {
  expect(duplication(20, [2, 3, 7])).toEqual({
    files: 20,
    duplicateFiles: 12,
    clusters: 3,
    meanClusterSize: 4,
    medianClusterSize: 3,
    ratio: 0.45,
  });
});

it("gives zeros for an empty corpus", () => {
  expect(new Set(Object.values(duplication(0, [])))).toEqual(new Set([0]));
});
