import type { Span } from "../../syntax/span.ts";
import { type Token, tokenIndexAt } from "../../syntax/tokens.ts";
import { isCloser } from "./constructs.ts";
import { indentsOf, isJoint } from "./fluency.ts";

// People indent code as they mean it to be read. These count the lines that a parse reads otherwise.

type FlatNode = Span & { kind: string };

const GROUPING = /^([()|]|begin|end|;;?)$/;

/** The same for any two ways of writing one tree. */
export function shapeOf(tokens: readonly Token[], nodes: readonly FlatNode[]): string {
  const words = tokens.filter(({ text }) => !GROUPING.test(text));
  const shapes = nodes.map(
    ({ kind, from, to }) => `${kind} ${tokenIndexAt(words, from)} ${tokenIndexAt(words, to)}`,
  );
  return [...words.map(({ text }) => text), ...new Set(shapes)].join(" ");
}

export function misfitsOf(
  text: string,
  tokens: readonly Token[],
  nodes: readonly FlatNode[],
): Record<string, number> {
  const indents = indentsOf(text, tokens);
  let current = 0;
  const margins = indents.map((indent) => {
    current = indent ?? current;
    return current;
  });
  const marginOf = ({ from }: Span): number => margins[tokenIndexAt(tokens, from)] ?? 0;
  const misfits: Record<string, number> = {};
  const count = (name: string, holds: boolean): void => {
    if (holds) misfits[name] = (misfits[name] ?? 0) + 1;
  };
  const waiting = nodes.toSorted((a, b) => b.from - a.from || a.to - b.to);
  let around: FlatNode[] = [];
  for (const [index, token] of tokens.entries()) {
    while ((waiting.at(-1)?.from ?? Infinity) < token.from) around.push(waiting.pop() as FlatNode);
    const indent = indents[index];
    const begun = waiting.at(-1)?.from === token.from ? waiting.at(-1) : undefined;
    if (indent === undefined) {
      count("item-within-line", begun?.kind.endsWith("-item") === true);
      count("case-within-line", begun?.kind === "case" && indents[index - 1] === undefined);
      continue;
    }
    around = around.filter(({ to }) => to > token.from);
    const parent = around.at(-1);
    if (!parent) {
      const before = tokens[index - 1];
      count("indented-item", token.text !== ";;" && indent > (margins[0] ?? 0));
      count(
        "item-without-gap",
        before !== undefined &&
          before.text !== ";;" &&
          token.text !== ";;" &&
          !/\n\s*\n/.test(text.slice(before.to, token.from)),
      );
    } else if (isCloser(token.text)) count("closer-astray", indent !== marginOf(parent));
    else if (isJoint(token.text)) count("joint-outdented", indent < marginOf(parent));
    else {
      const isArgument =
        /^(pattern-)?(apply|constructor)$|^binding$/.test(parent.kind) && tokens[index - 1]?.text !== "=";
      count(
        "outdented",
        around.some((node) => indent < marginOf(node)),
      );
      count("at-margin", indent <= (margins[0] ?? 0));
      count("argument-on-new-line", isArgument);
      count("argument-not-indented", isArgument && indent <= marginOf(parent));
      count(
        "body-not-indented",
        /^(binding|case|if|for|while)$/.test(parent.kind) && indent <= marginOf(parent),
      );
      count("statement-indented", /^(sequence|let)$/.test(parent.kind) && indent > marginOf(parent));
    }
  }
  return misfits;
}
