import type { Names } from "../../compiler/bundle.ts";
import { isKnown, type Type } from "../../compiler/types.ts";
import { definitionOf, type Evidence, helps, typeIn, typeOf } from "../../evidence/evidence.ts";
import type { Trial, WhatIf } from "../../evidence/what-if.ts";
import { nameOf, visibleAt } from "../../syntax/bindings.ts";
import { lazy } from "../../syntax/lazy.ts";
import { Place } from "../../syntax/place.ts";
import { isExpression, isPattern, type Node, operatorOf } from "../../syntax/tree.ts";
import type { Repair } from "../repair.ts";

/** A name that could be written at a site. */
export interface Variable {
  name: string;
  type: Type | undefined;
  isLocal: boolean;
  isUnused: boolean;
  /** 0 for the most recently bound. */
  age: number;
}

const MOST_TOP_LEVEL_VARIABLES = 25;

/** A cast that fails within the node does not get to see its place, but a hole does, and so does what is matched. */
function wantedAt(evidence: Evidence, node: Node): Type | undefined {
  const { wanted, hole } = evidence.findings.get(node) ?? {};
  const match = isPattern(node) && node.parent?.kind === "case" ? node.parent.parent : undefined;
  const subject = match?.kind === "match" && !isKnown(wanted) ? match.children[0] : undefined;
  if (subject) return typeOf(evidence, subject);
  return wanted ?? (isExpression(node) && hole?.effect === "clears" ? typeIn(hole, node) : undefined);
}

/** A node that takes part in an error, with what the evidence says around it. */
export class Site extends Place {
  readonly whatIf: WhatIf;
  readonly evidence: Evidence;
  /** Blame has been given, and there is time for long shots. */
  readonly isWide: boolean;
  /** The node's own type, and the type that its place asks for. */
  readonly found: Type | undefined;
  readonly wanted: Type | undefined;

  readonly #isKnownToMatter: boolean;
  readonly #trial: Trial | undefined;

  readonly variables = lazy((): Variable[] => {
    const { file } = this.whatIf;
    const local = visibleAt(this.node).map((binder) => ({
      name: nameOf(this.source, binder),
      // At the site's own cast, the other names have the types that the site cannot distort.
      type: typeIn(this.evidence.findings.get(this.node)?.cast, binder) ?? this.typeOf(binder),
      isLocal: true,
      isUnused: binder.uses.length === 0,
    }));
    const { before } = file.entryOf(this.definition);
    const topLevel = file.program.definitions
      .filter((each) => each.from < this.definition.from && file.isSound(each))
      .slice(-MOST_TOP_LEVEL_VARIABLES)
      .flatMap((earlier) => file.entryOf(earlier).accepted.values(before))
      .reverse()
      .map(({ name, type }) => ({ name, type: type(), isLocal: false, isUnused: false }));
    return [...local, ...topLevel]
      .filter(
        ({ name }, index, all) =>
          /^[a-z]/.test(name) && all.findIndex((other) => other.name === name) === index,
      )
      .map((variable, age) => ({ ...variable, age }));
  });

  /** `types` is what is known of the node beyond the evidence, and makes it matter. Its `trial` got further than the evidence. */
  constructor(
    whatIf: WhatIf,
    evidence: Evidence,
    node: Node,
    isWide: boolean,
    types?: Pick<Site, "found" | "wanted"> & { trial?: Trial },
  ) {
    super(evidence.source, definitionOf(evidence, node), node);
    this.whatIf = whatIf;
    this.evidence = evidence;
    this.isWide = isWide;
    this.found = types ? types.found : typeOf(evidence, node);
    this.wanted = types ? types.wanted : wantedAt(evidence, node);
    this.#isKnownToMatter = types !== undefined;
    this.#trial = types?.trial;
  }

  get errorKind(): string {
    return this.evidence.fault.kind;
  }

  /** Whether a hole in a node's place helps. */
  matters(node: Node): boolean {
    return (
      (this.#isKnownToMatter && [node, node.parent].includes(this.node)) ||
      helps(this.evidence.findings.get(node)?.hole)
    );
  }

  typeOf(node: Node): Type | undefined {
    return this.#trial?.typeOf(node) ?? typeOf(this.evidence, node);
  }

  /** The general type of a name that is not local. */
  typeOfName(name: string): Type | undefined {
    return this.whatIf.dependencies.valueNamed(name, this.definition)?.type();
  }

  /** Whether the file itself declares a constructor. */
  declares(name: string): boolean {
    return /^[A-Z]/.test(name) && this.whatIf.dependencies.declarerOf(name, this.definition) !== undefined;
  }

  /** Whether the compiler can make the two types of each pair equal, all at once. An unknown type asks nothing. */
  unifies(...pairs: (readonly [Type | undefined, Type | undefined])[]): boolean {
    const known = pairs.flatMap(([a, b]) => (a && b ? [[a, b] as const] : []));
    return !this.whatIf.file.program.compiler.conflictOf(...known);
  }

  /** The operator that the node is an operand of, or nothing. */
  operatorAbove(): string {
    const operator = this.node.parent && operatorOf(this.node.parent);
    return operator ? this.bare(operator) : "";
  }

  /** What can be named at the start of the definition, or in one of the modules there. */
  names(modulePath = ""): Names {
    return this.whatIf.file.namesBefore(this.definition)(modulePath);
  }
}

/** An edit worth showing to the compiler. Its target is the site's own node, unless it says otherwise. */
export type Proposal = Pick<
  Repair,
  "hint" | "edits" | "cost" | "losesCode" | "traits" | "slip" | "sketch" | "template"
> & {
  /** The slip that it undoes, if not the one that its edit is listed under. */
  rule?: string;
  title: string;
  targets?: Node[];
};

export type Rule = (site: Site) => Iterable<Proposal>;
