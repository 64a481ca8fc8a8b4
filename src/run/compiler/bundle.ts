import type { Bundle as Checker, Item } from "../../compiler/bundle.ts";
import type { Message, Span } from "../../syntax/span.ts";
import type { Value } from "../machine/values.ts";

// What checker/runner/runner.ml exports. Its spans count bytes.

/** What some phrases have defined. Opaque, and valid only in the instance that made it. */
export type RawScope = { readonly brand: "runner's scope" };

/** Hides a value from js_of_ocaml, whose hashing would look into an array and fail at a bigint. */
export interface Handle {
  readonly value: Value;
}

/** How the compiler's printer reads a machine's values. */
export interface Inspector {
  handle(value: Value): Handle;
  tag(value: Handle): number;
  size(block: Handle): number;
  field(block: Handle, index: number): Handle;
  /** One character for each byte. */
  bytes(string: Handle): string;
  number(intOrFloat: Handle): number;
  digits(integer: Handle): string;
  global(name: string): Handle | undefined;
}

export interface PhraseRequest {
  text: string;
  file: string;
  line: number;
  column: number;
  isExample?: boolean;
  traced?: string;
  tracedAt?: number;
}

/** Prints values at the types that they have in one phrase. */
export interface Printer {
  /** The toplevel's answer. */
  answer(inspector: Inspector, result: Value): string;
  /** The toplevel's words for an exception that nothing caught. */
  report(inspector: Inspector, exception: Value): string;
  exception(inspector: Inspector, exception: Value): string;
  /** An operand of a comparison in an example. */
  kept(inspector: Inspector, operand: number, value: Value): string;
  arguments(inspector: Inspector, site: number, values: Value[]): string[];
  result(inspector: Inspector, site: number, arity: number, value: Value): string;
}

export interface Bundle extends Pick<Checker, "freeModules" | "standardModules"> {
  initialScope: RawScope;
  tokens(text: string): (Span & { kind: string })[];
  outline(text: string): { items: Item[] } | { error: Message };
  compile(
    scope: RawScope,
    request: PhraseRequest,
  ):
    | (Printer & { unit: string; scope: RawScope; hasWeakTypes: boolean })
    | { error: Message }
    | { needs: string };
  without(scope: RawScope, sort: "value" | "module", name: string): RawScope;
}
