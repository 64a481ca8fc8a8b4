import type { TypeAt } from "../../../src/ocaml/compiler.ts";
import { Program } from "../../../src/ocaml/program.ts";
import { shifted } from "../../../src/ocaml/span.ts";
import { Toplevel } from "../../../src/ocaml/toplevel.ts";
import { descendants, type Node } from "../../../src/ocaml/tree.ts";
import type { Type } from "../../../src/ocaml/types.ts";
import { compiler } from "./compiler.ts";

/** A file checked to its end, so that a `ref []` has the type that later code gave it. */
export class TypedProgram extends Program {
  /** Of the definitions that check. The others mostly need a library or another file. */
  readonly #typesAt = new Map<Node, TypeAt>();

  constructor(text: string) {
    super(compiler, text);
    const session = new Toplevel(compiler).open();
    for (const definition of this.definitions) {
      const { error, typeAt } = session.add(definition);
      if (error) continue;
      const inFile: TypeAt = (span) => typeAt(shifted({ from: span.from, to: span.to }, -definition.from));
      for (const node of descendants(definition.tree)) this.#typesAt.set(node, inFile);
    }
  }

  typeOf(node: Node | undefined): Type | undefined {
    const typeAt = node && this.#typesAt.get(node);
    return node && (typeAt?.(node) ?? typeAt?.(node.inner));
  }
}
