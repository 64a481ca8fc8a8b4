import { expect, it } from "vitest";
import { applyEdits } from "../../syntax/span.ts";
import { repairIn } from "./repair.ts";

const POWER = {
  title: "",
  source: "let p b n =\r\n  b * p (n - 1)",
  repair: "let p b n =\r\n  b * p b (n - 1)",
};
const opened = "let p b n =\n  b * p (n - 1)";

it("shows only what the author changed", () => {
  expect(repairIn(POWER, opened)).toMatchObject([{ insert: "b " }]);
});

it("carries the repair over edits on both sides of it", () => {
  const edited = `(* one *)\n${opened}\n(* two *)`;
  expect(applyEdits(edited, repairIn(POWER, edited) ?? [])).toBe(edited.replace("p (n", "p b (n"));
});

it("has no repair once that place is edited, or if the author changed nothing", () => {
  expect(repairIn(POWER, opened.replace("p (n", "p 2 (n"))).toBeUndefined();
  expect(repairIn({ ...POWER, repair: opened }, opened)).toBeUndefined();
});
