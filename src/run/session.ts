import { spanOf } from "../syntax/span.ts";
import { type Phrase, wholePhrase } from "./compiler/compiler.ts";
import { atLimit, exited, STOPPED } from "./outcomes.ts";
import type { Outcome, RunEvent, RunProgress, RunSession, SessionOptions } from "./results.ts";
import type { Toplevel, Work } from "./toplevel.ts";
import { Tracer } from "./tracer.ts";

/** The toplevel shares these with the program, and so flushes them with each answer. */
const FLUSH_FORMATTERS = "Format.(pp_print_flush std_formatter (); pp_print_flush err_formatter ())";
const AT_EXIT = "do_at_exit ()";

/** After these a file goes on, without what the phrase should have defined. */
const isRecoverable = ({ kind }: Outcome): boolean =>
  kind === "raised" || kind === "rejected" || kind === "skipped";

export class Session implements RunSession {
  readonly #toplevel: Toplevel;
  readonly #options: SessionOptions;
  readonly #queue: Work<void>[] = [];
  readonly #events: RunEvent[] = [];
  /** A character may be written in two pieces. */
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  #submissions = 0;
  #current: { phrase: Phrase; tracer?: Tracer } | undefined;

  constructor(toplevel: Toplevel, options: SessionOptions) {
    this.#toplevel = toplevel;
    this.#options = options;
  }

  submit(source: string): void {
    const isFile = this.#submissions++ === 0;
    if (!isFile) this.#toplevel.machine.world.hasInputEnded = false;
    this.#queue.push(this.#work(source, isFile));
  }

  advance(): RunProgress {
    const pause = this.#queue[0]?.next();
    if (pause?.done) this.#queue.shift();
    this.#collectOutput();
    return {
      events: this.#events.splice(0),
      state: this.#queue.length === 0 ? "idle" : (pause?.value ?? "running"),
    };
  }

  giveInput(input: string | Uint8Array): void {
    this.#toplevel.machine.world.giveInput(
      typeof input === "string" ? new TextEncoder().encode(input) : input,
    );
  }

  endInput(): void {
    this.#toplevel.machine.world.hasInputEnded = true;
  }

  stop(): void {
    this.#queue.length = 0;
    this.#finish(STOPPED);
  }

  *#work(source: string, isFile: boolean): Work<void> {
    const toplevel = this.#toplevel;
    const { machine } = toplevel;
    const { isScript } = this.#options;
    machine.stepsLeft = machine.limits.steps;
    machine.world.outputLeft = machine.limits.output;
    const phrases = toplevel.phrasesOf(source, isFile);
    const unparsed = isScript ? phrases.find(({ syntaxError }) => syntaxError) : undefined;
    let outcome: Outcome | undefined;
    for (const phrase of unparsed ? [unparsed] : phrases) {
      yield "running";
      outcome = yield* this.#execute(phrase, isFile);
      this.#finish(outcome);
      if (outcome.kind === "done") continue;
      if (isScript || phrase.isPrelude || !isRecoverable(outcome)) break;
      // At the prompt, as in the toplevel, a name keeps its meaning when a new definition of it fails.
      if (isFile) toplevel.setAside(phrase);
    }
    if (isScript && outcome && (outcome.kind === "done" || isRecoverable(outcome)))
      yield* this.#exit(source.length);
  }

  *#execute(phrase: Phrase, isFile: boolean): Work<Outcome> {
    const toplevel = this.#toplevel;
    const { isScript, trace } = this.#options;
    const current = this.#start(phrase);
    const outcome = yield* toplevel.execute(phrase, {
      traced: trace?.name,
      tracedAt: isFile || trace?.at === undefined ? trace?.at : -1,
      observe(printer) {
        current.tracer = trace && new Tracer(printer, toplevel.inspector);
        return current.tracer ?? {};
      },
      describe: (printer, result) => (isScript ? "" : printer.answer(toplevel.inspector, result)),
    });
    const hasFormatters = toplevel.machine.linker.global("Stdlib__Format") !== undefined;
    if (!isScript && hasFormatters && (outcome.kind === "done" || outcome.kind === "raised"))
      yield* toplevel.housekeep(FLUSH_FORMATTERS);
    return outcome;
  }

  /** Runs what was given to `at_exit`. If that changes how the program ends, it is an empty phrase at the file's end. */
  *#exit(at: number): Work<void> {
    const ending = yield* this.#toplevel.housekeep(AT_EXIT);
    if (ending.kind !== "exited" && ending.kind !== "limit") return;
    this.#start({ ...wholePhrase(""), from: at, to: at });
    this.#finish(
      ending.kind === "exited" ? exited(ending.status) : atLimit(ending.limit, this.#toplevel.machine.limits),
    );
  }

  #start(phrase: Phrase): { tracer?: Tracer } {
    this.#events.push({ kind: "started", phrase: spanOf(phrase) });
    this.#current = { phrase };
    return this.#current;
  }

  #finish(outcome: Outcome): void {
    if (!this.#current) return;
    const { phrase, tracer } = this.#current;
    const name = this.#options.trace?.name ?? "";
    const traced = tracer &&
      tracer.calls.length > 0 && { trace: { name, calls: tracer.calls, isCut: tracer.isCut } };
    this.#collectOutput();
    this.#events.push({ kind: "finished", phrase: { ...spanOf(phrase), outcome, ...traced } });
    this.#current = undefined;
  }

  #collectOutput(): void {
    for (const { stream, bytes } of this.#toplevel.machine.world.takeOutput()) {
      this.#events.push({
        kind: "output",
        stream,
        bytes,
        text: this.#decoders[stream].decode(bytes, { stream: true }),
      });
    }
  }
}
