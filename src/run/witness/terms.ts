import { Level } from "../../syntax/precedence.ts";
import type { Span } from "../../syntax/span.ts";
import { atLevel, type Code, callCode, code, nameCode } from "./code.ts";
import type { Kind } from "./kinds.ts";
import { type Atom, type Routine, type Shape, shapeCode, type Value, valueCode } from "./values.ts";

// The small language that a program is translated into. A term without a span is the library's.

export type Pattern =
  | { is: "any" }
  | { is: "name"; name: string }
  | { is: "range"; low: Atom; high: Atom }
  | { is: "data"; shape: Shape; parts: Pattern[] }
  | { is: "kind"; kind(): Kind }
  | { is: "either" | "both"; parts: Pattern[] };

export interface Case {
  pattern: Pattern;
  /** The pattern as it was written. */
  text: string;
  guard?: Term;
  body: Term;
}

/** `if`, `let`, `;`, `&&`, loops, annotations and fields are all matches, each written in its own way. */
export interface Match {
  is: "match";
  subject: Term;
  cases: Case[];
  /** Who makes the demand on the subject. By default, the pattern. */
  who?: string;
  written(subject: Code, pattern: string, show: (term: Term) => Code): Code;
}

/** What a global needs of the run that it is part of. */
export interface Run {
  /** The value of a term that has no variables, worked out once and unseen. */
  once(term: Term): Value;
  force(value: Value): Exclude<Value, { is: "hole" }>;
  choose(count: number): number;
}

export type Term = { span?: Span } & (
  | { is: "value"; value: Value }
  | { is: "local"; name: string; isLibrary?: boolean }
  | { is: "global"; name: Code; written?: Routine["written"]; get(run: Run): Value }
  | { is: "apply"; parts: Term[] }
  | { is: "build"; shape: Shape; parts: Term[] }
  | { is: "fun"; name: Code; parameters: Omit<Case, "body">[]; body: Term }
  | { is: "rec"; functions: [string, Term][]; body: Term }
  | { is: "try"; body: Term; cases: Case[] }
  | { is: "for"; name: string; bounds: Term[]; step: number; body: Term }
  | { is: "unsupported" }
  | Match
);

export interface Environment {
  name: string;
  value: Value;
  outer: Environment | undefined;
}

export function lookUp(environment: Environment | undefined, name: string): Value | undefined {
  for (let each = environment; each; each = each.outer) if (each.name === name) return each.value;
  return undefined;
}

export const tryCode = (body: Code): Code => code(`try ${atLevel(Level.if, body)} with …`, Level.open);

/** A term that is still to run, with values in place of its variables, but for functions and boxes. */
export function termCode(term: Term, environment: Environment | undefined): Code {
  const show = (part: Term): Code => termCode(part, environment);
  switch (term.is) {
    case "value":
      return valueCode(term.value);
    case "local": {
      const value = lookUp(environment, term.name);
      const keepsName = value?.is === "function" || (value?.is === "data" && value.shape.isMutable);
      return !value || (keepsName && !term.isLibrary) ? nameCode(term.name) : valueCode(value);
    }
    case "global":
    case "fun":
      return term.name;
    case "apply":
    case "build":
      return joined(term, term.parts.map(show));
    case "match":
      return term.written(show(term.subject), "", show);
    case "try":
      return tryCode(show(term.body));
    default:
      return code("…");
  }
}

export function joined(term: Extract<Term, { parts: Term[] }>, parts: readonly Code[]): Code {
  if (term.is === "build") return shapeCode(term.shape, parts);
  const [callee] = term.parts;
  return callee?.is === "global" && callee.written ? callee.written(parts.slice(1)) : callCode(parts);
}
