import type { Constructor, Field, Names } from "../../compiler/bundle.ts";
import { headOf } from "../../compiler/types.ts";
import type { Definition } from "../../syntax/definition.ts";
import { memoised } from "../../syntax/lazy.ts";
import { tokensIn } from "../../syntax/tokens.ts";
import { descendants } from "../../syntax/tree.ts";
import { decline, kindsOf } from "./kinds.ts";
import { CONS, FALSE, NIL, type Shape, TRUE, UNIT } from "./values.ts";

const BUILT_IN: Shape[] = [UNIT.shape, TRUE.shape, FALSE.shape, NIL.shape, CONS];
const BUILT_IN_TYPES = ["int", "float", "string", "char", "bool", "unit", "list", "array", "tuple"];

/**
 * Names that only a type checker could make sense of: those declared twice, and those of a declaration with a
 * GADT's constructor, a polymorphic field or an inline record.
 */
function doubtfulNames(library: Names, definitions: readonly Definition[]): Set<string> {
  const seen = new Set([
    ...BUILT_IN_TYPES.map((name) => `type ${name}`),
    ...library.constructors().flatMap(({ name, result }) => [name, `type ${headOf(result)}`]),
    ...library.fields().flatMap(({ name, record }) => [name, `type ${headOf(record)}`]),
  ]);
  const doubtful = new Set<string>();
  for (const { kind, tree, tokens, defines } of definitions) {
    if (kind !== "type" && kind !== "exception") continue;
    const members = descendants(tree)
      .filter((node) => node.kind.endsWith("-declaration"))
      .map((node) => ({ node, words: tokensIn(tokens, node).map(({ text }) => text) }));
    const isPlain = members.every(({ node, words }) =>
      node.kind === "field-declaration"
        ? words[words.indexOf("'") + 2] !== "." || !words.includes("'")
        : !words.includes(":"),
    );
    const names = [
      ...defines.map(({ sort, name }) => (sort === "type" ? `type ${name}` : name)),
      ...members.map(({ words }) => words.find((word) => word !== "mutable") ?? ""),
    ];
    for (const name of names) {
      if (seen.has(name) || !isPlain) doubtful.add(name);
      seen.add(name);
    }
  }
  return doubtful;
}

/** The constructors and records that a program can name, as the compiler knows them. */
export class Declarations {
  readonly #constructors: Constructor[];
  readonly #fields: Field[];
  readonly #doubtful: Set<string>;

  constructor(library: Names, names: Names, definitions: readonly Definition[]) {
    this.#constructors = names.constructors();
    this.#fields = names.fields();
    this.#doubtful = doubtfulNames(library, definitions);
  }

  readonly constructorNamed = memoised((name: string): Shape => {
    const found = this.#constructors.find((each) => each.name === name);
    const builtIn = BUILT_IN.find((shape) => shape.name === name);
    if (!found || found.inlineFields.length > 0) decline();
    this.#vouchFor(name, `type ${headOf(found.result)}`);
    return (
      builtIn ?? { form: "constructor", name, kinds: () => kindsOf([found.result, ...found.parameters]) }
    );
  });

  recordWith(field: string): Shape {
    const found = this.#fields.find(({ name }) => name === field) ?? decline();
    return this.#record(headOf(found.record));
  }

  /** The ways to make a value of a type, the simplest first. */
  readonly shapesOf = memoised((head: string): Shape[] => {
    if (this.#fields.some(({ record }) => headOf(record) === head)) return [this.#record(head)];
    const weight = ({ parameters }: Constructor): number =>
      parameters.reduce((sum, type) => sum + (type.text().includes(head) ? 100 : 1), 0);
    return this.#constructors
      .filter(({ result }) => headOf(result) === head)
      .toSorted((a, b) => weight(a) - weight(b))
      .map(({ name }) => this.constructorNamed(name));
  });

  readonly #record = memoised((head: string): Shape => {
    const fields = this.#fields
      .filter(({ record }) => headOf(record) === head)
      .toSorted((a, b) => a.position - b.position);
    const names = fields.map(({ name }) => name);
    this.#vouchFor(...names, `type ${head}`);
    return {
      form: "record",
      fields: names,
      isMutable: fields.some(({ isMutable }) => isMutable),
      kinds: () => kindsOf([(fields[0] as Field).record, ...fields.map(({ type }) => type)]),
    };
  });

  #vouchFor(...names: string[]): void {
    if (names.some((name) => this.#doubtful.has(name))) decline();
  }
}
