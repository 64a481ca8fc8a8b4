import { LRUCache } from "lru-cache";
import type { Env } from "../compiler/bundle.ts";
import type { Accepted, Compiler, Names, Rejected } from "../compiler/compiler.ts";

/** One top-level definition or expression. */
export interface Phrase {
  text: string;
  /** `let` and bare expressions define only values. Anything else may affect all that follows. */
  kind: string;
}

interface Checked {
  id: number;
  result: Accepted;
  /** It has, or depends on something with, weak type variables. Later code changes those in place. */
  isVolatile: boolean;
}

interface Memory {
  results: LRUCache<string, Checked>;
  nextId: number;
}

const WORD = /[a-z_][\w']*/g;
const isWord = (name: string): boolean => /^[a-z_][\w']*$/.test(name);

export const definesOnlyValues = ({ kind }: Pick<Phrase, "kind">): boolean =>
  kind === "let" || kind === "expression";

/** Phrases checked one after another, as in the toplevel. A rejected phrase leaves no trace. */
export class Session {
  readonly #compiler: Compiler;
  readonly #memory: Memory;
  #env: Env;
  #accepted: Phrase[] = [];
  #values = new Map<string, Checked>();
  /** The last phrase that may affect others without being named by them: a type, a module, an operator. */
  #context: Checked | undefined;
  /** A weak variable cannot take a type declared after it, which the compiler knows only if it saw them in that order. */
  #lastWeak: Checked | undefined;
  #isSpoiled = false;

  constructor(compiler: Compiler, memory: Memory) {
    this.#compiler = compiler;
    this.#memory = memory;
    this.#env = compiler.initialEnv;
  }

  /** Checks a phrase, unless it was checked before with the same meaning for each of its words. */
  add(phrase: Phrase): Accepted | Rejected {
    if (this.#isSpoiled) this.#replay();
    const inputs = new Set([
      this.#context,
      definesOnlyValues(phrase) ? undefined : this.#lastWeak,
      ...(phrase.text.match(WORD) ?? []).map((word) => this.#values.get(word)),
    ]);
    const key = `${[...inputs].map((input) => input?.id).join()}:${phrase.text}`;
    const known = this.#memory.results.get(key);
    // What `open` does is not in its signature, so it is redone on this session's environment.
    if (known && phrase.kind !== "open") return this.#accept(phrase, known, known.result.addTo(this.#env));

    const result = this.#compiler.check(this.#env, phrase.text);
    const readsVolatile = [...inputs].some((input) => input?.isVolatile);
    if (result.error) {
      this.#isSpoiled = readsVolatile;
      return result;
    }
    const opensStructure = phrase.kind === "open" && phrase.text.includes("struct");
    const isVolatile = readsVolatile || result.isWeak || opensStructure;
    const checked = known ?? { id: this.#memory.nextId++, result, isVolatile };
    if (!isVolatile) this.#memory.results.set(key, checked);
    return this.#accept(phrase, checked, result.env);
  }

  names(modulePath?: string): Names {
    return this.#compiler.namesIn(this.#env, modulePath);
  }

  #accept(phrase: Phrase, checked: Checked, env: Env): Accepted {
    const names = checked.result.values.map(({ name }) => name);
    for (const name of names) this.#values.set(name, checked);
    if (!definesOnlyValues(phrase) || !names.every(isWord)) this.#context = checked;
    if (checked.result.isWeak) this.#lastWeak = checked;
    this.#accepted.push(phrase);
    this.#env = env;
    return checked.result;
  }

  /** Undoes what a rejected phrase did to weak variables, by making them anew. */
  #replay(): void {
    const phrases = this.#accepted;
    this.#accepted = [];
    this.#values = new Map();
    this.#context = undefined;
    this.#lastWeak = undefined;
    this.#env = this.#compiler.initialEnv;
    this.#isSpoiled = false;
    for (const phrase of phrases) this.add(phrase);
  }
}

const REMEMBERED_CHARACTERS = 600_000;

/** Opens sessions that share their results, so that an edit redoes only what it can affect. */
export class Toplevel {
  readonly compiler: Compiler;
  readonly #memories = new WeakMap<Env, Memory>();

  constructor(compiler: Compiler) {
    this.compiler = compiler;
  }

  open(): Session {
    // Keyed by the initial environment, so that nothing outlives a restart of the compiler.
    const memory = this.#memories.get(this.compiler.initialEnv) ?? {
      results: new LRUCache<string, Checked>({
        maxSize: REMEMBERED_CHARACTERS,
        sizeCalculation: (_, key) => key.length,
      }),
      nextId: 0,
    };
    this.#memories.set(this.compiler.initialEnv, memory);
    return new Session(this.compiler, memory);
  }
}
