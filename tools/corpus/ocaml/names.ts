import type { DefinedName, Definition } from "../../../src/syntax/definition.ts";
import { type Token, tokensIn } from "../../../src/syntax/tokens.ts";
import { descendants, type Node } from "../../../src/syntax/tree.ts";
import { isIdentifier } from "./scan.ts";

// The names that a definition gives and takes. What it takes need only be a good guess: the compiler checks each cut.

type Namespace = "value" | "type" | "field" | "constructor" | "module";

/** A name behind its namespace, since a type, a field and a value may share a spelling. */
export type Name = `${Namespace} ${string}`;

const tokensOf = ({ tokens }: Definition, node: Node): Token[] => tokensIn(tokens, node.inner);

/** `( +! )` and `+!` are one name. */
const valueName = (text: string): Name => `value ${text.replace(/[()\s]/g, "")}`;

/** As `usedBy` sees them: it cannot tell a module from its type, and `new c` reads as a value. */
const NAMESPACES: Record<DefinedName["sort"], Namespace[]> = {
  value: ["value"],
  type: ["type"],
  exception: ["constructor"],
  module: ["module"],
  "module-type": ["module"],
  class: ["value", "type"],
};

/** The constructors and fields of a type. */
const membersOf = (definition: Definition): Name[] =>
  descendants(definition.tree).flatMap((node): Name[] => {
    if (node.kind !== "constructor-declaration" && node.kind !== "field-declaration") return [];
    const name = tokensOf(definition, node).find(isIdentifier)?.text;
    return [node.kind === "field-declaration" ? `field ${name}` : `constructor ${name}`];
  });

export const definedBy = (definition: Definition): Name[] => [
  ...definition.defines.flatMap(({ sort, name }) =>
    NAMESPACES[sort].map((space): Name => `${space} ${name}`),
  ),
  ...(definition.kind === "type" ? membersOf(definition) : []),
];

export function usedBy(definition: Definition): Set<Name> {
  const { tokens, text, from: start } = definition;
  const used = new Set<Name>();
  /** Where a lower-case name cannot be a field. */
  const explained = new Set<number>();
  const inTypes = new Set<number>();
  for (const node of descendants(definition.tree)) {
    if (node.kind === "type") for (const { from } of tokensOf(definition, node)) inTypes.add(from);
    if (node.kind === "field-declaration")
      explained.add(tokensOf(definition, node).find(isIdentifier)?.from ?? -1);
    const isValue = node.kind === "variable" || node.kind === "operator";
    if (isValue && !node.binder) {
      used.add(valueName(text.slice(node.inner.from - start, node.inner.to - start)));
    }
    // In `{ x; y }`, each name is a field too.
    const isPunned = node.parent?.kind === "record" || node.parent?.kind === "pattern-record";
    if ((isValue || node.kind === "binder") && !isPunned) explained.add(node.inner.to);
  }
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    const isQualified = before === "." && tokens[index - 2]?.kind === "capitalised";
    if (isQualified || !isIdentifier(token)) continue;
    if (token.kind === "capitalised") {
      used.add(`module ${token.text}`);
      if (after !== ".") used.add(`constructor ${token.text}`);
    } else if (inTypes.has(token.from)) {
      if (before !== "'") used.add(`type ${token.text}`);
    } else if (before === "new") used.add(`value ${token.text}`);
    else if (!explained.has(token.to) && !explained.has(token.from)) used.add(`field ${token.text}`);
  }
  // A type that is declared again does not need its older self.
  if (definition.kind !== "let") for (const own of definedBy(definition)) used.delete(own);
  return used;
}
