import { once } from "../syntax/once.ts";
import { type Position, type Span, textOf } from "../syntax/span.ts";
import type { Token, TokenKind } from "../syntax/tokens.ts";
import type { DefinitionKind } from "../syntax/tree.ts";
import {
  type Bundle,
  type Env,
  instantiate,
  type RawError,
  type RawParse,
  type RawValue,
  type Start,
} from "./bundle.ts";
import { type Offsets, offsetsIn } from "./offsets.ts";
import type { TupleType, Type } from "./types.ts";

/** The check ended without a verdict. The compiler has been restarted, and can be used again. */
export class CheckAborted extends Error {
  constructor(cause: unknown) {
    super("The compiler ran out of stack: this code is nested too deeply to check here.", { cause });
  }
}

export interface Clash {
  found: Type;
  expected: Type;
  /** One of the types would have to contain itself. */
  isCircular: boolean;
}

export interface CompileError extends Span {
  /** One of the names in checker/errors.ml, such as `clash`, `syntax` or `unbound-value`. */
  kind: string;
  /** `start` is where the checked text stands in its file. */
  message(start?: Position): string;
  /** The span that the compiler prints. It can be wider than the error's own, and differs between versions. */
  reported(): Span;
  clash(): Clash | undefined;
}

export interface Value {
  name: string;
  type(): Type;
}

export interface Constructor {
  name: string;
  result: Type;
  parameters: Type[];
}

export interface Field {
  name: string;
  isMutable: boolean;
  record: Type;
  type: Type;
}

export interface Names {
  values(): Value[];
  constructors(): Constructor[];
  fields(): Field[];
}

export type TypeAt = (span: Span) => Type | undefined;

const isDiscard = ({ id }: { id: string }): boolean => [5, 10].includes(Number.parseInt(id, 10));

export interface Accepted {
  error?: undefined;
  /** The environment that the text was checked in, with what the text defines. */
  env: Env;
  values: Value[];
  /** Its types have weak variables, which later code may still change. */
  isWeak: boolean;
  warnings: (Span & { message: string })[];
  /** Statements whose value is lost: a call that lacks arguments, or anything but `unit` before a `;` or in a loop. */
  discards: Span[];
  addTo(env: Env): Env;
  signature(): string;
  typeAt: TypeAt;
}

export interface Rejected {
  error: CompileError;
  /** Knows only what was checked before the error. */
  typeAt: TypeAt;
}

export type Parsed<Item> = { items: Item[]; error?: undefined } | { error: CompileError };

const LONGEST_MESSAGE = 3000;

/** Shortens giant types, and numbers weak variables from 1: the compiler counts on across checks. */
function tidy(text: string): string {
  const weak = [...new Set(text.match(/'_weak\d+/g))];
  const stable = text.replace(/'_weak\d+/g, (name) => `'_weak${weak.indexOf(name) + 1}`).trim();
  return stable.length > LONGEST_MESSAGE ? `${stable.slice(0, LONGEST_MESSAGE)} … (shortened)` : stable;
}

function headAndRest({ items: [head, ...rest] }: TupleType): [Type, Type[]] {
  return [head ?? { kind: "other", text: "..." }, rest];
}

/** OCaml's lexer, parser and type checker. Spans count UTF-16 units in the text that was passed. */
export class Compiler {
  readonly #start: Start;
  #bundle: Bundle;

  constructor(start: Start) {
    this.#start = start;
    this.#bundle = instantiate(start);
  }

  get version(): string {
    return this.#bundle.version;
  }

  /** The standard library alone. A restart replaces it, and voids every environment built on it. */
  get initialEnv(): Env {
    return this.#bundle.initialEnv;
  }

  tokens(text: string): Token[] {
    const offsets = offsetsIn(text);
    return this.#guard(() => this.#bundle.tokens(text)).map((raw) => {
      const span = offsets.toUnits(raw);
      return { ...span, kind: raw.kind as TokenKind, text: textOf(text, span) };
    });
  }

  /** The top-level phrases of a file. */
  outline(text: string): Parsed<Span & { kind: DefinitionKind | "directive" }> {
    return this.#parse(text, "outline", (raw) => ({ kind: raw.kind as DefinitionKind | "directive" }));
  }

  /** The input of `buildTree`. */
  nodes(text: string): Parsed<Span & { kind: string }> {
    return this.#parse(text, "nodes", ({ kind }) => ({ kind }));
  }

  /** The items of an `.mli` file. Only a `val` has a name and a type. */
  interface(text: string): Parsed<Span & { name: string | null; type: Span | null }> {
    return this.#parse(text, "interface", ({ name, type }, offsets) => ({
      name,
      type: type && offsets.toUnits(type),
    }));
  }

  check(env: Env, text: string): Accepted | Rejected {
    const raw = this.#guard(() => this.#bundle.check(env, text));
    const offsets = offsetsIn(text);
    const typeAt: TypeAt = (span) => {
      const { from, to } = offsets.toBytes(span);
      return this.#guard(() => raw.typeAt(from, to)) ?? undefined;
    };
    if ("error" in raw) return { error: this.#error(raw.error, offsets), typeAt };
    return {
      env: raw.env,
      values: raw.values.map((value) => this.#value(value)),
      isWeak: raw.isWeak,
      warnings: raw.warnings
        .filter((warning) => !isDiscard(warning))
        .map((warning) => ({
          ...offsets.toUnits(warning),
          message: tidy(`Warning ${warning.id}: ${warning.message}`),
        })),
      discards: raw.warnings.filter(isDiscard).map((warning) => offsets.toUnits(warning)),
      addTo: (other) => this.#guard(() => raw.addTo(other)),
      signature: once(() => tidy(this.#guard(() => raw.signature(0)))),
      typeAt,
    };
  }

  /** What can be named in an environment, or in one of its modules. */
  namesIn(env: Env, modulePath = ""): Names {
    const raw = this.#bundle.namesIn(env, modulePath);
    return {
      values: once(() => this.#guard(() => raw.values(0)).map((value) => this.#value(value))),
      constructors: once(() =>
        this.#guard(() => raw.constructors(0)).map(({ name, types }) => {
          const [result, parameters] = headAndRest(types);
          return { name, result, parameters };
        }),
      ),
      fields: once(() =>
        this.#guard(() => raw.fields(0)).map(({ name, isMutable, types }) => {
          const [record, [type = record]] = headAndRest(types);
          return { name, isMutable, record, type };
        }),
      ),
    };
  }

  #value({ name, type }: RawValue): Value {
    return { name, type: () => this.#guard(() => type(0)) };
  }

  #parse<Parser extends "outline" | "nodes" | "interface", Fields>(
    text: string,
    parser: Parser,
    fields: (
      raw: Extract<ReturnType<Bundle[Parser]>, { items: unknown }>["items"][number],
      offsets: Offsets,
    ) => Fields,
  ): Parsed<Span & Fields> {
    const raw = this.#guard(() => this.#bundle[parser](text)) as RawParse<
      Parameters<typeof fields>[0] & Span
    >;
    const offsets = offsetsIn(text);
    if ("error" in raw) return { error: this.#error(raw.error, offsets) };
    return { items: raw.items.map((item) => ({ ...offsets.toUnits(item), ...fields(item, offsets) })) };
  }

  #error(raw: RawError, offsets: Offsets): CompileError {
    return {
      ...offsets.toUnits(raw),
      kind: raw.kind,
      message: ({ line, column } = { line: 1, column: 0 }) =>
        tidy(this.#guard(() => raw.message(line, column))),
      reported: () => offsets.toUnits(this.#guard(() => raw.reported(0))),
      clash: () => {
        const clash = this.#guard(() => raw.clash(0));
        if (!clash) return undefined;
        const [found, [expected = found]] = headAndRest(clash.types);
        return { found, expected, isCircular: clash.isCircular };
      },
    };
  }

  /**
   * A stack overflow surfaces as any exception and leaves the compiler's global state half changed,
   * after which it may accept ill-typed code. Only a new instance is sure to be clean.
   */
  #guard<T>(call: () => T): T {
    try {
      return call();
    } catch (cause) {
      this.#bundle = instantiate(this.#start);
      throw new CheckAborted(cause);
    }
  }
}
