import type { ProjectFile, Whereabouts } from "../project/files.ts";
import type { Span } from "../syntax/span.ts";

// What goes into a run and what comes out: plain data. Spans count UTF-16 units in the text that was submitted.

/** All are counted by the interpreter, so a program ends in the same way on every machine. */
export interface Limits {
  /** The machine's instructions, for all the phrases of one submission. */
  steps: number;
  /** Bytes written to standard output and standard error, for one submission. */
  output: number;
  /** Bytes of live data, files included. */
  memory: number;
  /** Words of stack. Beyond them the program gets `Stack_overflow`. A call takes about five. */
  stack: number;
}

/** How a phrase ended. `text` is for people: the toplevel's own words, where it has any. */
export type Outcome = { text: string } & (
  | { kind: "done" }
  /** `exception` is the value alone, as in `Failure "hd"`. */
  | { kind: "raised"; exception: string }
  /** It does not parse or check. `at` is the compiler's place. */
  | { kind: "rejected"; at: Span }
  /** It was not run, since it uses `needs`, whose definition did not end in `done`. */
  | { kind: "skipped"; needs: string }
  | { kind: "exited"; status: number }
  | { kind: "limit"; limit: Exclude<keyof Limits, "stack"> }
  | { kind: "stopped" }
  /** It used a value at a wrong type, through `Obj.magic` or `external`. Native OCaml might have crashed. */
  | { kind: "crashed" }
);

/** One call of the traced function, with values as the toplevel prints them. */
export interface Call {
  /** Each as it would be written in a call: `(-1)`, `(Some 2)`, `~by:3`. */
  arguments: string[];
  /** Neither this nor `raised` is set if the phrase ended first. */
  result?: string;
  raised?: string;
  calls: Call[];
}

export interface Trace {
  name: string;
  /** The outermost calls, in order. */
  calls: Call[];
  /** There were more calls than a trace holds. */
  isCut: boolean;
}

export interface PhraseResult extends Span {
  outcome: Outcome;
  /** Only if the phrase called the traced function. */
  trace?: Trace;
}

export type RunEvent =
  /** Output from here to the next `finished` is this phrase's. */
  | { kind: "started"; phrase: Span }
  | { kind: "output"; stream: "stdout" | "stderr"; text: string; bytes: Uint8Array }
  | { kind: "finished"; phrase: PhraseResult };

export interface RunProgress {
  /** Since the last slice. */
  events: RunEvent[];
  /** `running`: call `advance` again. `waiting`: it needs input first. `idle`: all that was submitted is over. */
  state: "running" | "waiting" | "idle";
}

/** In a project, the modules that the file needs run first, as one empty phrase at its start. If that fails, nothing else runs. */
export interface SessionOptions extends Whereabouts {
  /** The file's name, as `Assert_failure` and `Sys.argv` show it. */
  name?: string;
  /** The rest of `Sys.argv`. */
  arguments?: string[];
  /**
   * Acts as `ocaml FILE` does: prints no values, runs nothing if there is a syntax error, and ends at the first phrase
   * that fails. By default it acts as the interactive toplevel does, and goes on.
   */
  isScript?: boolean;
  limits?: Partial<Limits>;
  /** The function to trace: each one of this name, or only the one whose name stands at `at` in the file. */
  trace?: { name: string; at?: number };
  /** What `Random.self_init` draws on. By default it differs from run to run. */
  seed?: number;
}

/** A toplevel. Nothing happens outside `advance`, so a host stays responsive by yielding between calls. */
export interface RunSession {
  /**
   * Queues the file, and from then on what is typed at the prompt. A final `;;` is optional. After a limit, `exit`, a
   * crash or `stop`, the rest of a submission is dropped.
   */
  submit(source: string): void;
  /** Works for a slice: some milliseconds of running, or the compiling of one phrase. */
  advance(): RunProgress;
  /** Adds to standard input. A line needs its `\n`. */
  giveInput(input: string | Uint8Array): void;
  /** The program's next read past the input given gets `End_of_file`. It holds until the next submission. */
  endInput(): void;
  /** Ends the running phrase as `stopped` and drops those queued; `advance` reports it. Earlier definitions stay. */
  stop(): void;
}

/**
 * - `failed`: an example is false, or an `assert` of the program's own is;
 * - `raised`: any other exception, `exit` in an example, or a crash;
 * - `limit`: out of steps, or of memory or output;
 * - `unchecked`: it does not parse or check, or uses a definition that did not pass.
 */
export type TrialStatus = "passed" | "failed" | "raised" | "limit" | "unchecked";

export interface Trial {
  status: TrialStatus;
  /** Of a failed comparison, the value that came. */
  actual?: string;
  /** The exception, the limit or the compiler's words. */
  message?: string;
}

export interface Trials {
  /** The program's own top-level phrases, in order. A definition that was evaluated has `passed`. */
  phrases: (Span & Trial)[];
  /** In the order given. */
  examples: Trial[];
}

/** A line of a file of examples. */
export interface Example extends Span {
  text: string;
}

/** OCaml's bytecode compiler and a machine for it. Sessions and trials share nothing that a program can change. */
export interface Runner {
  /** Fetches the libraries that a program names. Await it before `start` or `tryOut`. */
  provide(source: string, whereabouts?: Whereabouts): Promise<void>;
  /** Whether a program needs nothing but OCaml's own libraries. */
  standsAlone(source: string): boolean;
  /** The files of a project that may be its program. */
  entriesOf(files: readonly ProjectFile[]): string[];
  start(options?: SessionOptions): RunSession;
  /**
   * Runs a program on empty input, then each example, a boolean expression, in order. Each phrase and each example
   * may take `stepBudget` steps. It blocks until it is done.
   */
  tryOut(
    program: string,
    examples: readonly string[],
    stepBudget?: number,
    whereabouts?: Whereabouts,
  ): Trials;
}
