import { lazy } from "../syntax/lazy.ts";
import { type Message, type Span, textOf } from "../syntax/span.ts";
import type { Token, TokenKind } from "../syntax/tokens.ts";
import {
  type Bundle,
  type Conflict,
  type Grammar,
  type Item,
  instantiate,
  type Names,
  type RawParse,
  type Resolution,
  type Scope,
  type Signature,
  type Sort,
  type Start,
} from "./bundle.ts";
import { offsetsIn } from "./offsets.ts";
import {
  type Checked,
  type CompileError,
  checkedFrom,
  errorFrom,
  type Guard,
  warningsFrom,
} from "./results.ts";
import type { Type } from "./types.ts";

/** The check ended without a verdict. The compiler has been restarted, and can be used again. */
export class CheckAborted extends Error {
  constructor(cause: unknown) {
    super("The compiler ran out of stack: this code is nested too deeply to check here.", { cause });
  }
}

export type Parsed<T> = { items: T[]; warnings: Message[]; error?: undefined } | { error: CompileError };

/** A phrase that has been parsed once, and can be checked many times. */
export interface Prepared {
  check(scope: Scope): Checked;
  /** Faster, since it looks for no warnings. */
  checkQuietly(scope: Scope): Checked;
  /** A quiet check with a hole or a cast in place of one expression. Nothing if no expression has that span. */
  probe(scope: Scope, kind: "hole" | "cast", span: Span): Checked | undefined;
}

/** `isMeaningless`: the items themselves are at fault, as when they name a type that does not exist. */
export type Inclusion = { scope: Scope; error?: undefined } | { error: CompileError; isMeaningless: boolean };

/** Told the length of a text before the compiler works on it, so that a host can tell slow from stuck. */
export type Watcher = (work: "parse" | "check", characters: number) => void;

/** OCaml's lexer, parser and type checker. Spans count UTF-16 units in the text that was passed. */
export class Compiler {
  /** What is added here can be named from then on, as if it were on the compiler's path. */
  readonly interfaces = new Map<string, string>();
  /** The modules that need no library. */
  readonly standardModules = lazy(() => this.#bundle.standardModules());
  readonly #start: Start;
  readonly #watcher: Watcher | undefined;
  #bundle: Bundle;

  constructor(start: Start, watcher?: Watcher) {
    this.#start = start;
    this.#watcher = watcher;
    this.#bundle = instantiate(start, this.interfaces);
  }

  get version(): string {
    return this.#bundle.version;
  }

  /** The libraries alone. A restart replaces it, and voids every scope built on it. */
  get initialScope(): Scope {
    return this.#bundle.initialScope;
  }

  tokens(text: string): Token[] {
    this.#watcher?.("parse", text.length);
    const offsets = offsetsIn(text);
    return this.#guard(() => this.#bundle.tokens(text)).map((raw) => {
      const span = offsets.toUnits(raw);
      return { from: span.from, to: span.to, kind: raw.kind as TokenKind, text: textOf(text, span) };
    });
  }

  /** Lends the parser, to be fed a token at a time. Its states must not outlive the call. */
  withGrammar<T>(use: (grammar: Grammar) => T): T {
    return this.#guard(() => use(this.#bundle.grammar));
  }

  /** The top-level phrases of a file. */
  outline(text: string): Parsed<Item> {
    return this.#parse(text, this.#bundle.outline);
  }

  /** The input of `buildTree`. */
  nodes(text: string): Parsed<Span & { kind: string }> {
    return this.#parse(text, this.#bundle.nodes);
  }

  /** The items of an `.mli` file. */
  interface(text: string): Parsed<Item> {
    return this.#parse(text, this.#bundle.interface);
  }

  /** The result may be checked in any scope that gives the standard operators the same meaning. */
  prepare(scope: Scope, text: string): Prepared {
    this.#watcher?.("parse", text.length);
    const raw = this.#guard(() => this.#bundle.prepare(scope, text));
    const offsets = offsetsIn(text);
    if ("error" in raw) {
      const reject = (): Checked => ({
        error: errorFrom(raw.error, offsets, this.#guard),
        typeAt: () => undefined,
      });
      return { check: reject, checkQuietly: reject, probe: reject };
    }
    const watched: Guard = (call) => {
      this.#watcher?.("check", text.length);
      return this.#guard(call);
    };
    return {
      check: (within) =>
        checkedFrom(
          watched(() => raw.check(within)),
          offsets,
          this.#guard,
        ),
      checkQuietly: (within) =>
        checkedFrom(
          watched(() => raw.checkQuietly(within)),
          offsets,
          this.#guard,
        ),
      probe: (within, kind, span) => {
        const { from, to } = offsets.toBytes(span);
        const checked = watched(() => raw.probe(within, kind, from, to));
        return checked && checkedFrom(checked, offsets, this.#guard);
      },
    };
  }

  check(scope: Scope, text: string): Checked {
    return this.prepare(scope, text).check(scope);
  }

  /** Whether what a scope defines meets some items of an interface. */
  meets(scope: Scope, items: string): Inclusion {
    this.#watcher?.("check", items.length);
    const raw = this.#guard(() => this.#bundle.meets(scope, items));
    return "error" in raw ? { ...raw, error: errorFrom(raw.error, offsetsIn(items), this.#guard) } : raw;
  }

  /** The modules that a text names and does not define, as `ocamldep` finds them. Nothing if it does not parse. */
  freeModules(text: string, isInterface = false): string[] | undefined {
    this.#watcher?.("parse", text.length);
    return this.#guard(() => this.#bundle.freeModules(text, isInterface));
  }

  /** Checks an `.mli` file. */
  declared(
    scope: Scope,
    text: string,
  ): { signature: Signature; error?: undefined } | { error: CompileError } {
    this.#watcher?.("check", text.length);
    const raw = this.#guard(() => this.#bundle.declared(scope, text));
    return "error" in raw ? { error: errorFrom(raw.error, offsetsIn(text), this.#guard) } : raw;
  }

  /** What has been defined between two scopes. */
  defined(since: Scope, scope: Scope): Signature {
    return this.#guard(() => this.#bundle.defined(since, scope));
  }

  /** A module that gives other names to some units. */
  aliases(pairs: readonly (readonly [name: string, unit: string])[]): Signature {
    return this.#bundle.aliases(pairs);
  }

  /** The compiler's words, if what has been defined between two scopes does not meet a whole interface. */
  mismatchOf(since: Scope, scope: Scope, signature: Signature): string | undefined {
    const { error } = this.#guard(() => this.#bundle.implements(since, scope, signature));
    return error && errorFrom(error, offsetsIn(""), this.#guard).message();
  }

  /** A scope within a project, with some more of its files as modules. `key` must differ whenever they do. */
  withUnits(scope: Scope, key: string, units: readonly (readonly [name: string, Signature])[]): Scope {
    return this.#guard(() => this.#bundle.withUnits(scope, key, units));
  }

  /** Two scopes with one such key define the same. */
  wholeKeyOf(scope: Scope): string {
    return this.#bundle.wholeKey(scope);
  }

  /** A phrase with these words gets the same verdict in any two scopes with one key. */
  keyOf(scope: Scope, words: readonly string[]): string {
    return this.#bundle.key(scope, words);
  }

  /** Changes with each phrase that brings a weak type variable. */
  lastWeakIn(scope: Scope): number {
    return this.#bundle.lastWeak(scope);
  }

  /** What can be named in a scope, or in one of its modules. */
  namesIn(scope: Scope, modulePath = ""): Names {
    const raw = this.#bundle.namesIn(scope, modulePath);
    return {
      values: lazy(() => this.#guard(raw.values).map(({ name, type }) => ({ name, type: lazy(type) }))),
      constructors: lazy(() => this.#guard(raw.constructors)),
      fields: lazy(() => this.#guard(raw.fields)),
    };
  }

  /** What a name, such as `List.map` or `( +! )`, means in a scope. */
  resolve(scope: Scope, sort: Sort, written: string): Resolution | undefined {
    const [, modules = "", name = ""] = /^((?:[A-Z][\w']*\.)*)(.*)$/s.exec(written.replace(/\s/g, "")) ?? [];
    const path = [...modules.split(".").slice(0, -1), name.replace(/^\((.+)\)$/, "$1")];
    return this.#guard(() => this.#bundle.resolve(scope, sort, path));
  }

  /** Why the two types of each pair cannot all be made equal at once, if they cannot. */
  conflictOf(...pairs: (readonly [Type, Type])[]): Conflict | undefined {
    return this.#guard(() => this.#bundle.conflict(pairs.map(([a, b]) => [a.native, b.native])));
  }

  #parse<T extends Span>(text: string, parser: (text: string) => RawParse<T>): Parsed<T> {
    this.#watcher?.("parse", text.length);
    const raw = this.#guard(() => parser(text));
    const offsets = offsetsIn(text);
    if ("error" in raw) return { error: errorFrom(raw.error, offsets, this.#guard) };
    return {
      items: raw.items.map((item) => Object.assign(item, offsets.toUnits(item))),
      warnings: warningsFrom(raw.warnings, offsets),
    };
  }

  /**
   * A stack overflow surfaces as any exception and leaves the compiler's global state half changed,
   * after which it may accept ill-typed code. Only a new instance is sure to be clean.
   */
  readonly #guard: Guard = (call) => {
    try {
      return call();
    } catch (cause) {
      this.#bundle = instantiate(this.#start, this.interfaces);
      throw new CheckAborted(cause);
    }
  };
}
