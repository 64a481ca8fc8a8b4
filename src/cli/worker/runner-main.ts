import { workerData } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import { loadRunner } from "../../analysis/load-runner.ts";
import type { RunSession, SessionOptions } from "../../analysis/running.ts";

const runner = loadRunner();
let session: RunSession;

const api = {
  tryOut: runner.tryOut,
  start(source: string, options: SessionOptions): void {
    session = runner.start(options);
    session.submit(source);
  },
  advance: () => session.advance(),
  /** With nothing, ends the input. */
  giveInput: (bytes?: Uint8Array) => (bytes ? session.giveInput(bytes) : session.endInput()),
};

export type RunnerApi = typeof api;

expose(api, (workerData as { endpoint: Endpoint }).endpoint);
