import { expect, test } from "vitest";
import { LONGEST_STEP_MS, patienceWith, SLOW_STEP_MS, sizeOfStep } from "./patience.ts";

/** Whether steps of these lengths, one after another, are given up on. */
function givesUp(stepsMs: number[], { lines = 10, characters = 100 } = {}): boolean {
  const patience = patienceWith("\n".repeat(lines));
  return stepsMs.some((ms) => {
    patience.endStep();
    patience.wait(ms, sizeOfStep("check", characters));
    return patience.isExhausted;
  });
}

test("gives up on one step that does not end, however long the file", () => {
  expect(givesUp([LONGEST_STEP_MS - 1])).toBe(false);
  expect(givesUp([LONGEST_STEP_MS], { lines: 10_000 })).toBe(true);
});

test("waits longer for a very long definition, up to a point", () => {
  expect(givesUp([2 * LONGEST_STEP_MS], { characters: 3000 })).toBe(false);
  expect(givesUp([3 * LONGEST_STEP_MS], { characters: 3000 })).toBe(true);
  expect(givesUp([8 * LONGEST_STEP_MS], { characters: 500_000 })).toBe(true);
});

test("never gives up on ordinary steps, however many", () => {
  expect(givesUp(Array(10_000).fill(SLOW_STEP_MS - 1))).toBe(false);
});

test("gives up on a run of slow steps in a short file, but not in a long one", () => {
  const slow = Array(10).fill(LONGEST_STEP_MS / 2);
  expect(givesUp(slow)).toBe(true);
  expect(givesUp(slow, { lines: 5000 })).toBe(false);
});
