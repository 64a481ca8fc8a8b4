import { expose } from "comlink";
import { start } from "#checker";
import { diagnose, diagnosisOf, type Progress } from "../../analysis/diagnose.ts";
import type { Diagnosis, Request, Stage, TypeHover } from "../../analysis/diagnosis.ts";
import { hoverAt } from "../../analysis/hover.ts";
import { type ShownSentence, sentenceAt } from "../../analysis/sentence-at.ts";
import { Compiler, type Watcher } from "../../compiler/compiler.ts";
import { Checker } from "../../project/checker.ts";
import type { Model } from "../../rank/network/model.ts";
import { CONFIDENT } from "../../rank/ranking.ts";
import type { Pulse } from "./pulse.ts";

/** What the page does for this worker. */
export interface Host extends Model {
  report(progress: Progress): Promise<void>;
}

export interface CompilerFacts {
  version: string;
  /** The probability from which a suspect counts as confident. */
  confident: number;
}

export interface DiagnosisWorker {
  connect(host: Host): CompilerFacts;
  /** Reports each stage up to `until`. The model is not asked if that is `checked`. */
  diagnose(request: Request, until: Stage): Promise<void>;
  /** Ends the running diagnosis at its next pause. */
  abandon(): void;
  /** The compiler's verdict alone. It leaves the running diagnosis as it is. */
  check(request: Request): Promise<Diagnosis>;
  typeAt(source: string, offset: number): TypeHover | undefined;
  sentenceAt(source: string, offset: number): ShownSentence | string;
}

// What a slow phone may need, with room to spare.
const CHECK_MS_PER_CHARACTER = 4;
const PARSE_MS_PER_CHARACTER = 0.04;
const LONG_STEP_MS = 4000;
const LONGEST_STEP_MS = 30_000;

const PULSE_EVERY_MS = 100;
const YIELD_EVERY_MS = 15;

class Abandoned extends Error {}

let pulsedAt = 0;
function pulse(pulseWithinMs = 0): void {
  pulsedAt = performance.now();
  postMessage({ pulseWithinMs } satisfies Pulse);
}

let wasLong = false;

/** Pulses between calls, so the watchdog can tell a long file from a single check that never ends. */
const watcher: Watcher = (work, characters) => {
  const expectedMs = characters * (work === "check" ? CHECK_MS_PER_CHARACTER : PARSE_MS_PER_CHARACTER);
  const isLong = expectedMs > LONG_STEP_MS;
  if (isLong) pulse(Math.min(expectedMs, LONGEST_STEP_MS));
  else if (wasLong || performance.now() - pulsedAt > PULSE_EVERY_MS) pulse();
  wasLong = isLong;
};

const checker = new Checker(new Compiler(start, watcher));
const turnstile = new MessageChannel();
let host: Host | undefined;
let isAbandoned = false;
let yieldedAt = 0;

/** Lets waiting messages in. A timer would do, but nested ones are held back 4 ms each. */
async function pause(): Promise<void> {
  if (performance.now() - yieldedAt > YIELD_EVERY_MS) {
    await new Promise((resume) => {
      turnstile.port1.onmessage = resume;
      turnstile.port2.postMessage(null);
    });
    yieldedAt = performance.now();
  }
  if (isAbandoned) throw new Abandoned();
}

expose({
  connect(page) {
    host = page;
    return { version: checker.compiler.version, confident: CONFIDENT };
  },
  async diagnose(request, until) {
    pulse();
    isAbandoned = false;
    const model = until === "checked" ? undefined : host;
    try {
      for await (const progress of diagnose(request, { checker, model, pause })) {
        await host?.report(progress);
        if (progress.stage === until || isAbandoned) return;
      }
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
    }
  },
  abandon() {
    isAbandoned = true;
  },
  check: (request) => diagnosisOf(request, { checker }, "checked"),
  typeAt: (source, offset) => hoverAt(checker, source, offset),
  sentenceAt: (source, offset) => sentenceAt(checker.compiler, source, offset),
} satisfies DiagnosisWorker);
