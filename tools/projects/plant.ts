import type { Compiler } from "../../src/compiler/compiler.ts";
import { Program } from "../../src/project/program.ts";
import { overwrite } from "../../src/syntax/place.ts";
import type { Edit } from "../../src/syntax/span.ts";
import { descendants, type Node, operatorOf } from "../../src/syntax/tree.ts";

/** Edits that each surely bring a type error: an int beside `+`, `-` or `*` becomes a string, or else a body gains a bad sum. */
export function plantsIn(compiler: Compiler, text: string): Edit[] {
  const program = new Program(compiler, text);
  const nodes = program.definitions.flatMap(({ tree }) => descendants(tree));
  const isOperand = (node: Node): boolean => {
    const operator = node.parent?.kind === "infix" && operatorOf(node.parent);
    return node.kind === "literal" && !!operator && /^[-+*]$/.test(program.textOf(operator));
  };
  const operands = nodes.filter(isOperand).map((node) => overwrite(node, `"${program.textOf(node)}"`));
  const bodies = nodes
    .filter(
      (node) =>
        node.parent?.kind === "binding" &&
        node.parent.children.length > 1 &&
        node === node.parent.children.at(-1),
    )
    .map((node) => overwrite(node, `(let _ = 1 + "2" in ${program.textOf(node)})`));
  const atEnd = { from: text.length, to: text.length, insert: '\nlet planted = 1 + "2"' };
  return operands.length > 0 ? operands : bodies.length > 0 ? bodies : [atEnd];
}
