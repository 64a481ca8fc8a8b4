import { type Definition, valuesOf } from "../../../src/syntax/definition.ts";
import type { Token } from "../../../src/syntax/tokens.ts";
import { descendants, type Node } from "../../../src/syntax/tree.ts";
import { isIdentifier } from "./scan.ts";

// The names that a definition gives and takes. This need only be a good guess: the compiler checks each cut.

/** A name behind its namespace, since a type, a field and a value may share a spelling. */
export type Name = `${"value" | "type" | "field" | "constructor" | "module"} ${string}`;

const tokensOf = (definition: Definition, node: Node): Token[] =>
  definition.tokens.filter(({ from }) => node.inner.from <= from && from < node.inner.to);

/** `( +! )` and `+!` are one name. */
const valueName = (text: string): Name => `value ${text.replace(/[()\s]/g, "")}`;

/** The first lower-case name after each `type` or `and` that is not a parameter such as `'a`. */
function declaredTypes(tokens: readonly Token[]): Name[] {
  const names: Name[] = [];
  let isAwaited = false;
  for (const [index, { kind, text }] of tokens.entries()) {
    if (text === "type" || text === "and") isAwaited = true;
    else if (isAwaited && kind === "name" && tokens[index - 1]?.text !== "'") {
      names.push(`type ${text}`);
      isAwaited = false;
    }
  }
  return names;
}

export function definedBy(definition: Definition): Name[] {
  const { kind, tokens } = definition;
  const first = tokens.find(isIdentifier)?.text;
  if (kind === "let") return valuesOf(definition).map(valueName);
  if (kind === "exception") return [`constructor ${first}`];
  if (kind === "module" || kind === "module-type") return [`module ${first}`];
  if (tokens[0]?.text === "class") return [`value ${first}`, `type ${first}`];
  if (kind !== "type") return [];
  const members = descendants(definition.tree).flatMap((node): Name[] => {
    if (node.kind !== "constructor-declaration" && node.kind !== "field-declaration") return [];
    const name = tokensOf(definition, node).find(isIdentifier)?.text;
    return [node.kind === "field-declaration" ? `field ${name}` : `constructor ${name}`];
  });
  return [...declaredTypes(tokens), ...members];
}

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
