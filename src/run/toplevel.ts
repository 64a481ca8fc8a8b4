import { refusalOfProject, type Whereabouts } from "../project/files.ts";
import { Graph } from "../project/graph.ts";
import { refusalOf } from "../project/limits.ts";
import { spanOf } from "../syntax/span.ts";
import type { Inspector, Printer } from "./compiler/bundle.ts";
import {
  type Options,
  type Phrase,
  type PhraseCompiler,
  type Scope,
  tooDeep,
  wholePhrase,
} from "./compiler/compiler.ts";
import { inspectorOf } from "./compiler/inspector.ts";
import { DEFAULT_LIMITS } from "./limits.ts";
import { type Ending, Machine } from "./machine/machine.ts";
import type { Library, Unit } from "./machine/unit.ts";
import type { Value } from "./machine/values.ts";
import { type Observer, World } from "./machine/world.ts";
import { atLimit, CRASHED, exited, FATAL_EXCEPTIONS, skipped } from "./outcomes.ts";
import { Plan } from "./project.ts";
import type { Outcome, SessionOptions } from "./results.ts";

/** Work in slices. Each pause says whether it is for input. */
export type Work<Result> = Generator<"running" | "waiting", Result>;

export interface Execution extends Omit<Options, "file"> {
  observe?(printer: Printer): Observer;
  /** Gives the text of a phrase that has ended well. */
  describe?(printer: Printer, result: Value): string;
}

/** Those that a program or the library has given to `Printexc.register_printer`. */
const USE_PRINTERS =
  'external uncaught : unit -> exn = "culprit_uncaught";; Printexc.use_printers (uncaught ())';

/** A type, or an exception with its own printer, can be of any size. */
const LONGEST_TEXT = 100_000;

const shortened = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

/** A machine, with what the compiler knows of the phrases that have run on it. */
export class Toplevel {
  readonly machine: Machine;
  readonly inspector: Inspector;
  readonly compiler: PhraseCompiler;
  readonly #file: string;
  readonly #whereabouts: Whereabouts;
  /** The compiler numbers weak type variables across all runs. */
  readonly #weakNames = new Map<string, string>();
  #scope: Scope;

  constructor(compiler: PhraseCompiler, library: Library, options: SessionOptions) {
    const { path, files, name = path ?? "program.ml", isScript } = options;
    this.#whereabouts = { path, files };
    // `ocaml FILE` makes a relative name start with a dot.
    this.#file = isScript && !/^\.{0,2}\//.test(name) ? `./${name}` : name;
    const world = new World({ argv: [name, ...(options.arguments ?? [])], seed: options.seed });
    this.machine = new Machine(library, world, { ...DEFAULT_LIMITS, ...options.limits });
    this.inspector = inspectorOf(this.machine);
    this.compiler = compiler;
    this.#scope = compiler.initialScope;
  }

  /** A text past the checker's limits is one phrase, with the limit as its error. */
  phrasesOf(source: string, isFile: boolean): Phrase[] {
    const { compiler } = this;
    const { files } = this.#whereabouts;
    const [message, whole] = [refusalOf(source) ?? refusalOfProject(files ?? []), wholePhrase(source)];
    if (message) return [{ ...whole, syntaxError: { ...spanOf(whole), message } }];
    if (!files || !isFile) return compiler.phrasesOf(source);
    const planned = compiler.warily(() => {
      const plan = new Plan(new Graph(compiler.sources, source, this.#whereabouts));
      return [plan.prelude() ?? [], plan.phrases()].flat();
    });
    return planned ?? [tooDeep(source)];
  }

  *#executeParts(whole: Phrase, parts: readonly Phrase[], { describe }: Execution): Work<Outcome> {
    const texts: string[] = [];
    for (const part of parts) {
      const outcome = yield* this.execute(part, whole.isPrelude ? {} : { describe });
      if (outcome.kind === "rejected") return { ...outcome, at: spanOf(whole) };
      if (outcome.kind !== "done") return outcome;
      texts.push(outcome.text);
    }
    return { kind: "done", text: texts.filter(Boolean).join("\n") };
  }

  *execute(phrase: Phrase, execution: Execution): Work<Outcome> {
    if (phrase.parts) return yield* this.#executeParts(phrase, phrase.parts, execution);
    const outcome = yield* this.#outcomeOf(phrase, execution);
    const text = this.#renumbered(shortened(outcome.text));
    return outcome.kind === "raised"
      ? { ...outcome, text, exception: shortened(outcome.exception) }
      : { ...outcome, text };
  }

  *#outcomeOf(phrase: Phrase, { observe, describe, ...options }: Execution): Work<Outcome> {
    const compiled = this.compiler.compile(this.#scope, phrase, {
      ...options,
      file: phrase.file ?? this.#file,
    });
    if ("needs" in compiled) return skipped(compiled.needs);
    if ("error" in compiled)
      return { kind: "rejected", at: spanOf(compiled.error), text: compiled.error.message };
    const { unit, scope, printer } = compiled;
    this.machine.world.observer = observe?.(printer) ?? {};
    const ending = yield* this.#run(unit);
    if (ending.kind === "limit") return atLimit(ending.limit, this.machine.limits);
    if (ending.kind === "exited") return exited(ending.status);
    if (ending.kind === "crashed") return CRASHED;
    try {
      if (ending.kind === "raised") return yield* this.#raised(printer, ending.value);
      const text = describe?.(printer, ending.value) ?? "";
      if (!options.isExample) this.#scope = scope;
      return { kind: "done", text };
    } catch {
      // The printer has met a value that does not have its type.
      return CRASHED;
    }
  }

  /** Runs some code of the runner's own, which sees none of the program's names. */
  *housekeep(code: string): Work<Ending> {
    const compiled = this.compiler.compile(this.compiler.initialScope, wholePhrase(code), { file: "" });
    return "unit" in compiled ? yield* this.#run(compiled.unit) : { kind: "crashed" };
  }

  /** Later phrases that use what this one should have defined are skipped. */
  setAside(phrase: Phrase): void {
    this.#scope = this.compiler.without(this.#scope, phrase.defines);
  }

  *#run(unit: Unit): Work<Ending> {
    try {
      const failure = this.machine.load(unit);
      if (failure) return failure;
    } catch {
      return { kind: "crashed" };
    }
    for (;;) {
      const status = this.machine.run();
      if (status.kind === "running" || status.kind === "waiting") yield status.kind;
      else return status;
    }
  }

  *#raised(printer: Printer, value: Value): Work<Outcome> {
    const { linker, world } = this.machine;
    const fatal = Object.entries(FATAL_EXCEPTIONS).find(([name]) => linker.global(name) === value)?.[1];
    world.observer = { uncaught: value };
    const printed =
      !fatal && linker.global("Stdlib__Printexc") ? yield* this.housekeep(USE_PRINTERS) : undefined;
    if (printed?.kind === "returned" && printed.value !== 0) {
      const exception = new TextDecoder().decode(printed.value[1]);
      return { kind: "raised", exception, text: `Exception: ${exception}` };
    }
    const text = fatal ?? printer.report(this.inspector, value);
    return { kind: "raised", exception: printer.exception(this.inspector, value), text };
  }

  #renumbered(text: string): string {
    return text.replace(/'_weak\d+/g, (name) => {
      if (!this.#weakNames.has(name)) this.#weakNames.set(name, `'_weak${this.#weakNames.size + 1}`);
      return this.#weakNames.get(name) as string;
    });
  }
}
