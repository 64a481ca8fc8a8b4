import { positionOf, type Span } from "../../src/syntax/span.ts";

export const linesApart = (source: string, a: Span, b: Span): number =>
  Math.max(
    0,
    positionOf(source, a.from).line - positionOf(source, b.to).line,
    positionOf(source, b.from).line - positionOf(source, a.to).line,
  );
