import { enclose, insertAt, overwrite } from "../../../src/syntax/place.ts";
import { Level, levelAskedAt, levelOf } from "../../../src/syntax/precedence.ts";
import { isBracketed, isExpression, isPattern } from "../../../src/syntax/tree.ts";
import type { Damage, Spot } from "../spot.ts";

function unbracketed({ node, source }: Spot): Damage {
  const gap = (offset: number): string => (/[\w')\]"]/.test(source[offset] ?? "") ? " " : "");
  const edits = [
    overwrite({ from: node.from, to: node.inner.from }, gap(node.from - 1)),
    overwrite(
      { from: node.inner.to, to: node.to },
      gap(node.to).replace(source[node.to] === ")" ? " " : "", ""),
    ),
  ];
  return { edits, around: [node.inner] };
}

const needsBrackets = ({ node, source }: Spot): boolean =>
  isBracketed(node) && levelOf(source, node) < levelAskedAt(source, node);

export function* missingParentheses(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  if (!needsBrackets(spot) || levelOf(spot.source, node) < Level.tuple || spot.bare().startsWith("-")) return;
  const isInParameters = isPattern(node) && /^(binding|fun)$/.test(node.parent?.kind ?? "");
  if (!isInParameters) yield unbracketed(spot);
}

export function* negativeArgument(spot: Spot): Iterable<Damage> {
  if (spot.node.parent?.kind !== "apply" && spot.node.parent?.kind !== "constructor") return;
  if (needsBrackets(spot) && spot.bare().startsWith("-")) yield unbracketed(spot);
  // Few programs pass a negative number, so this one is made to.
  else if (spot.node.kind === "literal" && /^[1-9]/.test(spot.bare()) && !isBracketed(spot.node)) {
    yield {
      edits: [insertAt(spot.node.from, "-")],
      around: [{ from: spot.node.from - 2, to: spot.node.to }],
    };
  }
}

export function* missingBeginEnd(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  if (!isBracketed(node) || node.parent?.kind !== "if" || node.parent.children[0] === node) return;
  if (node.kind === "sequence") yield unbracketed(spot);
  if (node.kind === "let")
    yield { ...unbracketed(spot), around: [{ from: node.inner.from, to: node.inner.to }] };
}

export function* unclosedMatch(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  if (
    isBracketed(node) &&
    /^(match|try)$/.test(node.kind) &&
    /^(case|sequence|if)$/.test(node.parent?.kind ?? "")
  ) {
    yield unbracketed(spot);
  }
}

export function* misplacedParentheses(spot: Spot): Iterable<Damage> {
  const { given, node } = spot;
  for (const [index, argument] of given.entries()) {
    const next = given[index + 1];
    const closing = { from: argument.inner.to, to: argument.to };
    if (argument.kind === "apply" && spot.source[argument.from] === "(") {
      if (next) yield { edits: [overwrite(closing, ""), insertAt(next.to, ")")], around: [argument.inner] };
      const cut = argument.children.length > 2 && argument.children.at(-2);
      if (cut)
        yield {
          edits: [insertAt(cut.to, ")"), overwrite(closing, "")],
          around: [{ from: node.inner.from, to: argument.inner.to }],
        };
    } else if (
      next &&
      argument.kind === "variable" &&
      (spot.shape(argument) === "function" || given.length === 2)
    ) {
      const range = { from: argument.from, to: next.to };
      yield { edits: enclose(range, "(", ")"), around: [range] };
    }
  }
}

export function* missingSemicolon(spot: Spot): Iterable<Damage> {
  for (const [index, separator] of spot.node.kind === "sequence" ? spot.separators().entries() : []) {
    const [before, after] = [spot.tokenBefore(separator.from), spot.tokenAfter(separator.to)];
    const isNext = after && isExpression(spot.node.children[index + 1] ?? spot.node);
    if (before && isNext)
      yield { edits: [overwrite(separator, " ")], around: [{ from: before.from, to: after.to }] };
  }
}

export function* wrongSeparator(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  const isCollection = /(list|array)$/.test(node.kind);
  if (node.children.length < 2 || !(isCollection || (node.kind === "tuple" && isBracketed(node)))) return;
  const separators = spot.separators();
  const range = { from: node.children[0]?.from ?? 0, to: node.children.at(-1)?.to ?? 0 };
  yield {
    edits: separators.map((separator) => overwrite(separator, isCollection ? "," : ";")),
    around: [range],
  };
}
