import type { ErrorStatus } from "../compiler/status.ts";
import type { Kind, Misunderstanding, Reason, Statement, Steps } from "../explain/reason.ts";
import type { Whereabouts } from "../project/files.ts";
import type { Summary } from "../project/summary.ts";
import type { ShownPosition } from "../rank/input/reading.ts";
import type { Blame } from "../rank/places.ts";
import type { Blank } from "../repairs/blanks.ts";
import type { Edit, Message, Span } from "../syntax/span.ts";

// The result of diagnosing a program: plain data, which `culprit diagnose --json` prints as it is.
// Spans count UTF-16 units. In any text for people, code stands between backticks.

export type { Blame, Blank, Kind, Message, Misunderstanding, Reason, ShownPosition, Statement, Steps };

export type Status = "ok" | ErrorStatus | "refused";

/** A place that may be the mistake, with the probability that it is. */
export interface Suspect extends Span {
  /** The other places of the same mistake: the second half of a swap, a slip that is repeated. */
  also?: Span[];
  p: number;
  reason?: Reason;
}

export interface Suggestion {
  title: string;
  edits: Edit[];
  /** A nudge towards it that does not give it away. */
  hint: string;
  /** The probability that it is what the student meant. */
  p: number;
}

/** A repair with blanks, each written `⟨type⟩`, for values that only the student can know. */
export interface Sketch extends Suggestion {
  /** In the order of the text: each blank's type, and the names in scope there that have it. */
  blanks: Blank[];
}

/** A repair without blanks, which the compiler has accepted. */
export interface Fix extends Suggestion {
  /** The type that the edited definition will have, as `val` lines. */
  signature: string;
  /** The whole program checks after it. False if other errors remain. */
  isComplete: boolean;
}

/** What parts two likely repairs. */
export interface Question {
  text: string;
  /** Each with the line of expected types that says the same. */
  answers: { text: string; expected: string }[];
}

/**
 * - `forbidden`: the exercise does not allow something that the file uses;
 * - `cycle`: the file needs itself, by way of others;
 * - `library`: it names a module that is neither in the project nor in a known library;
 * - `unopened`: it uses names of another file without that module's name;
 * - `interface`: it lacks something that its `.mli` file lists.
 */
export type Cause = "forbidden" | "cycle" | "library" | "unopened" | "interface";

/** One independent error. */
export interface DiagnosedError {
  status: ErrorStatus;
  /** Set if it follows from the project or the exercise's rules. Then `hint` explains it. */
  cause?: Cause;
  definition: Span;
  /** The first name that the definition binds. */
  name?: string;
  /** The compiler's exact words and span. For later errors, what it says with the earlier ones set aside. */
  compiler: Message;
  /** Set if the definition checks but misses its expected type: the item that it does not meet. */
  expectation?: string;
  /** Our own explanation of a syntax or scope error, or why the error was not examined. */
  hint?: string;
  /** Best first. For a type error, empty until the model has run. */
  suspects: Suspect[];
  /** Best first. */
  fixes: Fix[];
  /** Only when it is likelier than any fix, and so is shown first. */
  sketch?: Sketch;
  /** Only when the first two repairs are close, and give some name different types. */
  question?: Question;
  /** What the model read, if the request asked. */
  input?: ShownPosition[];
}

/** An edit after which a warning is gone, and no other has come. */
export interface WarningFix extends Pick<Suggestion, "title" | "edits"> {
  /** Set if it is a sketch. */
  blanks?: Blank[];
}

export interface Warning extends Message {
  /** For the warnings that beginners meet. */
  reason?: Misunderstanding;
  fix?: WarningFix;
}

export interface Diagnosis extends Summary {
  warnings: Warning[];
  status: Status;
  /** Why a `refused` program was not checked. */
  refusal?: string;
  /** The first error's. */
  compiler: Message | null;
  /** The tokens of the definitions that take part in an error, in order. Any other token has no blame. */
  tokens: Blame[];
  /** The first error's. */
  suspects: Suspect[];
  /** Each makes the whole program check. */
  fixes: Fix[];
  /** With a value of the right type in each blank, the whole program checks. */
  sketch?: Sketch;
  /** The one that the compiler stops at comes first, then the others in the file's order. */
  errors: DiagnosedError[];
}

/**
 * `checked`: the compiler's verdict. `blamed`: also blame, suspects and reasons; it comes a second time if a likely
 * fix is known already. `complete`: also the fixes.
 */
export type Stage = "checked" | "blamed" | "complete";

export interface Request extends Whereabouts {
  source: string;
  /** Modules, values and constructs that the file may not use, such as `List`, `List.rev`, `@` or `loops`. */
  forbidden?: string[];
  /** The text of an interface that the definitions must meet. */
  expected?: string;
  /** Boolean expressions that are true of the program that was meant. */
  examples?: string[];
  /** The text as it last stood without errors. What has changed since is likelier to be the mistake. */
  lastSound?: string;
  /** The paper's setting: the model reads the text alone, without the compiler's evidence. */
  textOnly?: boolean;
  /** Asks for up to this many fixes, however unlikely. By default there are up to three likely ones. */
  mostFixes?: number;
  /** Gives each error its `input`. */
  showsInput?: boolean;
}

/** The type of the expression or pattern at some offset. */
export interface TypeHover extends Span {
  type: string;
}
