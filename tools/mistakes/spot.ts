import { headOf } from "../../src/compiler/types.ts";
import type { Definition } from "../../src/project/program.ts";
import type { Workbench } from "../../src/project/workbench.ts";
import { Place } from "../../src/repairs/site.ts";
import { type Edit, type Span, shifted } from "../../src/syntax/span.ts";
import type { Node } from "../../src/syntax/tree.ts";
import type { Random } from "./random.ts";

/** A node of a well-typed program, where a mistake could be made. */
export class Spot extends Place {
  readonly random: Random;
  readonly #bench: Workbench;

  constructor(bench: Workbench, definition: Definition, node: Node, random: Random) {
    super(bench.program.source, definition, node);
    this.#bench = bench;
    this.random = random;
  }

  /** The outermost shape of a node's type, such as `int` or `list`. */
  shape(node = this.node): string {
    const type = this.#bench.accepted.get(this.definition)?.typeAt(shifted(node, -this.definition.from));
    return type ? headOf(type) : "variable";
  }

  localNames(): string[] {
    return this.definition.bindings
      .visibleAt(this.node)
      .map((binder) => this.bare(binder))
      .filter((name) => /^[a-z]/.test(name));
  }

  topLevelNames(): string[] {
    return this.#bench.program.definitions
      .filter(({ from }) => from < this.definition.from)
      .flatMap(({ names }) => names)
      .filter((name) => /^[a-z]/.test(name));
  }

  /** The constructors and fields that the program declares. */
  declared(kind: "constructor-declaration" | "field-declaration"): string[] {
    return this.#bench.program.definitions
      .flatMap((definition) => (definition.kind === "type" ? definition.tree.children : []))
      .filter((node) => node.kind === kind)
      .flatMap(
        (node) => this.#bench.program.tokensIn(node).find((token) => token.kind !== "symbol")?.text ?? [],
      );
  }

  get isCallee(): boolean {
    return this.node.parent?.kind === "apply" && this.node.parent.children[0] === this.node;
  }

  /** The arguments, if this is a call. */
  get given(): Node[] {
    return this.node.kind === "apply" ? this.node.children.slice(1) : [];
  }

  /** Puts code in this node's place, and blames it. */
  becomes(code: string, level?: number): Damage {
    return { edits: [this.replace(code, level)] };
  }
}

/** Edits that may make a program ill typed. */
export interface Damage {
  edits: Edit[];
  /**
   * Code of the well-typed program. The label is the smallest suspect around each span once the
   * edits are made. By default, the label is around the text of each edit.
   */
  around?: Span[];
}

/** One way in which beginners go wrong: everything that it could do at a spot. */
export type Slip = (spot: Spot) => Iterable<Damage>;
