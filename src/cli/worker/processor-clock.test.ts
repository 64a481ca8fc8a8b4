import { expect, test, vi } from "vitest";
import { processorClock } from "./processor-clock.ts";

test("counts a worker's share of the processor time, and never more than the tick", () => {
  let usedMs = 0;
  vi.spyOn(process, "cpuUsage").mockImplementation(() => ({ user: usedMs * 1000, system: 0 }));
  const clock = processorClock(() => 2);
  const laps = [10, 0, 400].map((ms) => {
    usedMs += ms;
    return clock(50);
  });
  expect(laps).toEqual([5, 0, 50]);
});
