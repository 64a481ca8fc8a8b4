import { LRUCache } from "lru-cache";
import type { Compiler } from "../compiler/compiler.ts";
import type { Definition } from "../syntax/definition.ts";
import type { Token } from "../syntax/tokens.ts";
import { moduleNameOf } from "./layout.ts";
import type { Program } from "./program.ts";

/** A `#use` or a `#mod_use`. */
export interface Use {
  file: string;
  /** For `#mod_use`, the module that the file becomes. */
  module?: string;
}

/** What a file needs from outside itself. */
export interface Imports {
  modules: string[];
  uses: Use[];
}

export function directiveOf({ kind, tokens: [, name, argument] }: Definition): Use | undefined {
  if (kind !== "directive" || argument?.kind !== "string") return undefined;
  const file = argument.text.slice(1, -1).replaceAll("\\\\", "/");
  if (name?.text === "mod_use") return { file, module: moduleNameOf(file) };
  return name?.text === "use" ? { file } : undefined;
}

/** For code that does not parse. */
const likelyModules = (tokens: readonly Token[]): string[] =>
  tokens.flatMap(({ kind, text }, index) => {
    const before = tokens[index - 1]?.text ?? "";
    const isModule = tokens[index + 1]?.text === "." || /^(open|include)$/.test(before);
    return kind === "capitalised" && isModule && before !== "." ? [text] : [];
  });

/** Asks the compiler about each definition, and remembers, so that an edit costs one small parse. */
export class ImportReader {
  readonly #compiler: Pick<Compiler, "tokens" | "freeModules">;
  readonly #known = new LRUCache<string, string[]>({
    maxSize: 2_000_000,
    sizeCalculation: (_, text) => text.length,
  });

  constructor(compiler: Pick<Compiler, "tokens" | "freeModules">) {
    this.#compiler = compiler;
  }

  ofProgram({ definitions }: Program): Imports {
    const [modules, own] = [new Set<string>(), new Set<string>()];
    const uses: Use[] = [];
    for (const definition of definitions) {
      for (const name of this.ofDefinition(definition)) if (!own.has(name)) modules.add(name);
      const [keyword, second] = definition.tokens;
      for (const { sort, name } of definition.defines) if (sort === "module") own.add(name);
      if (definition.kind === "unparsed" && keyword?.text === "module" && second) own.add(second.text);
      const use = directiveOf(definition);
      if (use) uses.push(use);
      if (use?.module) own.add(use.module);
    }
    return { modules: [...modules], uses };
  }

  ofInterface(text: string): Imports {
    const modules = this.#compiler.freeModules(text, true) ?? likelyModules(this.#compiler.tokens(text));
    return { modules, uses: [] };
  }

  ofDefinition({ text, tokens }: Definition): string[] {
    if (!tokens.some(({ kind }) => kind === "capitalised")) return [];
    const modules = this.#known.get(text) ?? this.#compiler.freeModules(text) ?? likelyModules(tokens);
    this.#known.set(text, modules);
    return modules;
  }
}
