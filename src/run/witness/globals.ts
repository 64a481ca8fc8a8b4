import type { Scope } from "../../compiler/bundle.ts";
import { arrowsOf, headOf, type Type } from "../../compiler/types.ts";
import type { CheckedFile } from "../../project/checked-file.ts";
import { Program } from "../../project/program.ts";
import { type Definition, valuesOf } from "../../syntax/definition.ts";
import { lazy, memoised } from "../../syntax/lazy.ts";
import { Level } from "../../syntax/precedence.ts";
import { atLevel, type Code, callCode, code, nameCode } from "./code.ts";
import { Declarations } from "./declarations.ts";
import { decline, type Kind, kindsOf } from "./kinds.ts";
import { IN_OCAML, primitiveNamed } from "./library.ts";
import type { Run, Term } from "./terms.ts";
import { type Meanings, Translator } from "./translate.ts";
import type { Data, Routine, Value } from "./values.ts";

const indexed = ([row = code(""), index]: readonly Code[], brackets = "()"): Code =>
  code(`${atLevel(Level.projection, row)}.${brackets[0]}${index?.text}${brackets[1]}`, Level.projection);

const INDEXING = new Map<string, Routine["written"]>([
  ["Array.get", indexed],
  ["String.get", (parts) => indexed(parts, "[]")],
  ["Array.set", (parts) => callCode([nameCode("<-"), indexed(parts), ...parts.slice(2)])],
]);

/**
 * The names that one definition of a file can use. An earlier definition is evaluated when it is first needed, and
 * only if it checks: what goes wrong is then this definition's doing.
 */
export class Globals {
  readonly declarations: Declarations;
  readonly #file: CheckedFile;

  constructor(file: CheckedFile, definition: Definition) {
    const { compiler, definitions } = file.program;
    this.#file = file;
    this.declarations = new Declarations(
      compiler.namesIn(compiler.initialScope),
      compiler.namesIn(file.entryOf(definition).before),
      definitions.slice(0, definitions.indexOf(definition)),
    );
  }

  /** A term that gives a tuple of the definition's values. */
  readonly termOf = memoised((definition: Definition): Term => {
    const { before } = this.#file.entryOf(definition);
    const meanings = this.#meanings(before, (name) => this.#global(definition, name), false);
    return new Translator(definition, meanings).whole(valuesOf(definition));
  });

  /** What some text means as a type. */
  typeWritten(scope: Scope, text: string): Type {
    return arrowsOf(this.#typeOf(scope, `fun (_ : ${text}) -> ()`))[0]?.parameter ?? decline();
  }

  #typeOf(scope: Scope, expression: string): Type {
    const checked = this.#file.program.compiler.check(scope, `let it = ${expression}`);
    return (!checked.error && checked.values(scope)[0]?.type()) || decline();
  }

  #meanings(scope: Scope, global: Meanings["global"], isLibrary: boolean): Meanings {
    return {
      declarations: this.declarations,
      global,
      isLibrary,
      library: this.#library,
      annotation: (text) => {
        const type = this.typeWritten(scope, text);
        return () => kindsOf([type])[0] as Kind;
      },
      printing: (name, format) => {
        const printer = ["Printf.printf", "Printf.sprintf"].find(
          (each) => /printf$/.test(name) && global(name) === this.#library(each),
        );
        if (!printer) return undefined;
        const call = `${printer} ${format}`;
        return this.#routine(
          printer,
          code(call, Level.application),
          this.#typeOf(this.#file.program.compiler.initialScope, call),
        );
      },
    };
  }

  #global(user: Definition, name: string): Term {
    const { definitions, compiler } = this.#file.program;
    const [head, member] = name.split(/(?<=^[A-Z][\w']*)\./);
    const earlier = definitions.slice(0, definitions.indexOf(user));
    const isOwnModule = (module = ""): boolean =>
      earlier.some(({ defines }) => defines.some((each) => each.sort === "module" && each.name === module));
    if (member && isOwnModule(head)) decline();
    for (const definition of earlier.toReversed()) {
      const index = valuesOf(definition).lastIndexOf(name);
      if (index >= 0) {
        if (!this.#file.isSound(definition)) decline();
        const get = (run: Run): Value => (run.once(this.termOf(definition)) as Data).parts[index] as Value;
        return { is: "global", name: nameCode(name), get };
      }
      if (definition.kind === "open" || definition.kind === "include") {
        const opened = /^open!? +([A-Z]\w*)$/.exec(definition.text)?.[1] ?? decline();
        if (isOwnModule(opened) || !this.#file.isSound(definition)) decline();
        if (compiler.resolve(compiler.initialScope, "value", `${opened}.${name}`))
          return this.#library(`${opened}.${name}`);
      }
    }
    return this.#library(name);
  }

  readonly #library = memoised((name: string): Term => {
    const { compiler } = this.#file.program;
    const type = compiler.resolve(compiler.initialScope, "value", name)?.type() ?? decline();
    return this.#routine(name, nameCode(name), type);
  });

  #routine(name: string, shown: Code, type: Type): Term {
    const arrows = arrowsOf(type);
    const parameters = arrows.map(({ parameter }) => parameter);
    const primitive = primitiveNamed(name);
    const body = lazy(() => this.#inOCaml(name));
    if (arrows.some(({ label }) => label)) decline();
    const written = INDEXING.get(name);
    const get = (run: Run): Value => {
      const work = (values: Value[]): Value =>
        primitive ? primitive(values, run) : (run.once(body()) as Routine).run(values);
      if (arrows.length === 0) return primitive ? work([]) : decline();
      return {
        is: "function",
        name: shown,
        written,
        arity: arrows.length,
        given: [],
        needs: () => kindsOf(parameters),
        isQuiet: !parameters.some((each) => headOf(each) === "function"),
        run: work,
      };
    };
    const isWhole = (parts: readonly Code[]): boolean => parts.length === arrows.length;
    return {
      is: "global",
      name: shown,
      get,
      written: (parts) => (isWhole(parts) && written?.(parts)) || callCode([shown, ...parts]),
    };
  }

  #inOCaml(name: string): Term {
    const { compiler } = this.#file.program;
    const [definition] = new Program(compiler, `fun ${IN_OCAML.get(name) ?? decline()}`).definitions;
    return new Translator(
      definition as Definition,
      this.#meanings(compiler.initialScope, this.#library, true),
    ).whole([]);
  }
}
