import { nameOf } from "../syntax/bindings.ts";
import type { Token } from "../syntax/tokens.ts";
import { descendants, type Node } from "../syntax/tree.ts";
import type { Definition } from "./program.ts";
import { definesOnlyValues } from "./toplevel.ts";
import type { Workbench } from "./workbench.ts";

const unbracketed = (name: string): string => name.replace(/[()\s]/g, "");

/** Which earlier definition each name of a program refers to. */
export class Dependencies {
  readonly #bench: Workbench;
  readonly #definers = new Map<string, Definition[]>();
  readonly #direct = new Map<Definition, Definition[]>();

  /** `bench` must have been surveyed. */
  constructor(bench: Workbench) {
    this.#bench = bench;
    for (const definition of bench.program.definitions) {
      for (const name of this.#namesOf(definition)) {
        this.#definers.set(name, [...(this.#definers.get(name) ?? []), definition]);
      }
    }
  }

  /** The definition of a name, a module, a constructor or a field, as seen from a later one. */
  definerOf(name: string, user: Definition): Definition | undefined {
    return this.#definers.get(unbracketed(name))?.findLast(({ from }) => from < user.from);
  }

  /** The definition that a variable or an operator comes from, unless it is local or the library's. */
  sourceOf(variable: Node, user: Definition): Definition | undefined {
    if (user.bindings.binderOf(variable)) return undefined;
    return this.definerOf(
      nameOf(this.#bench.program.source, variable).replace(/^([A-Z][\w']*)\..*/s, "$1"),
      user,
    );
  }

  /** All that can affect whether a definition checks, in order, ending with the definition itself. */
  sliceFor(last: Definition): Definition[] {
    const before = this.#bench.program.definitions.filter(({ from }) => from < last.from);
    const slice = new Set([last, ...before.filter((each) => !definesOnlyValues(each))]);
    for (const definition of slice) {
      for (const used of this.usedBy(definition)) slice.add(used);
      for (const user of this.sharersOf(definition, last)) slice.add(user);
    }
    return [...slice].sort((a, b) => a.from - b.from);
  }

  /** The nearest definitions that use what one defines, and that check. */
  usersOf(definition: Definition, most: number): Definition[] {
    const names = new Set(this.#namesOf(definition));
    const isUse = ({ text }: Token, user: Definition): boolean =>
      names.has(text) && this.definerOf(text, user) === definition;
    const users: Definition[] = [];
    for (const user of this.#bench.accepted.keys()) {
      if (users.length === most) break;
      if (user.from > definition.from && user.tokens.some((token) => isUse(token, user))) users.push(user);
    }
    return users;
  }

  /** The definitions before `last` that may have settled a definition's weak type variables. */
  sharersOf(definition: Definition, last: Definition): Definition[] {
    if (!this.#bench.accepted.get(definition)?.isWeak) return [];
    return this.#bench.program.definitions.filter(
      (each) =>
        definition.from < each.from && each.from < last.from && this.usedBy(each).includes(definition),
    );
  }

  /** The definitions that one names directly. */
  usedBy(definition: Definition): Definition[] {
    const used =
      this.#direct.get(definition) ??
      descendants(definition.tree)
        .filter(({ kind }) => kind === "variable" || kind === "operator")
        .flatMap((variable) => this.sourceOf(variable, definition) ?? []);
    this.#direct.set(definition, used);
    return used;
  }

  #namesOf(definition: Definition): string[] {
    const { program, accepted } = this.#bench;
    if (definition.kind === "type") {
      return descendants(definition.tree)
        .filter(({ kind }) => kind === "constructor-declaration" || kind === "field-declaration")
        .flatMap((node) => program.tokensIn(node).find(({ kind }) => kind !== "symbol")?.text ?? []);
    }
    if (["module", "module-type", "exception"].includes(definition.kind)) {
      return definition.tokens.find(({ kind }) => kind === "capitalised")?.text.split(" ") ?? [];
    }
    // Asking the compiler spares building the tree of every definition in a long file.
    return accepted.get(definition)?.values.map(({ name }) => name) ?? definition.names.map(unbracketed);
  }
}
