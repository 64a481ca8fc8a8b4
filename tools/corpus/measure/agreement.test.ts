import { expect, it } from "vitest";
import { python } from "../python/front-end.ts";
import type { ModuleRecord } from "../records.ts";
import { compare } from "./agreement.ts";

const side = (source: string): Map<string, ModuleRecord> =>
  new Map([["a.py", python.extract(source) as ModuleRecord]]);

it("names the aspects in which two records differ", () => {
  const { functions, differences } = compare(side("def f(x: int): pass"), side("def f(x: str): pass"));
  expect(functions).toBe(1);
  expect(differences.map(({ aspect }) => aspect)).toEqual(["Annotations", "All five"]);
});

it("counts against us a file that only LibSA4Py read", () => {
  const { functions, differences } = compare(new Map(), side("def f(): pass\ndef g(): pass"));
  expect(functions).toBe(2);
  expect(differences.filter(({ aspect }) => aspect === "Names")).toHaveLength(2);
});
