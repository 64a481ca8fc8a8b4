import type { Names, Scope, Value } from "../../compiler/bundle.ts";
import { valuesOf } from "../../syntax/definition.ts";
import { memoised } from "../../syntax/lazy.ts";
import uses from "./library-uses.json" with { type: "json" };
import type { Site } from "./site.ts";

/** A value of the standard library, with how unlikely a beginner is to want it. */
export interface LibraryValue extends Value {
  module: string;
  /** With its module. */
  code: string;
  cost: number;
  /** The student's file has it somewhere. */
  isFamiliar: boolean;
  /** Beginners' programs use it. */
  isCommon: boolean;
}

/** How many of the project's own programs use each name. `npm run ranker -- library` counts them. */
const USES = new Map<string, number>(Object.entries(uses));

const USUAL_MODULES = ["", "List", "String", "Array", "Char", "Option"];

/** These would silence any error, or are never what a beginner lacks. */
const NEVER =
  /^(Obj\.|Fun\.|failwith$|raise|invalid_arg$|exit$|input_value$|__|\W)|unsafe|\.(hash|seeded_hash)$/;

const known = new WeakMap<Names, LibraryValue[]>();
/** Exporting the library's types is slow, and they are the same for every file. */
const standard = new WeakMap<Scope, (module: string) => Names>();

function valuesIn(site: Site, module: string): Value[] {
  const { compiler, definitions } = site.whatIf.file.program;
  const namesIn =
    standard.get(compiler.initialScope) ??
    memoised((path: string) => compiler.namesIn(compiler.initialScope, path));
  standard.set(compiler.initialScope, namesIn);
  const mayDiffer = definitions.some(
    ({ kind, defines }) => kind === "open" || defines.some(({ name }) => name === module),
  );
  return (mayDiffer ? site.names(module) : namesIn(module)).values();
}

/** The values of the usual modules, and of the others that the file names: its own modules too. */
export function libraryAt(site: Site): LibraryValue[] {
  const remembered = known.get(site.names());
  if (remembered) return remembered;
  const { tokens } = site.whatIf.file.program;
  const written = new Set(
    tokens.flatMap(({ kind, text }, index) => {
      if (kind !== "name") return [];
      return tokens[index - 1]?.text === "." ? [`${tokens[index - 2]?.text}.${text}`] : [text];
    }),
  );
  const named = [...written].flatMap((code) => /^([A-Z]\w*)\./.exec(code)?.[1] ?? []);
  const own = new Set(site.whatIf.file.program.definitions.flatMap(valuesOf));
  const values = [...new Set([...USUAL_MODULES, ...named])].flatMap((module) =>
    valuesIn(site, module).flatMap((value): LibraryValue[] => {
      const code = module ? `${module}.${value.name}` : value.name;
      if (NEVER.test(code) || own.has(code) || !/^[a-z]/.test(value.name)) return [];
      const [count, isFamiliar] = [USES.get(code) ?? 0, written.has(code)];
      const cost = 2.8 - 0.25 * Math.log(1 + count) - (isFamiliar ? 0.7 : 0);
      return [{ ...value, module, code, cost, isFamiliar, isCommon: count >= 3 }];
    }),
  );
  known.set(site.names(), values);
  return values;
}
