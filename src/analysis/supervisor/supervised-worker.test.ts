import { expose } from "comlink";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Patience } from "./patience.ts";
import { type Clock, SupervisedWorker, WorkerStalled } from "./supervised-worker.ts";

const never = new Promise<void>(() => {});
const api = { hang: () => never, double: (n: number) => 2 * n };

/** A message port behaves as a worker does, and needs no thread. */
function supervised(clock?: Clock): SupervisedWorker<typeof api> {
  const { port1, port2 } = new MessageChannel();
  expose(api, port2);
  return new SupervisedWorker({ endpoint: port1, terminate: () => port1.close(), onCrash() {} }, clock);
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] }));
afterEach(() => void vi.useRealTimers());

it("lets a worker take as long as it keeps pulsing, and ends it once it is silent", async () => {
  const worker = supervised();
  const call = worker.call((remote) => remote.hang(), new Patience(1000, 100_000));
  for (const size of [1, 1, 1, 5, 1]) {
    worker.pulse(size);
    vi.advanceTimersByTime(900 * size);
  }
  expect(worker.isAlive).toBe(true);
  vi.advanceTimersByTime(200);
  await expect(call).rejects.toBeInstanceOf(WorkerStalled);
  await expect(worker.call((remote) => remote.double(1))).rejects.toBeInstanceOf(WorkerStalled);
  expect(vi.getTimerCount()).toBe(0);
});

it("goes by the host's clock", async () => {
  const worker = supervised((tickMs) => tickMs / 10);
  const call = worker.call((remote) => remote.hang(), new Patience(1000));
  vi.advanceTimersByTime(9000);
  expect(worker.isAlive).toBe(true);
  vi.advanceTimersByTime(1000);
  await expect(call).rejects.toBeInstanceOf(WorkerStalled);
});

it("does not count the time that the worker is idle, starts up, or waits for a model", async () => {
  const worker = supervised();
  expect(await worker.call((remote) => remote.double(21), new Patience(1000))).toBe(42);
  vi.advanceTimersByTime(5000);
  const calls = [worker.call((remote) => remote.hang())];
  vi.advanceTimersByTime(5000);
  calls.push(worker.call((remote) => remote.hang(), new Patience(1000)));
  worker.pulse(Infinity);
  vi.advanceTimersByTime(5000);
  worker.pulse(1);
  void worker.excusedDuring(never);
  vi.advanceTimersByTime(5000);
  expect(worker.isAlive).toBe(true);
  worker.end(new Error("Enough."));
  await Promise.all(calls.map((call) => expect(call).rejects.toThrow("Enough.")));
});
