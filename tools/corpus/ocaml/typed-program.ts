import type { Type } from "../../../src/compiler/types.ts";
import { named } from "../../../src/explain/outlines.ts";
import { Program } from "../../../src/project/program.ts";
import type { Definition } from "../../../src/syntax/definition.ts";
import { type Span, shifted } from "../../../src/syntax/span.ts";
import { descendants, type Node } from "../../../src/syntax/tree.ts";
import { compiler } from "./compiler.ts";

type TypeAt = (span: Span) => Type | undefined;

const INT = named("int");

function typeIn(definition: Definition, typeAt: TypeAt, node: Node): Type | undefined {
  const at = ({ from, to }: Span): Type | undefined => typeAt(shifted({ from, to }, -definition.from));
  // The compiler's typed tree has no place for a loop's index, nor for the `x` of `{ x }`.
  if (node.kind === "binder" && node.parent?.kind === "for") return INT;
  const type = at(node) ?? at(node.inner);
  if (type) return type;
  const binder = node.binder;
  return binder && typeIn(definition, typeAt, binder);
}

/** A file checked to its end, so that a `ref []` has the type that later code gave it. */
export class TypedProgram extends Program {
  /** Of the definitions that check. The others mostly need a library or another file. */
  readonly #types = new Map<Node, () => Type | undefined>();

  constructor(text: string) {
    super(compiler, text);
    let scope = compiler.initialScope;
    for (const definition of this.definitions) {
      const checked = compiler.check(scope, definition.text);
      if (checked.error) continue;
      scope = checked.addTo(scope);
      const typeAt: TypeAt = (span) => checked.typeAt(span, scope);
      for (const node of descendants(definition.tree))
        this.#types.set(node, () => typeIn(definition, typeAt, node));
    }
  }

  typeOf(node: Node | undefined): Type | undefined {
    return node && this.#types.get(node)?.();
  }
}
