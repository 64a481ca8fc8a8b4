/** A range of a text in UTF-16 units, the end excluded. */
export interface Span {
  from: number;
  to: number;
  /** Only in a diagnosis, for a span in another file of the project than the one diagnosed: that file's path. */
  file?: string;
}

/** Replaces a span of the original text. Edits that belong together never overlap. */
export interface Edit extends Span {
  insert: string;
}

export const spanOf = ({ from, to }: Span): Span => ({ from, to });

export const sameSpan = (a: Span, b: Span): boolean => a.from === b.from && a.to === b.to;

export const contains = (outer: Span, inner: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export const overlaps = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

export const textOf = (text: string, span: Span): string => text.slice(span.from, span.to);

export const shifted = <T extends Span>(span: T, by: number): T => ({
  ...span,
  from: span.from + by,
  to: span.to + by,
});

export const inOrder = <T extends Span>(spans: readonly T[]): T[] =>
  spans.toSorted((a, b) => a.from - b.from || a.to - b.to);

/** A span with something to say about it. */
export interface Message extends Span {
  message: string;
}

/** Every span anywhere in plain data. */
export function spansIn(value: unknown): Span[] {
  if (typeof value !== "object" || value === null) return [];
  return [...("from" in value ? [value as Span] : []), ...Object.values(value).flatMap(spansIn)];
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of inOrder(edits)) {
    result += text.slice(copied, edit.from) + edit.insert;
    copied = edit.to;
  }
  return result + text.slice(copied);
}

/** Where a span stands after edits. Text inserted at its edges stays outside it. */
export function spanAfter(span: Span, edits: readonly Edit[]): Span {
  let { from, to } = span;
  for (const edit of edits) {
    const growth = edit.insert.length - (edit.to - edit.from);
    if (edit.to <= span.from) from += growth;
    if (edit.from < span.to) to += growth;
  }
  return { from, to };
}

/** Where a span of the edited text stood before. An end within new text covers what that replaced. */
export function spanBefore(span: Span, edits: readonly Edit[]): Span {
  const original = (offset: number, side: "from" | "to"): number => {
    let growth = 0;
    for (const edit of inOrder(edits)) {
      const start = edit.from + growth;
      const end = start + edit.insert.length;
      if (side === "from" ? offset < start : offset <= start) break;
      if (side === "from" ? offset < end : offset <= end) return edit[side];
      growth = end - edit.to;
    }
    return offset - growth;
  };
  const from = original(span.from, "from");
  return { from, to: Math.max(from, original(span.to, "to")) };
}

/** Lines count from 1 and columns from 0, as in the compiler's messages. */
export interface Position {
  line: number;
  column: number;
  /** In a text that joins several files, the name of the one that it is from. */
  file?: string;
}

const MARK = "(*\u001E";

/** A comment after which `positionOf` counts from a line of another file. */
export const lineMark = (path: string, line: number): string =>
  `${MARK}${line} ${path.replace(/^.*\//s, "").replace(/[^\p{L}\w.-]/gu, "_")}*)\n`;

export function positionOf(text: string, offset: number): Position {
  const start = text.lastIndexOf(MARK, offset);
  const mark = start < 0 ? null : /^(\d+) (\S*)\*\)\n/.exec(text.slice(start + MARK.length, offset));
  const lines = text.slice(mark ? start : 0, offset).split("\n");
  const column = lines.at(-1)?.length ?? 0;
  return mark
    ? { line: Number(mark[1]) + lines.length - 2, column, file: mark[2] }
    : { line: lines.length, column };
}
