import type { Evidence } from "../../evidence/evidence.ts";
import type { Definition } from "../../syntax/definition.ts";
import { Level, levelAskedAt, levelOf } from "../../syntax/precedence.ts";
import { type Token, tokensIn } from "../../syntax/tokens.ts";
import { descendants, isBracketed } from "../../syntax/tree.ts";
import { numbering, type ReadPosition } from "./reading.ts";
import { literalFeatures, spellingFeatures } from "./words.ts";

/** For each bracket that changes nothing, the first token of the code that it encloses. */
function redundantBrackets(source: string, definition: Definition): Map<Token, Token> {
  const owners = new Map<Token, Token>();
  for (const node of descendants(definition.tree).filter(isBracketed)) {
    const [first] = tokensIn(definition.tokens, node.inner);
    const level = levelOf(source, node);
    const kept = level < levelAskedAt(source, node) || level <= Level.tuple ? 1 : 0;
    const opening = tokensIn(definition.tokens, { from: node.from, to: node.inner.from }).slice(kept);
    const closing = tokensIn(definition.tokens, { from: node.inner.to, to: node.to })
      .toReversed()
      .slice(kept);
    for (const bracket of first ? [...opening, ...closing] : []) if (first) owners.set(bracket, first);
  }
  return owners;
}

/** The failing definition and those that it names, directly or not. */
export const definitionsRead = ({ slice }: Evidence): Definition[] =>
  [...slice].flatMap(([definition, { isBroken }]) => (isBroken ? [] : [definition]));

/** The paper's setting: one position a token, with nothing from the type checker and no tree. */
export function readTextOnly(source: string, definitions: readonly Definition[]): ReadPosition[] {
  const symbolFor = numbering();
  const positions = new Map<Token, ReadPosition>();
  const own = new Set(
    definitions
      .flatMap(({ tree }) => descendants(tree))
      .flatMap(({ kind, inner }) => (kind === "binder" ? [source.slice(inner.from, inner.to)] : [])),
  );
  for (const definition of definitions) {
    const redundant = redundantBrackets(source, definition);
    for (const token of definition.tokens.filter((each) => !redundant.has(each))) {
      const isWord = token.kind === "name" || token.kind === "capitalised";
      const words =
        token.kind === "symbol" || (isWord && !own.has(token.text))
          ? [`token:${token.text}`]
          : [...literalFeatures([token]), ...(isWord ? spellingFeatures(token.text) : [])];
      positions.set(token, {
        features: ["text-only", `lexeme:${token.kind}`, ...words],
        parent: -1,
        last: positions.size,
        symbol: isWord ? symbolFor(token.text) : -1,
        tokens: [token],
      });
    }
    for (const [bracket, owner] of redundant)
      positions.get(redundant.get(owner) ?? owner)?.tokens.push(bracket);
  }
  return [...positions.values()];
}
