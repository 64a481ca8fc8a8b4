import { expose } from "comlink";
import { start } from "#checker";
import { CONFIDENT } from "../../diagnosis/blame.ts";
import { diagnose, type Progress } from "../../diagnosis/diagnose.ts";
import { hoverAt } from "../../diagnosis/hover.ts";
import type { Request, Stage, TypeHover } from "../../diagnosis/types.ts";
import type { Model } from "../../model/model.ts";
import type { Start } from "../../ocaml/bundle.ts";
import { Compiler } from "../../ocaml/compiler.ts";
import { Toplevel } from "../../ocaml/toplevel.ts";
import { PULSE } from "./pulse.ts";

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
  typeAt(source: string, offset: number): TypeHover | undefined;
}

const PULSE_EVERY_MS = 100;
const YIELD_EVERY_MS = 15;

class Abandoned extends Error {}

let pulsedAt = 0;
function pulse(): void {
  pulsedAt = performance.now();
  postMessage(PULSE);
}

function pulseIfDue(): void {
  if (performance.now() - pulsedAt > PULSE_EVERY_MS) pulse();
}

/** Pulses between calls, so the watchdog can tell a long file from a single check that never ends. */
class PulsingCompiler extends Compiler {
  override check(...call: Parameters<Compiler["check"]>): ReturnType<Compiler["check"]> {
    pulseIfDue();
    return super.check(...call);
  }

  override outline(text: string): ReturnType<Compiler["outline"]> {
    pulseIfDue();
    return super.outline(text);
  }
}

/** js_of_ocaml would listen for errors on its stand-in for the global object, which browsers refuse. */
const startInWorker: Start = (globals) => start(Object.assign(globals, { addEventListener: undefined }));

const toplevel = new Toplevel(new PulsingCompiler(startInWorker));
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
  typeAt: (source, offset) => hoverAt(toplevel, source, offset),
} satisfies DiagnosisWorker);
