import type { Clash, Conflict, Constructor, Field } from "../compiler/bundle.ts";
import type { Type } from "../compiler/types.ts";
import type { Reference } from "../project/dependencies.ts";
import type { Definition } from "../syntax/definition.ts";
import type { Lazy } from "../syntax/lazy.ts";
import { contains, type Span } from "../syntax/span.ts";
import { ancestors, type Node } from "../syntax/tree.ts";

// What the compiler has shown about one error. It is data: a `Lazy` part takes no argument, and
// `stored.ts` writes out every one. So ranking and explaining need no compiler.

/** What an edit does to the error. `breaks`: the edit itself brings a new error, before the old one. */
export type Effect = "clears" | "moves" | "stays" | "breaks";

/** The result of one what-if check. */
export interface Outcome {
  effect: Effect;
  /** Where the compiler then gives up. */
  remaining?: Span;
  /** The type of each node that the compiler reached. */
  types: Lazy<Map<Node, Lazy<Type | undefined>>>;
  /** The types of the values that the edited definition then defines. */
  defines: Lazy<Type[]>;
}

/** What the what-if checks showed about one node. */
export interface Finding {
  /** The outcome of putting a hole in its place. */
  hole: Outcome;
  /** The outcome of keeping it, but letting it pass for any type. Only known where the hole helps. */
  cast?: Outcome;
  /** If it clears the error: whether the definition's other users can live with its cast, only with its hole, or with neither. */
  otherUsers?: "accept-cast" | "accept-hole" | "object";
  /** Its own type. */
  found?: Type;
  /** The type that its place asks for. */
  wanted?: Type;
  /** Why those two cannot be made equal, if they cannot. */
  conflict: Lazy<Conflict | undefined>;
}

/** The error that the evidence is about. */
export interface Fault extends Span {
  kind: string;
  definition: Definition;
  /** The line of the expected types that the definition does not meet. */
  expectation?: string;
  clash: Lazy<Clash | undefined>;
}

/** What a definition sees of the rest of its file. */
export interface Surroundings {
  /** Its variables and operators that are not local. */
  references: Lazy<Map<Node, Reference>>;
  constructors: Lazy<Constructor[]>;
  fields: Lazy<Field[]>;
  /** The definition of each constructor and field that the file declares. */
  declarers: Lazy<Map<string, Definition>>;
  /** How many later definitions use it, up to three. */
  users: Lazy<number>;
  /** It has an error of its own, and so stands for nothing here. */
  isBroken: boolean;
  /** If it has weak type variables, the definitions that settle them. */
  settlers?: Lazy<Definition[]>;
}

export interface Evidence {
  source: string;
  fault: Fault;
  /** All that the failing definition depends on, in order, and that one last. */
  slice: Map<Definition, Surroundings>;
  /** The definitions that take part in the error, in order. */
  definitions: Definition[];
  /** The outcome of changing nothing. */
  baseline: Outcome;
  findings: Map<Node, Finding>;
  /** Nodes that the budget did not reach. */
  unprobed: Set<Node>;
  /** Findings at all the other nodes that can have one. Each costs two checks. */
  further: Lazy<Map<Node, Lazy<Finding>>>;
}

export const helps = (outcome: Outcome | undefined): boolean =>
  outcome?.effect === "clears" || outcome?.effect === "moves";

export const typeIn = (outcome: Outcome | undefined, node: Node): Type | undefined =>
  outcome?.types().get(node)?.();

/** A node's type as well as it is known: its own, else what it had in the nearest check that reached it. */
export function typeOf({ findings, baseline }: Evidence, node: Node): Type | undefined {
  const own = findings.get(node)?.found;
  if (own) return own;
  for (const above of ancestors(node)) {
    for (const near of [...above.children, above]) {
      const cast = findings.get(near)?.cast;
      const type = cast?.effect === "clears" ? typeIn(cast, node) : undefined;
      if (type) return type;
    }
  }
  return typeIn(baseline, node);
}

export function definitionOf({ slice }: Evidence, span: Span): Definition {
  for (const definition of slice.keys()) if (contains(definition, span)) return definition;
  throw new Error("This code lies outside the evidence.");
}

export const surroundingsOf = (evidence: Evidence, span: Span): Surroundings =>
  evidence.slice.get(definitionOf(evidence, span)) as Surroundings;

/** The meaning of a variable or an operator, unless it is local. */
export const referenceOf = (evidence: Evidence, variable: Node): Reference | undefined =>
  surroundingsOf(evidence, variable).references().get(variable);
