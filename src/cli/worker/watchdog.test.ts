import { afterEach, expect, test, vi } from "vitest";
import { Heartbeat } from "./heartbeat.ts";
import { LONGEST_STEP_MS, Patience, SLOW_STEP_MS, watch } from "./watchdog.ts";

/** Whether steps of these lengths, one after another, are given up on. */
function givesUp(stepsMs, lines = 10) {
  const patience = new Patience(lines);
  return stepsMs.some((ms, step) => {
    patience.observe(step, 0);
    patience.observe(step, ms);
    return patience.isExhausted;
  });
}

test("gives up on one step that does not end, however long the file", () => {
  expect(givesUp([LONGEST_STEP_MS - 1])).toBe(false);
  expect(givesUp([LONGEST_STEP_MS], 10_000)).toBe(true);
});

test("never gives up on ordinary steps, however many", () => {
  expect(givesUp(Array(10_000).fill(SLOW_STEP_MS - 1))).toBe(false);
});

test("gives up on a run of slow steps in a short file, but not in a long one", () => {
  const slow = Array(10).fill(LONGEST_STEP_MS / 2);
  expect(givesUp(slow)).toBe(true);
  expect(givesUp(slow, 5000)).toBe(false);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Whether the watchdog barks within `ms` on the clock, while the process gets `share` of a processor. */
function barks(heartbeat, ms, share) {
  vi.useFakeTimers();
  vi.spyOn(process, "cpuUsage").mockImplementation(() => ({
    user: performance.now() * 1000 * share,
    system: 0,
  }));
  const onStuck = vi.fn();
  const stop = watch(heartbeat, 10, onStuck);
  vi.advanceTimersByTime(ms);
  stop();
  return onStuck.mock.calls.length > 0;
}

test("waits longer on a loaded machine, in proportion", () => {
  const heartbeat = new Heartbeat();
  heartbeat.beat();
  expect(barks(heartbeat, 2 * LONGEST_STEP_MS, 1)).toBe(true);
  expect(barks(heartbeat, 9 * LONGEST_STEP_MS, 0.1)).toBe(false);
  expect(barks(heartbeat, 11 * LONGEST_STEP_MS, 0.1)).toBe(true);
});

test("does not time a worker that is starting up", () => {
  expect(barks(new Heartbeat(), 10 * LONGEST_STEP_MS, 1)).toBe(false);
});
