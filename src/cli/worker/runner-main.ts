import { workerData } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import { loadRunner } from "../../analysis/load-runner.ts";
import type { Runner, RunSession, SessionOptions, Trials } from "../../analysis/running.ts";
import { readLibrary } from "../installation.ts";

const runner = loadRunner(readLibrary);
let session: RunSession;

const api = {
  standsAlone: runner.standsAlone,
  entriesOf: runner.entriesOf,
  async tryOut(...trial: Parameters<Runner["tryOut"]>): Promise<Trials> {
    const [program, , , whereabouts] = trial;
    await runner.provide(program, whereabouts);
    return runner.tryOut(...trial);
  },
  async start(source: string, options: SessionOptions): Promise<void> {
    await runner.provide(source, options);
    session = runner.start(options);
    session.submit(source);
  },
  advance: () => session.advance(),
  /** With nothing, ends the input. */
  giveInput: (bytes?: Uint8Array) => (bytes ? session.giveInput(bytes) : session.endInput()),
};

export type RunnerApi = typeof api;

expose(api, (workerData as { endpoint: Endpoint }).endpoint);
