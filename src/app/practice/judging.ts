import { isToken, lexemesOf } from "../../syntax/lexer.ts";
import { overlaps, type Span, spanOf, textOf } from "../../syntax/span.ts";

/** `[]`, `()`, and a name with its modules, read as one thing. */
const belongTogether = (start: string, next: string): boolean =>
  /^(?:\[\]|\(\)|(?:[A-Z][\w']*\.)+(?:[A-Za-z_][\w']*)?)$/.test(start + next);

function readPickable(source: string): Span[] {
  const spans: Span[] = [];
  let wasString = false;
  for (const lexeme of lexemesOf(source)) {
    if (!isToken(lexeme)) continue;
    const last = spans.at(-1);
    const isString = lexeme.kind === "string";
    const continues =
      last?.to === lexeme.from &&
      (isString ? wasString : belongTogether(textOf(source, last), textOf(source, lexeme)));
    if (continues) last.to = lexeme.to;
    else spans.push(spanOf(lexeme));
    wasString = isString;
  }
  return spans;
}

let latest = { source: "", spans: [] as Span[] };

/** What a click can pick. It is asked for at every move of the cursor, so the last answer is kept. */
function pickableIn(source: string): Span[] {
  if (latest.source !== source) latest = { source, spans: readPickable(source) };
  return latest.spans;
}

/** The word, literal or operator that a cursor stands in or next to. */
export const tokenAt = (source: string, offset: number): Span | undefined =>
  pickableIn(source).findLast(({ from, to }) => from <= offset && offset <= to);

/** Nobody can pick less than a token, so a mark stands for all that it touches, and a marked gap for its two sides. */
function widened(source: string, mark: Span): Span {
  const tokens = pickableIn(source);
  const isGap = !tokens.some((token) => overlaps(token, mark));
  const first = isGap
    ? tokens.findLast(({ to }) => to <= mark.from)
    : tokens.find(({ to }) => to > mark.from);
  const last = isGap
    ? tokens.find(({ from }) => from >= mark.to)
    : tokens.findLast(({ from }) => from < mark.to);
  return { from: (first ?? mark).from, to: (last ?? mark).to };
}

/** Whether a span names the mistake: at least half of it is the mistake. */
export function findsCause(source: string, span: Span, cause: Span): boolean {
  if (span.file) return false;
  const { from, to } = widened(source, cause);
  return 2 * (Math.min(span.to, to) - Math.max(span.from, from)) >= span.to - span.from;
}
