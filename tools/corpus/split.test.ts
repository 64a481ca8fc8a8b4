import { expect, it } from "vitest";
import { splitOf } from "./split.ts";

const units = Array.from({ length: 10_000 }, (_, index) => `author/repo/${index}.ml`);

it.each([
  ["train", 0.7],
  ["valid", 0.1],
  ["test", 0.2],
])("gives %s its share of %d", (set, share) => {
  const found = units.filter((unit) => splitOf(unit) === set).length / units.length;
  expect(Math.abs(found - share)).toBeLessThan(0.015);
});

it("draws another split from another seed", () => {
  expect(units.filter((unit) => splitOf(unit, 1) !== splitOf(unit, 2)).length).toBeGreaterThan(4000);
});
