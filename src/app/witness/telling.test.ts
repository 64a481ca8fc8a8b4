import { expect, it } from "vitest";
import { keySteps } from "./telling.ts";

const steps = (marks) => [...marks].map((mark) => ({ isCall: mark === "c" }));

it("keeps the first step, the last two, and then the latest calls", () => {
  expect(keySteps(steps("c.c..c...."), 4)).toEqual([0, 5, 8, 9]);
  expect(keySteps(steps("c.."), 6)).toEqual([0, 1, 2]);
  expect(keySteps(steps("."), 6)).toEqual([0]);
});
