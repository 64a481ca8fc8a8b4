import { nameOf } from "./bindings.ts";
import type { Definition } from "./definition.ts";
import { Level, levelOf, replaceNode, textAt } from "./precedence.ts";
import { type Edit, type Span, spanOf, textOf } from "./span.ts";
import { type Token, tokenIndexAt, tokensIn } from "./tokens.ts";
import type { Node } from "./tree.ts";

const LONGEST_QUOTE = 40;

/** Code for a title or a hint: on one line, shortened, between backticks. */
export function quote(code: string): string {
  const line = code.replace(/\s+/g, " ").replaceAll("`", "ˋ").trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1).trimEnd()}…` : line}\``;
}

/** A node, with the means to read and rewrite the text around it. */
export class Place {
  readonly source: string;
  readonly definition: Definition;
  readonly node: Node;

  constructor(source: string, definition: Definition, node: Node) {
    this.source = source;
    this.definition = definition;
    this.node = node;
  }

  /** A node's text without its brackets. */
  bare(node = this.node): string {
    return nameOf(this.source, node);
  }

  written(span: Span = this.node): string {
    return textOf(this.source, span);
  }

  /** A node's text for a place that asks for `level`: by default, as an argument. */
  fit(node = this.node, level: number = Level.projection): string {
    return textAt(this.source, node, level);
  }

  tokens(span: Span = this.node.inner): Token[] {
    return tokensIn(this.definition.tokens, span);
  }

  tokenBefore(offset: number): Token | undefined {
    return this.definition.tokens[tokenIndexAt(this.definition.tokens, offset) - 1];
  }

  tokenAfter(offset: number): Token | undefined {
    return this.definition.tokens[tokenIndexAt(this.definition.tokens, offset)];
  }

  replace(code: string, level: number = Level.atom, node = this.node): Edit {
    return replaceNode(this.source, node, code, level);
  }

  /** Puts one node's code in another's place. */
  move(moved: Node, node = this.node): Edit {
    const isTuple = moved.kind.endsWith("tuple") && moved.from !== moved.inner.from;
    return isTuple
      ? this.replace(this.written(moved), Level.atom, node)
      : this.replace(this.bare(moved), levelOf(this.source, moved), node);
  }

  /** Deletes an argument or a parameter, with its label and the space before it. */
  remove(node: Node): Edit {
    const before = this.tokenBefore(node.from);
    const start = before && (before.kind === "label" || before.text === "~") ? before.from : node.from;
    const from = this.source.slice(0, start).replace(/[ \t]+$/, "").length;
    return { from, to: node.to, insert: /[\w']/.test(this.source[node.to] ?? "") ? " " : "" };
  }

  /** The tokens that separate a node's children: its commas or semicolons. */
  separators(node = this.node): Token[] {
    return node.children.slice(1).flatMap((child) => this.tokenBefore(child.from) ?? []);
  }
}

export const insertAt = (offset: number, insert: string): Edit => ({ from: offset, to: offset, insert });

export const overwrite = (span: Span, insert: string): Edit => ({ ...spanOf(span), insert });

export const enclose = (span: Span, before: string, after: string): Edit[] => [
  insertAt(span.from, before),
  insertAt(span.to, after),
];
