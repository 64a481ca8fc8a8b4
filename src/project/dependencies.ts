import type { Sort } from "../compiler/bundle.ts";
import type { Type } from "../compiler/types.ts";
import { nameOf } from "../syntax/bindings.ts";
import { type Definition, definesOnlyValues } from "../syntax/definition.ts";
import { type Lazy, lazy, memoised } from "../syntax/lazy.ts";
import { descendants, type Node } from "../syntax/tree.ts";
import type { CheckedFile } from "./checked-file.ts";

/** What a name that is not local means. */
export interface Reference {
  /** Nothing for a library's name. */
  source: Definition | undefined;
  /** Its general type. */
  type: Lazy<Type | undefined>;
}

const byPlace = (definitions: Iterable<Definition>): Definition[] =>
  [...definitions].sort((a, b) => a.from - b.from);

/** Which definitions of a file depend on which, as the compiler resolves their names. */
export class Dependencies {
  readonly #file: CheckedFile;

  /** Identical definitions share one result, and so one owner. */
  readonly #definers = lazy(() => {
    const definers = new Map<string, Definition[]>();
    for (const definition of this.#file.program.definitions) {
      for (const owner of this.#file.entryOf(definition).accepted.owners())
        definers.set(owner, [...(definers.get(owner) ?? []), definition]);
    }
    return definers;
  });

  readonly #resolver = memoised((user: Definition) =>
    memoised((name: string): Reference | undefined => this.#resolve("value", name, user)),
  );

  /** The definitions that one names directly. It goes by words, which spares building trees, and so may err on the safe side. */
  readonly usedBy = memoised((user: Definition): Definition[] => {
    const words = user.tokens.filter(
      ({ kind, text }) => kind === "name" || (kind === "symbol" && /^[-+*/@^|&$<>=!%~?#]/.test(text)),
    );
    const names = this.#names();
    return [
      ...new Set(words.flatMap(({ text }) => (names.has(text) && this.#resolver(user)(text)?.source) || [])),
    ];
  });

  readonly #names = lazy(
    () => new Set(this.#file.program.definitions.flatMap(({ defines }) => defines.map(({ name }) => name))),
  );

  constructor(file: CheckedFile) {
    this.#file = file;
  }

  /** The meaning of a variable or an operator, unless it is local. */
  referenceOf(variable: Node, user: Definition): Reference | undefined {
    if (variable.binder) return undefined;
    const name = nameOf(this.#file.program.source, variable);
    const isSign =
      variable.kind === "operator" && variable.parent?.kind === "prefix" && /^[-+]\.?$/.test(name);
    return this.#resolver(user)(isSign ? `~${name}` : name);
  }

  /** The meaning of a name at the start of a definition. */
  valueNamed(name: string, user: Definition): Reference | undefined {
    return this.#resolver(user)(name);
  }

  /** The definition of a constructor, a field, a module or a signature, as seen from a later one. */
  declarerOf(name: string, user: Definition): Definition | undefined {
    const sorts: Sort[] = /^[A-Z]/.test(name) ? ["constructor", "module", "module-type"] : ["field"];
    return sorts.flatMap((sort) => this.#resolve(sort, name, user)?.source ?? [])[0];
  }

  /** All that can affect whether a definition checks, in order, ending with the definition itself. */
  sliceFor(last: Definition): Definition[] {
    const before = this.#file.program.definitions.filter(({ from }) => from < last.from);
    const slice = new Set([last, ...before.filter((each) => !definesOnlyValues(each))]);
    for (const definition of slice) {
      for (const each of [...this.#namedBy(definition), ...this.settlersOf(definition, last)])
        slice.add(each);
    }
    return byPlace(slice);
  }

  /** The nearest sound definitions that use what one defines. */
  usersOf(definition: Definition, most: number): Definition[] {
    const users: Definition[] = [];
    for (const user of this.#file.program.definitions) {
      if (users.length === most) break;
      if (user.from > definition.from && this.#file.isSound(user) && this.#uses(user, definition))
        users.push(user);
    }
    return users;
  }

  /** The definitions before `last` that have settled a definition's weak type variables, and the next few that would. */
  settlersOf(definition: Definition, last: Definition): Definition[] {
    if (!this.#file.entryOf(definition).accepted.isWeak) return [];
    const settlers = this.#file.program.definitions.filter(
      (each) =>
        definition.from < each.from && each.from < last.from && this.#file.entryOf(each).accepted.settles,
    );
    const users = this.usersOf(definition, 4).filter(({ from }) => from < last.from);
    return byPlace(
      new Set([...users, ...settlers.filter((each) => this.#uses(each, definition)).slice(0, 4)]),
    );
  }

  #uses(user: Definition, definition: Definition): boolean {
    if (definesOnlyValues(definition)) return this.usedBy(user).includes(definition);
    const words = new Set(definition.tokens.flatMap(({ kind, text }) => (kind === "symbol" ? [] : [text])));
    return user.tokens.some(({ text }) => words.has(text) && this.declarerOf(text, user) === definition);
  }

  /** As `usedBy`, less the names that are local. */
  #namedBy(user: Definition): Definition[] {
    if (!definesOnlyValues(user)) return this.usedBy(user);
    const names = descendants(user.tree).filter(({ kind }) => kind === "variable" || kind === "operator");
    return names.flatMap((name) => this.referenceOf(name, user)?.source ?? []);
  }

  #resolve(sort: Sort, name: string, user: Definition): Reference | undefined {
    const found = this.#file.program.compiler.resolve(this.#file.entryOf(user).before, sort, name);
    const source =
      found &&
      this.#definers()
        .get(found.owner)
        ?.findLast(({ from }) => from < user.from);
    return found && { source, type: lazy(found.type) };
  }
}
