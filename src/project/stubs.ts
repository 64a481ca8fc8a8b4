import { type Definition, definesOnlyValues } from "../syntax/definition.ts";
import { bodyOf, callAt, finalEndsOf, parametersOf } from "../syntax/parts.ts";
import { contains } from "../syntax/span.ts";
import { descendants, type Node } from "../syntax/tree.ts";
import type { CheckedFile } from "./checked-file.ts";

const RAISERS = ["failwith", "raise", "raise_notrace", "invalid_arg", "exit"];

function bindingsOf(definition: Definition): Node[] {
  const items = definesOnlyValues(definition) ? [definition.tree] : descendants(definition.tree);
  return items.flatMap((item) => (item.kind === "let-item" ? item.children : []));
}

/** The names of the functions that can only fail, whatever they are given: exercises left to do. */
export function stubsIn(file: CheckedFile): Node[] {
  const { program, expectations } = file;
  const text = (node: Node | undefined): string =>
    node ? program.textOf(node.inner).replace(/^Stdlib\./, "") : "";
  const raisers = new Set(RAISERS);

  function raises(end: Node): boolean {
    if (end.kind === "assert") return text(end.children[0]) === "false";
    const { callee = end, operands = [] } = callAt(end) ?? {};
    const piped = { "@@": operands[0], "|>": operands[1] }[text(callee)];
    const called = callee.kind === "operator" ? piped : callee;
    return (
      called?.kind === "variable" &&
      raisers.has(text(called)) &&
      !(called.binder && contains(called.binder.parent ?? end, end))
    );
  }

  /** `let fail () = raise Stuck` is a helper, unless the assignment asks for it. */
  const isHelper = (name: Node, binding: Node): boolean =>
    parametersOf(binding).map(text).join() === "()" &&
    program.tokens.some((token) => token.from > binding.to && token.text === text(name)) &&
    !expectations.items.some(({ defines }) => defines[0]?.name === text(name));

  const stubs: Node[] = [];
  for (const definition of program.definitions) {
    const mayRaise = definition.tokens.some((token) => token.text === "assert" || raisers.has(token.text));
    for (const binding of mayRaise && !file.entryOf(definition).isSetAside ? bindingsOf(definition) : []) {
      const [pattern] = binding.children;
      const name = pattern?.kind === "pattern-constraint" ? pattern.children[0] : pattern;
      if (name?.kind !== "binder") continue;
      const ends = finalEndsOf(bodyOf(binding));
      if (!ends.every(raises)) {
        raisers.delete(text(name));
        continue;
      }
      raisers.add(text(name));
      const usesItsInput = ends
        .flatMap(descendants)
        .some(({ binder }) => binder && contains(binding, binder));
      if (!usesItsInput && !isHelper(name, binding)) stubs.push(name);
    }
  }
  return stubs;
}
