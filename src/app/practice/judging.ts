import { contains, type Span } from "../../syntax/span.ts";

/** Whether a span names the mistake: it lies within it, or at least half of it is the mistake. */
export function findsCause(span: Span, cause: Span): boolean {
  const shared = Math.min(span.to, cause.to) - Math.max(span.from, cause.from);
  return contains(cause, span) || 2 * shared >= span.to - span.from;
}

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[\p{L}\d_][\p{L}\d_'.]*|\[\]|\(\)|[-+*/=<>@^|&:!.;]+|\S/gu;

/** The word, literal or operator that a cursor stands in or next to. */
export function tokenAt(source: string, offset: number): Span | undefined {
  const start = source.slice(0, offset).lastIndexOf("\n") + 1;
  const line = source.slice(start, `${source}\n`.indexOf("\n", offset));
  return [...line.matchAll(TOKEN)]
    .map(({ 0: text, index }) => ({ from: start + index, to: start + index + text.length }))
    .findLast(({ from, to }) => from <= offset && offset <= to);
}
