import { bindersIn } from "./bindings.ts";
import { applyEdits, contains, type Edit, type Span, shifted } from "./span.ts";
import type { Token } from "./tokens.ts";
import type { DefinitionKind, Node } from "./tree.ts";

/** A name with its namespace, since a type and a value may share a spelling. */
export interface DefinedName {
  sort: "value" | "type" | "exception" | "module" | "module-type" | "class";
  name: string;
}

/** A top-level phrase. All its spans count from the start of its file. */
export interface Definition extends Span {
  readonly kind: DefinitionKind | "directive" | "unparsed";
  readonly text: string;
  readonly tokens: Token[];
  /** For one that does not parse, a guess from the words after `let` and `and`. */
  readonly defines: DefinedName[];
  /** One node with no children if it does not parse. */
  readonly tree: Node;
}

/** Anything else may affect all that follows without being named there. */
export const definesOnlyValues = ({ kind }: Pick<Definition, "kind">): boolean =>
  kind === "let" || kind === "expression";

export const valuesOf = ({ defines }: Definition): string[] =>
  defines.flatMap(({ sort, name }) => (sort === "value" ? [name] : []));

/** The binders of the values that a `let` defines, at the top level or in a module. */
export const bindersOf = (item: Node): Node[] =>
  item.kind === "let-item"
    ? item.children.flatMap(({ children }) => children.slice(0, 1)).flatMap(bindersIn)
    : [];

export const editsWithin = (span: Span, edits: readonly Edit[]): Edit[] =>
  edits.filter((edit) => contains(span, edit));

export const editedText = ({ text, from }: Definition, edits: readonly Edit[]): string =>
  applyEdits(
    text,
    edits.map((edit) => shifted(edit, -from)),
  );
