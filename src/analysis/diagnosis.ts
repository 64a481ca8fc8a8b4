import type { Edit, Span } from "../syntax/span.ts";

// The result of diagnosing a program: plain data, which `culprit diagnose --json` prints as it is.
// Spans count UTF-16 units. In any text for people, code stands between backticks.

export type Status = "ok" | "type-error" | "scope-error" | "syntax-error" | "refused";

export interface Message extends Span {
  message: string;
}

/** A token, with the probability that it is part of the mistake. */
export interface Blame extends Span {
  p: number;
}

/** One sentence of a reason. `span` is the code that it speaks of. */
export interface Statement {
  text: string;
  span?: Span;
}

/** Why the types clash at a suspect. Each statement is true of this program. */
export interface Reason {
  /** What the suspect is. */
  is: Statement;
  /** What was needed there, and the code that needs it. */
  needs?: Statement;
  /** Plain wording for an error that baffles beginners. */
  note?: string;
  /** The code with the grouping that OCaml gave it, when grouping is the cause. */
  readAs?: string;
  /** The type that belongs at the suspect, when the rest of the program settles it. */
  wanted?: string;
}

/** A place that may be the mistake, with the probability that it is. */
export interface Suspect extends Span {
  p: number;
  reason?: Reason;
}

/** An edit that the compiler has accepted. */
export interface Fix {
  title: string;
  edits: Edit[];
  /** A nudge towards the fix that does not give it away. */
  hint: string;
  /** The type that the edited definition will have, as `val` lines. */
  signature: string;
  /** The whole program checks after it. False if other errors remain. */
  isComplete: boolean;
}

/** One position of the model's input. */
export interface ShownPosition {
  features: string[];
  /** The tokens that take its blame. */
  tokens: Span[];
  /** The code that it may name as a suspect. */
  candidate?: Span;
}

/** One independent error. */
export interface DiagnosedError {
  status: Exclude<Status, "ok" | "refused">;
  definition: Span;
  /** The first name that the definition binds. */
  name?: string;
  /** The compiler's exact words and span. For later errors, what it says with the earlier ones set aside. */
  compiler: Message;
  /** Set if the definition checks but misses its expected type: the `val` line that it does not meet. */
  expectation?: string;
  /** Our own explanation of a syntax or scope error. */
  hint?: string;
  /** Best first. Empty until the model has run, and for most syntax and scope errors. */
  suspects: Suspect[];
  /** Best first, at most three. */
  fixes: Fix[];
  /** What the model read, if the request asked. */
  input?: ShownPosition[];
}

export interface Diagnosis {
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
  /** The one that the compiler stops at comes first, then the others in the file's order. */
  errors: DiagnosedError[];
  /** Every top-level definition, with the values that it defines, and its inferred signature if it checks. */
  definitions: (Span & { names: string[]; signature?: string })[];
  /** The compiler's warnings about incomplete or unused match cases. */
  warnings: Message[];
  /** Functions that are only a `failwith` stub, and expected ones that are missing (these have no span). */
  unwritten: { name: string; span?: Span }[];
  /** Faults in the expected types themselves. These spans are in that text. */
  expectationProblems: Message[];
}

/** `checked`: the compiler's verdict. `blamed`: also blame, suspects and reasons. `complete`: also fixes. */
export type Stage = "checked" | "blamed" | "complete";

export interface Request {
  source: string;
  /** `val` lines that the definitions must meet. */
  expected?: string;
  /** The paper's setting: the model reads the text alone, without the compiler's evidence. */
  textOnly?: boolean;
  /** Gives each error its `input`. */
  showsInput?: boolean;
}

/** The type of the expression or pattern at some offset. */
export interface TypeHover extends Span {
  type: string;
}
