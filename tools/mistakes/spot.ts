import { headOf } from "../../src/compiler/types.ts";
import type { CheckedFile } from "../../src/project/checked-file.ts";
import { visibleAt } from "../../src/syntax/bindings.ts";
import { type Definition, valuesOf } from "../../src/syntax/definition.ts";
import { Place } from "../../src/syntax/place.ts";
import type { Edit, Span } from "../../src/syntax/span.ts";
import type { Node } from "../../src/syntax/tree.ts";
import type { Random } from "./random.ts";

/** A node of a well-typed program, where a mistake could be made. */
export class Spot extends Place {
  readonly random: Random;
  readonly #file: CheckedFile;

  constructor(file: CheckedFile, definition: Definition, node: Node, random: Random) {
    super(file.program.source, definition, node);
    this.#file = file;
    this.random = random;
  }

  /** The outermost shape of a node's type, such as `int` or `list`. */
  shape(node = this.node): string {
    const type = this.#file.typeOf(this.definition, node);
    return type ? headOf(type) : "variable";
  }

  localNames(): string[] {
    return visibleAt(this.node)
      .map((binder) => this.bare(binder))
      .filter((name) => /^[a-z]/.test(name));
  }

  topLevelNames(): string[] {
    return this.#file.program.definitions
      .filter(({ from }) => from < this.definition.from)
      .flatMap(valuesOf)
      .filter((name) => /^[a-z]/.test(name));
  }

  /** The constructors and fields that the program declares. */
  declared(kind: "constructor-declaration" | "field-declaration"): string[] {
    return this.#file.program.definitions
      .flatMap((definition) => (definition.kind === "type" ? definition.tree.children : []))
      .filter((node) => node.kind === kind)
      .flatMap(
        (node) => this.#file.program.tokensIn(node).find((token) => token.kind !== "symbol")?.text ?? [],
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
