import type { DefinedName } from "../syntax/definition.ts";
import type { Lazy } from "../syntax/lazy.ts";
import type { Message, Span } from "../syntax/span.ts";
import type { Type } from "./types.ts";

// What checker/checker.ml exports. Its spans count bytes.

/** What some phrases have defined. Opaque and unchanging, and valid only in the instance that made it. */
export type Scope = { readonly brand: "scope" };

/** What a file gives to others. Opaque, and valid only in the instance that made it. */
export type Signature = { readonly brand: "signature" };

export interface Clash {
  found: Type;
  expected: Type;
  /** One of the types would have to contain itself. */
  isCircular: boolean;
}

/** `shape`: two parts differ. `circular`: a type would have to contain itself. */
export type Conflict = "shape" | "circular";

export interface Value {
  name: string;
  type: Lazy<Type>;
}

export interface Constructor {
  name: string;
  result: Type;
  parameters: Type[];
  /** The fields of `C of { … }`. */
  inlineFields: string[];
}

export interface Field {
  name: string;
  isMutable: boolean;
  /** In its record's declaration. */
  position: number;
  record: Type;
  type: Type;
}

export interface Names {
  values: Lazy<Value[]>;
  constructors: Lazy<Constructor[]>;
  fields: Lazy<Field[]>;
}

export type Sort = "value" | "constructor" | "field" | "module" | "module-type";

export interface Resolution {
  /** The top-level name that it lives under: one of some accepted phrase's `owners`, unless it is a library's. */
  owner: string;
  /** With every alias followed, as in `Stdlib__List.rev`. */
  fullName: Lazy<string>;
  /** A value's. */
  type: Lazy<Type | undefined>;
}

export interface RawError extends Span {
  kind: string;
  message(line: number, column: number): string;
  reported(): Span;
  clash(): Clash | undefined;
}

type RawTypeAt = (scope: Scope, from: number, to: number) => Type | undefined;

export type RawChecked =
  | { error: RawError; scope: Scope; typeAt: RawTypeAt }
  | {
      isWeak: boolean;
      settles: boolean;
      warnings: Message[];
      owners(): string[];
      addTo(scope: Scope): Scope;
      values(scope: Scope): Value[];
      signature(scope: Scope): string;
      typeAt: RawTypeAt;
    };

interface RawPrepared {
  check(scope: Scope): RawChecked;
  checkQuietly(scope: Scope): RawChecked;
  probe(scope: Scope, kind: "hole" | "cast", from: number, to: number): RawChecked | undefined;
}

export type RawParse<Item> = { items: Item[]; warnings: Message[] } | { error: RawError };

export type Item = Span & { kind: string; defines: DefinedName[] };

/** The parser, after some tokens. Opaque and unchanging, so many continuations can be tried from one. */
export type ParserState = { readonly brand: "parser state" };

export type Terminal = { readonly brand: "terminal" };

export interface Grammar {
  start(): ParserState;
  /** The first token of a text: of an empty one, the end of the file. Nothing if the lexer refuses it. */
  terminal(text: string): Terminal | undefined;
  /** Nothing if the parser refuses the token. */
  after(state: ParserState, terminal: Terminal): ParserState | undefined;
}

export interface Bundle {
  version: string;
  initialScope: Scope;
  tokens(text: string): (Span & { kind: string })[];
  grammar: Grammar;
  outline(text: string): RawParse<Item>;
  nodes(text: string): RawParse<Span & { kind: string }>;
  interface(text: string): RawParse<Item>;
  prepare(scope: Scope, text: string): RawPrepared | { error: RawError };
  meets(scope: Scope, text: string): { scope: Scope } | { error: RawError; isMeaningless: boolean };
  freeModules(text: string, isInterface: boolean): string[] | undefined;
  standardModules(): string[];
  declared(scope: Scope, text: string): { signature: Signature } | { error: RawError };
  defined(since: Scope, scope: Scope): Signature;
  aliases(pairs: readonly (readonly [name: string, unit: string])[]): Signature;
  implements(since: Scope, scope: Scope, signature: Signature): { error?: RawError };
  withUnits(scope: Scope, key: string, units: readonly (readonly [name: string, Signature])[]): Scope;
  wholeKey(scope: Scope): string;
  key(scope: Scope, words: readonly string[]): string;
  lastWeak(scope: Scope): number;
  namesIn(scope: Scope, modulePath: string): Names;
  resolve(scope: Scope, sort: Sort, path: string[]): Resolution | undefined;
  conflict(pairs: unknown[][]): Conflict | undefined;
}

/** The `start` function that the built checker exports. */
export type Start = (host: object) => void;

/** Libraries' compiled interfaces in base 64, by the name of their module. It may grow at any time. */
export type Interfaces = ReadonlyMap<string, string>;

/** Runs the checker from scratch. Instances share nothing. */
export function instantiate(start: Start, interfaces: Interfaces): Bundle {
  // Hiding these keeps js_of_ocaml off Node's files and a worker's events, so it acts the same in both.
  const own: Record<PropertyKey, unknown> = { process: undefined, addEventListener: undefined };
  own.interfaceOf = (name: string) => {
    const encoded = interfaces.get(name);
    return encoded && atob(encoded);
  };
  start(new Proxy(own, { get: (_, key) => (key in own ? own[key] : Reflect.get(globalThis, key)) }));
  return own.checker as Bundle;
}
