import { typeText } from "../../../src/compiler/types.ts";
import { bindersIn, nameOf } from "../../../src/syntax/bindings.ts";
import { ancestors, descendants, type Node } from "../../../src/syntax/tree.ts";
import { type ClassRecord, type ModuleRecord, sequencesOf } from "../records.ts";
import { functionRecord, isFunction } from "./functions.ts";
import { identifiersIn } from "./scan.ts";
import { wordsOf } from "./sequence.ts";
import { TypedProgram } from "./typed-program.ts";

const isModule = ({ kind }: Node): boolean => kind === "module-item";

const boundBy = (binding: Node): Node[] => binding.children.slice(0, 1).flatMap(bindersIn);

/** The modules after `open` and `include`, local ones too. */
function importsOf({ tokens, source }: TypedProgram): string[] {
  return tokens.flatMap(({ text }, index) => {
    const next = tokens[index + (tokens[index + 1]?.text === "!" ? 2 : 1)];
    if ((text !== "open" && text !== "include") || next?.kind !== "capitalised") return [];
    return /^[A-Z][\w']*(\.[A-Z][\w']*)*/.exec(source.slice(next.from))?.[0] ?? [];
  });
}

/** Table III for an OCaml file. Modules stand where classes do, and types are the inferred ones. */
export function extractOcaml(text: string): ModuleRecord {
  const program = new TypedProgram(text);
  const file: Omit<ClassRecord, "name"> = { variables: {}, funcs: [] };
  const modules = new Map<Node | undefined, ClassRecord>();
  for (const definition of program.definitions) {
    const nodes = descendants(definition.tree);
    for (const node of nodes.filter(isModule)) {
      modules.set(node, { name: identifiersIn(program.tokensIn(node))[0] ?? "_", variables: {}, funcs: [] });
    }
    const bindings = nodes.filter(({ kind }) => kind === "binding");
    const functions = new Set(bindings.filter(isFunction));
    const variables = bindings
      .filter((binding) => !functions.has(binding))
      .map((binding) => ({ binding, owner: ancestors(binding).find((above) => functions.has(above)) }));
    const homeOf = (binding: Node): typeof file => modules.get(ancestors(binding).find(isModule)) ?? file;
    for (const binding of functions) {
      const locals = variables
        .filter(({ owner }) => owner === binding)
        .flatMap((each) => boundBy(each.binding));
      homeOf(binding).funcs.push(functionRecord(program, binding, locals));
    }
    for (const { binding } of variables.filter(({ binding }) => binding.parent?.kind === "let-item")) {
      for (const binder of boundBy(binding)) {
        const type = program.typeOf(binder);
        homeOf(binding).variables[nameOf(program.source, binder)] = type ? typeText(type) : "";
      }
    }
  }
  return {
    ...sequencesOf(wordsOf(program)),
    imports: importsOf(program),
    variables: file.variables,
    classes: [...modules.values()],
    funcs: file.funcs,
  };
}
