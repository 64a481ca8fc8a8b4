import { lexemesOf } from "./lexer.ts";
import { applyEdits, type Span } from "./span.ts";

/** A place in a sketch for a value that only the student can know, written `⟨type⟩`. */
export interface Blank extends Span {
  type: string;
}

/** The blanks in a text's code, in order. */
export function blanksIn(text: string): Blank[] {
  const written = [...text.matchAll(/⟨([^⟨⟩\n]*)⟩/g)];
  if (written.length === 0) return [];
  const inCode = new Set([...lexemesOf(text)].flatMap(({ kind, from }) => (kind === "other" ? [from] : [])));
  return written.flatMap(({ 0: blank, 1: type = "", index: from }) =>
    inCode.has(from) ? [{ from, to: from + blank.length, type }] : [],
  );
}

export const withBlanksAs = (text: string, fill: () => string): string =>
  applyEdits(
    text,
    blanksIn(text).map(({ from, to }) => ({ from, to, insert: fill() })),
  );

/** The blank that stopped the compiler. */
export const blankAt = (text: string, error: Span): Blank | undefined =>
  blanksIn(text).find(({ from, to }) => from < Math.max(error.to, error.from + 1) && error.from < to);

export const howToFill = ({ type }: Blank): string =>
  `Replace \`⟨${type}⟩\` with the value of type \`${type}\` that belongs there.`;
