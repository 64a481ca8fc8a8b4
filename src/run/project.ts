import { codePathOf, type Graph } from "../project/graph.ts";
import { directiveOf } from "../project/imports.ts";
import { aliasesUnitOf, type Module } from "../project/layout.ts";
import { refusalOf } from "../project/limits.ts";
import type { Definition } from "../syntax/definition.ts";
import { applyEdits, spanOf } from "../syntax/span.ts";
import { type Phrase, phrasesIn, wholePhrase } from "./compiler/compiler.ts";

// A project's files as phrases for the toplevel. Each file that another names becomes a module.

const refusing = (message: string): Phrase => ({
  ...wholePhrase(""),
  syntaxError: { from: 0, to: 0, message },
});

/** Only a preprocessor could run it. */
const isInlineTest = ({ tokens: [, mark, name] }: Definition): boolean =>
  mark?.text === "%" && /^(test|test_unit|test_module|expect_test|bench)$/.test(name?.text ?? "");

const fromFile = (path: string, code: string): string =>
  `\n# 1 "${path.replace(/["\r\n]/g, "_")}"\n${code}\n`;

export class Plan {
  readonly #graph: Graph;

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /** All that comes before the file's own first phrase, as one empty phrase. Nothing if there is nothing to do. */
  prelude(): Phrase | undefined {
    const graph = this.#graph;
    const cycle = graph.cycleOfUses() ?? graph.moduleCycle()?.map((each) => codePathOf(each) ?? each.name);
    const parts = cycle
      ? [refusing(`Dependency cycle: ${[...cycle, cycle[0]].join(" -> ")}`)]
      : [
          ...graph.before(graph.module).flatMap((each) => [...this.#wrappersFor(each), this.#unitOf(each)]),
          ...this.#wrappersFor(graph.module),
          ...graph.opensOf(graph.module).map((name) => wholePhrase(`open ${name}`)),
        ];
    return parts.length > 0 ? { ...wholePhrase(""), parts, isPrelude: true } : undefined;
  }

  /** A file's phrases. A directive that takes in another file has that file's as its parts. */
  phrases(path = this.#graph.path, users: readonly string[] = []): Phrase[] {
    const program = this.#graph.sourceAt(path).program();
    return phrasesIn(program).flatMap((phrase, index) => {
      const definition = program.definitions[index] as Definition;
      const use = directiveOf(definition);
      const used = use && this.#graph.pathOf(use, path);
      if (!used || [...users, path].includes(used)) return isInlineTest(definition) ? [] : [phrase];
      const parts = use.module
        ? [wholePhrase(`module ${use.module} = struct ${this.#codeOf(used, [...users, path])} end`)]
        : this.phrases(used, [...users, path]).map((part) => ({ ...part, file: used }));
      return [{ ...phrase, parts: [this.#refusalAt(used) ?? parts].flat() }];
    });
  }

  #refusalAt(path: string): Phrase | undefined {
    const refusal = refusalOf(this.#graph.files.get(path)?.text ?? "");
    return refusal ? refusing(`${path} cannot be run. ${refusal}`) : undefined;
  }

  /** A module cannot hold directives: each gives way to the file that it takes in, or to nothing. */
  #codeOf(path: string, users: readonly string[]): string {
    const { source, definitions } = this.#graph.sourceAt(path).program();
    const edits = definitions
      .filter((each) => each.kind === "directive" || isInlineTest(each))
      .map((definition) => {
        const use = directiveOf(definition);
        const used = use && this.#graph.pathOf(use, path);
        const code = used && ![...users, path].includes(used) ? this.#codeOf(used, [...users, path]) : "";
        const taken = use?.module && code ? `module ${use.module} = struct ${code} end` : code;
        return { ...spanOf(definition), insert: taken + definition.text.replace(/[^\n]/g, "") };
      });
    return fromFile(path, applyEdits(source, edits));
  }

  #unitOf(module: Module): Phrase {
    const { unit, name, ml, mli } = module;
    const [refusal] = [ml, mli].flatMap((path) => (path && this.#refusalAt(path)) || []);
    if (refusal) return refusal;
    const opens = this.#graph
      .opensOf(module)
      .map((each) => `open ${each} ;;`)
      .join(" ");
    const signature = mli ? ` : sig ${opens}${fromFile(mli, this.#graph.sourceAt(mli).text)} end` : "";
    if (ml) return wholePhrase(`module ${unit}${signature} = struct ${opens}${this.#codeOf(ml, [])} end`);
    // An interface of types alone needs no code.
    if (mli && !codePathOf(module)) return wholePhrase(`module rec ${unit}${signature} = ${unit}`);
    return refusing(
      `The module ${name} is written by a tool from ${codePathOf(module) ?? "a rule"}, and Culprit cannot run that tool. Add the ${name.toLowerCase()}.ml that your build makes.`,
    );
  }

  /** The short names of what a module needs from wrapped libraries. */
  #wrappersFor(module: Module): Phrase[] {
    const before = this.#graph.before(module);
    return [...new Set(before.map(({ group }) => group))].flatMap((group) => {
      const wrapper = aliasesUnitOf(group);
      const aliases = before
        .filter((each) => each.group === group && each.unit !== each.name)
        .map(({ name, unit }) => `module ${name} = ${unit}`);
      return wrapper ? [wholePhrase(`module ${wrapper} = struct ${aliases.join(" ")} end`)] : [];
    });
  }
}

/** The files that may be a project's program: no library holds them, and no other file needs them. */
export function entriesOf(graph: Graph): string[] {
  const { modules } = graph.layout;
  return modules.flatMap((module) => {
    const { ml, group } = module;
    const isNeeded = (): boolean =>
      modules.some((other) => other !== module && graph.dependsOn(other, module));
    return ml && !group.stanza?.names.length && !graph.userOf(ml) && !isNeeded() ? [ml] : [];
  });
}
