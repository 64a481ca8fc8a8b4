import { expose } from "comlink";
import { start } from "#checker";
import { diagnose, diagnosisOf, type Progress } from "../../analysis/diagnose.ts";
import type { Diagnosis, Request, Stage, TypeHover } from "../../analysis/diagnosis.ts";
import { hoverAt } from "../../analysis/hover.ts";
import { type ShownSentence, sentenceAt } from "../../analysis/sentence-at.ts";
import type { Env } from "../../compiler/bundle.ts";
import { Compiler } from "../../compiler/compiler.ts";
import { Toplevel } from "../../project/toplevel.ts";
import { CONFIDENT } from "../../rank/blame.ts";
import type { Model } from "../../rank/network/model.ts";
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

/** A long text is allowed more time. The definitions whose types explode are short. */
function timed<T>(expectedMs: number, step: () => T): T {
  const isLong = expectedMs > LONG_STEP_MS;
  if (isLong) pulse(Math.min(expectedMs, LONGEST_STEP_MS));
  else if (performance.now() - pulsedAt > PULSE_EVERY_MS) pulse();
  const result = step();
  if (isLong) pulse();
  return result;
}

/** Pulses between calls, so the watchdog can tell a long file from a single check that never ends. */
class PulsingCompiler extends Compiler {
  override check(env: Env, text: string): ReturnType<Compiler["check"]> {
    return timed(text.length * CHECK_MS_PER_CHARACTER, () => super.check(env, text));
  }

  override outline(text: string): ReturnType<Compiler["outline"]> {
    return timed(text.length * PARSE_MS_PER_CHARACTER, () => super.outline(text));
  }

  override tokens(text: string): ReturnType<Compiler["tokens"]> {
    return timed(text.length * PARSE_MS_PER_CHARACTER, () => super.tokens(text));
  }
}

const toplevel = new Toplevel(new PulsingCompiler(start));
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
    return { version: toplevel.compiler.version, confident: CONFIDENT };
  },
  async diagnose(request, until) {
    pulse();
    isAbandoned = false;
    const model = until === "checked" ? undefined : host;
    try {
      for await (const progress of diagnose(request, { toplevel, model, pause })) {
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
  check: (request) => diagnosisOf(request, { toplevel }, "checked"),
  typeAt: (source, offset) => hoverAt(toplevel, source, offset),
  sentenceAt: (source, offset) => sentenceAt(toplevel.compiler, source, offset),
} satisfies DiagnosisWorker);
