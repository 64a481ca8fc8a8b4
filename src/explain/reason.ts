import type { Span } from "../syntax/span.ts";
import type { Kind } from "./lessons/lessons.ts";

export type { Kind };

/** One sentence of a reason. `span` is the code that it speaks of. */
export interface Statement {
  text: string;
  span?: Span;
}

/** The two sides of a clash. Each statement is true of this program. */
export interface Facts {
  /** What the suspect is. */
  is: Statement;
  /** What was needed there, and the code that needs it. */
  needs?: Statement;
}

/** What the student has probably misunderstood. */
export interface Misunderstanding {
  /** Its entry in the catalogue, which is also the name of its lesson. */
  kind: Kind;
  /** It, in the student's own names. This does not say what to write. */
  note: string;
  /** What to write instead. A host that withholds fixes withholds this too. */
  remedy?: string;
  /** A question that leads to the repair. */
  hint: string;
}

/** Where each side's type comes from, nearest first. */
export interface Steps {
  is: Statement[];
  needs: Statement[];
}

/** Why a suspect is at fault. Where no misunderstanding is likely, it has the facts alone. */
export interface Reason extends Facts, Partial<Misunderstanding> {
  /** The part at which the two types differ, if that lies deep inside them. */
  difference?: string;
  steps?: Steps;
  /** The code with the grouping that OCaml gave it, when grouping is the cause. */
  readAs?: string;
  /** The type that belongs at the suspect, when the rest of the program settles it. */
  wanted?: string;
}
