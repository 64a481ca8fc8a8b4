import type { Span } from "../syntax/span.ts";
import type { TupleType, Type } from "./types.ts";

// What checker/checker.ml exports. Its spans count bytes, and a `Thunk` takes a dummy argument.

type Thunk<T> = (unused: 0) => T;

/** A typing environment of the compiler. Opaque, and valid only in the instance that made it. */
export type Env = { readonly brand: "env" };

export interface RawError extends Span {
  kind: string;
  message(line: number, column: number): string;
  reported: Thunk<Span>;
  clash: Thunk<{ types: TupleType; isCircular: boolean } | null>;
}

export interface RawValue {
  name: string;
  type: Thunk<Type>;
}

export type RawTypeAt = (from: number, to: number) => Type | null;

export interface RawAccepted {
  env: Env;
  values: RawValue[];
  isWeak: boolean;
  warnings: (Span & { id: string; message: string })[];
  addTo(env: Env): Env;
  signature: Thunk<string>;
  typeAt: RawTypeAt;
}

export type RawParse<Item> = { items: Item[] } | { error: RawError };

export interface Bundle {
  version: string;
  initialEnv: Env;
  tokens(text: string): (Span & { kind: string })[];
  outline(text: string): RawParse<Span & { kind: string }>;
  nodes(text: string): RawParse<Span & { kind: string }>;
  interface(text: string): RawParse<Span & { name: string | null; type: Span | null }>;
  check(env: Env, text: string): RawAccepted | { error: RawError; typeAt: RawTypeAt };
  namesIn(
    env: Env,
    modulePath: string,
  ): {
    values: Thunk<RawValue[]>;
    constructors: Thunk<{ name: string; types: TupleType }[]>;
    fields: Thunk<{ name: string; isMutable: boolean; types: TupleType }[]>;
  };
}

/** The `start` function that the built checker exports. */
export type Start = (host: object) => void;

/** Runs the checker from scratch. Instances share nothing. */
export function instantiate(start: Start): Bundle {
  // Hiding these keeps js_of_ocaml off Node's files and a worker's events, so it acts the same in both.
  const own: Record<PropertyKey, unknown> = { process: undefined, addEventListener: undefined };
  start(new Proxy(own, { get: (_, key) => (key in own ? own[key] : Reflect.get(globalThis, key)) }));
  return own.checker as Bundle;
}
