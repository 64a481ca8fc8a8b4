import type { Compiler } from "../../src/compiler/compiler.ts";
import { Program } from "../../src/project/program.ts";
import { nameOf } from "../../src/syntax/bindings.ts";
import { valuesOf } from "../../src/syntax/definition.ts";
import { descendants } from "../../src/syntax/tree.ts";

/** For each value of the libraries, how many of some programs use it. */
export function libraryUses(compiler: Compiler, programs: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const source of programs) {
    const { definitions } = new Program(compiler, source);
    const variables = definitions.flatMap(({ tree }) => descendants(tree));
    const names = new Set(
      variables.flatMap((node) => (node.kind === "variable" && !node.binder ? [nameOf(source, node)] : [])),
    );
    const own = new Set(definitions.flatMap(valuesOf));
    for (const name of names) {
      const isLibrary =
        /^[\w.]+$/.test(name) && !own.has(name) && compiler.resolve(compiler.initialScope, "value", name);
      if (isLibrary) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return Object.fromEntries(
    [...counts].filter(([, count]) => count > 1).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
