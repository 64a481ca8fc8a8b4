import { LRUCache } from "lru-cache";
import type { Scope } from "../compiler/bundle.ts";
import type { Compiler, Inclusion } from "../compiler/compiler.ts";
import type { Checked } from "../compiler/results.ts";
import { statusOf } from "../compiler/status.ts";
import { type Definition, definesOnlyValues } from "../syntax/definition.ts";
import type { Token } from "../syntax/tokens.ts";

export type Phrase = Pick<Definition, "kind" | "text"> & { tokens: readonly Token[] };

/** A typed tree takes a few hundred bytes for each character. */
const REMEMBERED_CHARACTERS = 600_000;
/** Typing makes a new version of one definition at each key, and old versions are rarely wanted again. */
const SPARE_RESULTS = 300;

/** The compiler with a memory, so that an edit redoes only what it can affect. */
export class Checker {
  readonly compiler: Compiler;
  readonly #words = new WeakMap<Phrase, string[]>();
  readonly #met = new LRUCache<string, Scope>({ max: 4 * SPARE_RESULTS });
  #memory: { since: Scope; room: number; results: LRUCache<string, Checked> } | undefined;

  constructor(compiler: Compiler) {
    this.compiler = compiler;
  }

  /** Keeps enough results for a file of so many definitions, and no more. */
  makeRoomFor(definitions: number): void {
    this.#results(2 * definitions + SPARE_RESULTS);
  }

  /** Checks a phrase, unless it was checked before with the same meaning for each of its words. */
  check(scope: Scope, phrase: Phrase): Checked {
    const results = this.#results(SPARE_RESULTS);
    const key = `${this.compiler.keyOf(scope, this.#wordsOf(phrase))}:${phrase.text}`;
    // Two phrases must not share a weak variable, nor may one take a type that is declared after it.
    const orderedKey = `${this.compiler.lastWeakIn(scope)}:${key}`;
    const known = results.get(key) ?? results.get(orderedKey);
    if (known) return known;
    const checked = this.compiler.check(scope, phrase.text);
    // The compiler's "Did you mean" depends on every name in scope.
    if (checked.error && statusOf(checked.error) === "scope-error") return checked;
    const isOrdered = !definesOnlyValues(phrase) || checked.error || checked.isWeak;
    results.set(isOrdered ? orderedKey : key, checked);
    return checked;
  }

  /** As `Compiler.meets`. It remembers items that were met without settling a weak type variable. */
  meets(scope: Scope, items: string): Inclusion {
    const { initialScope } = this.compiler;
    const key = `${this.compiler.keyOf(scope, items.match(/[\p{L}_][\p{L}\w']*/gu) ?? [])}:${items}`;
    if (this.#met.get(key) === initialScope) return { scope };
    const inclusion = this.compiler.meets(scope, items);
    if (!inclusion.error && inclusion.scope === scope) this.#met.set(key, initialScope);
    return inclusion;
  }

  #wordsOf(phrase: Phrase): string[] {
    const words = this.#words.get(phrase) ?? [
      ...new Set(
        phrase.tokens.flatMap(({ kind, text }) => (kind === "name" ? [text.replace("\\#", "")] : [])),
      ),
    ];
    this.#words.set(phrase, words);
    return words;
  }

  #results(room: number): LRUCache<string, Checked> {
    const since = this.compiler.initialScope;
    // Nothing may outlive a restart of the compiler.
    const kept = this.#memory?.since === since ? this.#memory : undefined;
    if (kept && kept.room >= room) return kept.results;
    const results = new LRUCache<string, Checked>({
      max: 2 * room,
      maxSize: REMEMBERED_CHARACTERS,
      sizeCalculation: (_, key) => key.length,
    });
    for (const [key, checked] of kept?.results.rentries() ?? [])
      results.set(key as string, checked as Checked);
    this.#memory = { since, room: 2 * room, results };
    return results;
  }
}
