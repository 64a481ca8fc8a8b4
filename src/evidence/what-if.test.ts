import { expect, test } from "vitest";
import { checker } from "../analysis/testing.ts";
import { checkFile } from "../project/snapshot.ts";
import { WhatIf } from "./what-if.ts";

const branches = Array.from(
  { length: 60 },
  (_, n) => `  | ${n} -> List.length (List.rev [x; x + ${n}; x * x])`,
);
const source = ["let f x = match x with", ...branches, '  | _ -> x + "one"'].join("\n");
const file = checkFile(checker, { text: source });
const [failure] = file.failures;

test.each(['"two"', "1.", "1", "x", "x x"])("a thrifty check of %s has the whole one's verdict", (insert) => {
  const whatIf = new WhatIf({ file, failure });
  const edits = [{ from: failure.from, to: failure.to, insert }];
  expect(whatIf.tryThriftily(edits).effect).toBe(whatIf.try(edits).effect);
});

test("an edit that fails in a long definition costs what it would in a short one", () => {
  const whatIf = new WhatIf({ file, failure });
  const edits = [{ from: failure.from, to: failure.to, insert: "1." }];
  const costOf = (check) => -whatIf.spent + (check(edits) && whatIf.spent);
  whatIf.tryThriftily(edits);
  expect(costOf((each) => whatIf.tryThriftily(each))).toBeCloseTo(1);
  expect(costOf((each) => whatIf.try(each))).toBeGreaterThan(3);
});
