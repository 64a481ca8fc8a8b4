import type { Span } from "../syntax/span.ts";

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
