import type { Names } from "../../compiler/bundle.ts";
import type { Type } from "../../compiler/types.ts";
import { type Evidence, helps, typeIn, typeOf } from "../../evidence/evidence.ts";
import type { WhatIf } from "../../evidence/what-if.ts";
import { nameOf, visibleAt } from "../../syntax/bindings.ts";
import type { Definition } from "../../syntax/definition.ts";
import { lazy } from "../../syntax/lazy.ts";
import { Place } from "../../syntax/place.ts";
import type { Node } from "../../syntax/tree.ts";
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

/** A node that takes part in an error, with what the evidence says around it. */
export class Site extends Place {
  readonly whatIf: WhatIf;
  readonly evidence: Evidence;
  /** The node's own type, and the type that its place asks for. */
  readonly found: Type | undefined;
  readonly wanted: Type | undefined;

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

  constructor(whatIf: WhatIf, evidence: Evidence, definition: Definition, node: Node) {
    super(evidence.source, definition, node);
    this.whatIf = whatIf;
    this.evidence = evidence;
    this.found = typeOf(evidence, node);
    this.wanted = evidence.findings.get(node)?.wanted;
  }

  get errorKind(): string {
    return this.evidence.fault.kind;
  }

  /** Whether a hole in a node's place helps. */
  matters(node: Node): boolean {
    return helps(this.evidence.findings.get(node)?.hole);
  }

  typeOf(node: Node): Type | undefined {
    return typeOf(this.evidence, node);
  }

  /** What can be named at the start of the definition, or in one of the modules there. */
  names(modulePath = ""): Names {
    return this.whatIf.file.namesBefore(this.definition)(modulePath);
  }
}

/** An edit worth showing to the compiler. Its target is the site's own node, unless it says otherwise. */
export type Proposal = Pick<Repair, "hint" | "edits" | "cost" | "losesCode" | "traits" | "slip"> & {
  title: string;
  targets?: Node[];
};

export type Rule = (site: Site) => Iterable<Proposal>;
