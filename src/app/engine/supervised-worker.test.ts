import { expose } from "comlink";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { SupervisedWorker, WorkerStalled } from "./supervised-worker.ts";

const never = new Promise<void>(() => {});
const api = { hang: () => never, double: (n: number) => 2 * n };

/** A message port behaves as a worker does, and needs no thread. */
function supervised() {
  const { port1, port2 } = new MessageChannel();
  expose(api, port2);
  const port = Object.assign(port1, { terminate: () => port1.close() });
  const pulse = (pulseWithinMs = 0) =>
    port.dispatchEvent(new MessageEvent("message", { data: { pulseWithinMs } }));
  return { worker: new SupervisedWorker<typeof api>(port as unknown as Worker), pulse };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] }));
afterEach(() => void vi.useRealTimers());

it("lets a worker take as long as it keeps pulsing, and ends it once it is silent", async () => {
  const { worker, pulse } = supervised();
  const call = worker.call((remote) => remote.hang(), 1000);
  for (let round = 0; round < 10; round++) {
    vi.advanceTimersByTime(750);
    pulse();
  }
  pulse(5000);
  vi.advanceTimersByTime(4750);
  pulse();
  expect(worker.isAlive).toBe(true);
  vi.advanceTimersByTime(1000);
  await expect(call).rejects.toBeInstanceOf(WorkerStalled);
  await expect(worker.call((remote) => remote.double(1))).rejects.toBeInstanceOf(WorkerStalled);
});

it("does not count the time that the worker waits for the page, or has nothing to do", async () => {
  const { worker } = supervised();
  expect(await worker.call((remote) => remote.double(21), 1000)).toBe(42);
  vi.advanceTimersByTime(5000);
  const call = worker.call((remote) => remote.hang(), 1000);
  void worker.excusedDuring(never);
  vi.advanceTimersByTime(5000);
  expect(worker.isAlive).toBe(true);
  worker.end(new Error("Enough."));
  await expect(call).rejects.toThrow("Enough.");
});
