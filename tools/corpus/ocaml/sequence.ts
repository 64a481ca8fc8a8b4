import { namingTogether } from "../../../src/compiler/types.ts";
import type { Span } from "../../../src/syntax/span.ts";
import { type Token, tokenIndexAt } from "../../../src/syntax/tokens.ts";
import { descendants, type Node } from "../../../src/syntax/tree.ts";
import type { Word } from "../records.ts";
import { commentsIn } from "./comments.ts";
import type { TypedProgram } from "./typed-program.ts";

const PLACEHOLDERS: Partial<Record<Token["kind"], string>> = {
  string: "[string]",
  char: "[string]",
  int: "[number]",
  float: "[number]",
};

/** The token that a node's type belongs to: `map` in `List.map`, `Some` in `Some x`, `x` in `p.x`. */
function namingToken(program: TypedProgram, node: Node): Token | undefined {
  const { kind, inner, children } = node;
  const tokenBefore = (offset: number, distance = 1): Token | undefined =>
    program.tokens[tokenIndexAt(program.tokens, offset) - distance];
  if (kind === "variable" || kind === "binder" || kind === "field" || kind === "pattern-alias")
    return tokenBefore(inner.to);
  if (kind === "constructor" || kind === "pattern-constructor")
    return tokenBefore(children[0]?.from ?? inner.to);
  return undefined;
}

/** A record's field, where it is given a value or matched, has the type of what follows it. */
function fieldToken({ tokens }: TypedProgram, node: Node): Token | undefined {
  const index = tokenIndexAt(tokens, node.from);
  const isInRecord = node.parent?.kind === "record" || node.parent?.kind === "pattern-record";
  const isAssigned = node.parent?.kind === "set-field";
  return tokens[index - 1]?.text === (isAssigned ? "<-" : "=") && (isInRecord || isAssigned)
    ? tokens[index - 2]
    : undefined;
}

/** Each written type of a pattern or an expression, with the colon before it. */
function annotationsIn({ tokens }: TypedProgram, nodes: readonly Node[]): Span[] {
  return nodes.flatMap(({ kind, parent, from, to }) => {
    const colon = tokens[tokenIndexAt(tokens, from) - 1];
    const isAnnotation = kind === "type" && /^(binding|fun|(pattern-)?constraint)$/.test(parent?.kind ?? "");
    return isAnnotation && colon?.text === ":" ? [{ from: colon.from, to }] : [];
  });
}

function layoutIn(source: string, gap: Span): Word[] {
  const lineEnds = (from: number, to: number): Word[] =>
    Array.from(source.slice(from, to).matchAll(/\n/g), () => ({ text: "[EOL]" }));
  const comments = commentsIn(source, gap);
  return [
    ...comments.flatMap(({ from }, index) => [
      ...lineEnds(comments[index - 1]?.to ?? gap.from, from),
      { text: /^\(\*\*[^*)]/.test(source.slice(from, from + 4)) ? "[docstring]" : "[comment]" },
    ]),
    ...lineEnds(comments.at(-1)?.to ?? gap.from, gap.to),
  ];
}

/** A file's tokens without annotations and literals. Values, constructors and fields carry their types. */
export function wordsOf(program: TypedProgram): Word[] {
  const types = new Map<Token, string>();
  const hidden = new Set<Token>();
  for (const definition of program.definitions) {
    const nodes = descendants(definition.tree);
    const print = namingTogether();
    for (const node of nodes) {
      const names = [namingToken(program, node), fieldToken(program, node)].filter(
        (token) => token !== undefined,
      );
      const type = names.length > 0 ? program.typeOf(node) : undefined;
      for (const token of names.filter(({ kind }) => kind === "name" || kind === "capitalised")) {
        // A sequence is cut at spaces, and `int list` must not become `intlist`.
        if (type)
          types.set(
            token,
            print(type)
              .replace(/ (->|\*) /g, "$1")
              .replaceAll(" ", "·"),
          );
      }
    }
    for (const token of annotationsIn(program, nodes).flatMap((span) => program.tokensIn(span)))
      hidden.add(token);
  }
  const { source, tokens } = program;
  return [
    ...tokens.flatMap((token, index) => {
      if (hidden.has(token)) return [];
      const text = PLACEHOLDERS[token.kind] ?? token.text.replace(/\s/g, "");
      return [
        ...layoutIn(source, { from: tokens[index - 1]?.to ?? 0, to: token.from }),
        { text, type: types.get(token) },
      ];
    }),
    ...layoutIn(source, { from: tokens.at(-1)?.to ?? 0, to: source.length }),
  ];
}
