import type { Edit, Span } from "../span.ts";
import { plainInPlace } from "./typography.ts";

/** Its span includes the line break. */
export interface Line extends Span {
  indent: number;
  /** Without the space around it, and with lookalikes made plain. */
  text: string;
}

export const linesOf = (source: string): Line[] =>
  Array.from(plainInPlace(source).matchAll(/[^\n]*\n|[^\n]+/g), ({ 0: line, index }) => ({
    from: index,
    to: index + line.length,
    indent: /^[ \t\ufeff]*/.exec(line)?.[0].length ?? 0,
    text: line.trim(),
  }));

export const removal = (from: number, to: number): Edit[] => (from < to ? [{ from, to, insert: "" }] : []);

/** How a top-level item or a comment begins. */
export const ITEM = /^(?:(?:let|type|module|class|external)\b|(?:open|include|exception) +[A-Z]|\(\*)/;
