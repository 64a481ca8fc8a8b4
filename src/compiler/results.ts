import { type Lazy, lazy } from "../syntax/lazy.ts";
import type { Message, Position, Span } from "../syntax/span.ts";
import type { Clash, RawChecked, RawError, Scope, Value } from "./bundle.ts";
import type { Offsets } from "./offsets.ts";
import type { Type } from "./types.ts";

// The bundle's answers, with spans in UTF-16 units.

export interface CompileError extends Span {
  /** One of the names in checker/errors.ml, such as `clash`, `syntax` or `unbound-value`. */
  kind: string;
  /** `start` is where the checked text stands in its file. */
  message(start?: Position): string;
  /** The span that the compiler prints. It can be wider than the error's own, and differs between versions. */
  reported: Lazy<Span>;
  clash: Lazy<Clash | undefined>;
}

/** Where a method takes a scope, a later one tells what has since become of weak type variables. */
export interface Accepted {
  error?: undefined;
  /** Its types have weak variables, which later code may still settle. */
  isWeak: boolean;
  /** It settles a weak variable of earlier code. */
  settles: boolean;
  warnings: Message[];
  /** What `Compiler.resolve` calls the things that it defines. */
  owners: Lazy<string[]>;
  addTo(scope: Scope): Scope;
  values(scope: Scope): Value[];
  signature(scope: Scope): string;
  typeAt(span: Span, scope: Scope): Type | undefined;
}

export interface Rejected {
  error: CompileError;
  /** As the check left it. Good only for reading types. */
  scope?: Scope;
  /** Knows only what was checked before the error. */
  typeAt(span: Span, scope: Scope): Type | undefined;
}

export type Checked = Accepted | Rejected;

/** Stands for the place of a cast's unknown value, in `typeAt`. */
export const UNKNOWN_VALUE: Span = { from: -3, to: -2 };

export type Guard = <T>(call: () => T) => T;

const LONGEST_MESSAGE = 3000;

const shortened = (text: string): string =>
  text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)} … (shortened)` : text;

export const errorFrom = (raw: RawError, offsets: Offsets, guard: Guard): CompileError => ({
  ...offsets.toUnits(raw),
  kind: raw.kind,
  message: ({ line, column } = { line: 1, column: 0 }) =>
    shortened(guard(() => raw.message(line, column)).trim()),
  reported: () => offsets.toUnits(guard(raw.reported)),
  clash: lazy(() => guard(raw.clash)),
});

export const warningsFrom = (raw: readonly Message[], offsets: Offsets): Message[] =>
  raw.map((warning) => ({ ...offsets.toUnits(warning), message: shortened(warning.message.trim()) }));

export function checkedFrom(raw: RawChecked, offsets: Offsets, guard: Guard): Checked {
  const typeAt = (span: Span, scope: Scope): Type | undefined => {
    const { from, to } = span === UNKNOWN_VALUE ? span : offsets.toBytes(span);
    return guard(() => raw.typeAt(scope, from, to));
  };
  if ("error" in raw) return { error: errorFrom(raw.error, offsets, guard), scope: raw.scope, typeAt };
  return {
    isWeak: raw.isWeak,
    settles: raw.settles,
    warnings: warningsFrom(raw.warnings, offsets),
    owners: lazy(raw.owners),
    addTo: (scope) => guard(() => raw.addTo(scope)),
    values: (scope) => guard(() => raw.values(scope)).map(({ name, type }) => ({ name, type: lazy(type) })),
    signature: (scope) => shortened(guard(() => raw.signature(scope)).trim()),
    typeAt,
  };
}

/** Weak variables come with arbitrary numbers. This numbers them from 1, across the texts that it is given. */
export function weakNumbering(): (text: string) => string {
  const numbers = new Map<string, number>();
  return (text) =>
    text.replace(/('_weak|'weak(?=0))(\d+)/g, (_, prefix: string, name: string) => {
      if (!numbers.has(name)) numbers.set(name, numbers.size + 1);
      return `${prefix}${numbers.get(name)}`;
    });
}
