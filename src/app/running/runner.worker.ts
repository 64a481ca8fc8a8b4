import { expose } from "comlink";
import { loadRunner } from "../../analysis/load-runner.ts";
import type { ReadLibrary, Whereabouts } from "../../analysis/projects.ts";
import type {
  RunEvent,
  Runner,
  RunProgress,
  RunSession,
  SessionOptions,
  Trials,
} from "../../analysis/running.ts";

/** The page asks for one stretch after another, so Stop is heard between any two. */
const STRETCH_MS = 40;

let readLibrary: ReadLibrary;
const runner = loadRunner((name) => readLibrary(name));
let session: RunSession;

const api = {
  /** The page fetches libraries, since it keeps them for use offline. */
  takeLibrariesFrom(reader: ReadLibrary): void {
    readLibrary = reader;
  },
  provide: (source: string, whereabouts?: Whereabouts): Promise<void> => runner.provide(source, whereabouts),
  start(options: SessionOptions): void {
    session = runner.start(options);
  },
  submit: (source: string): void => session.submit(source),
  /** No text ends the input. */
  giveInput: (text?: string): void => (text === undefined ? session.endInput() : session.giveInput(text)),
  stop: (): void => session.stop(),
  advance(): RunProgress {
    const events: RunEvent[] = [];
    for (const end = performance.now() + STRETCH_MS; ; ) {
      const { state, events: more } = session.advance();
      for (const event of more) events.push(event);
      if (state !== "running" || performance.now() > end) return { state, events };
    }
  },
  tryOut: (...trial: Parameters<Runner["tryOut"]>): Trials => runner.tryOut(...trial),
};

export type RunnerApi = typeof api;

expose(api);
