import type { TypeAt } from "../../../src/compiler/compiler.ts";
import type { Type } from "../../../src/compiler/types.ts";
import { type Definition, Program } from "../../../src/project/program.ts";
import { Toplevel } from "../../../src/project/toplevel.ts";
import { type Span, shifted } from "../../../src/syntax/span.ts";
import { descendants, type Node } from "../../../src/syntax/tree.ts";
import { compiler } from "./compiler.ts";

const INT: Type = { kind: "named", name: "int", arguments: [], meaning: null };

function typeIn(definition: Definition, typeAt: TypeAt, node: Node): Type | undefined {
  const at = ({ from, to }: Span): Type | undefined => typeAt(shifted({ from, to }, -definition.from));
  // The compiler's typed tree has no place for a loop's index, nor for the `x` of `{ x }`.
  if (node.kind === "binder" && node.parent?.kind === "for") return INT;
  const type = at(node) ?? at(node.inner);
  if (type) return type;
  const binder = definition.bindings.binderOf(node);
  return binder && typeIn(definition, typeAt, binder);
}

/** A file checked to its end, so that a `ref []` has the type that later code gave it. */
export class TypedProgram extends Program {
  /** Of the definitions that check. The others mostly need a library or another file. */
  readonly #types = new Map<Node, () => Type | undefined>();

  constructor(text: string) {
    super(compiler, text);
    const session = new Toplevel(compiler).open();
    for (const definition of this.definitions) {
      const { error, typeAt } = session.add(definition);
      if (error) continue;
      for (const node of descendants(definition.tree))
        this.#types.set(node, () => typeIn(definition, typeAt, node));
    }
  }

  typeOf(node: Node | undefined): Type | undefined {
    return node && this.#types.get(node)?.();
  }
}
