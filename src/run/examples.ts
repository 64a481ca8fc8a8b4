import { isToken, lexemesOf, startOfCode } from "../syntax/lexer.ts";
import { type Span, textOf } from "../syntax/span.ts";
import type { Example } from "./results.ts";

/** One for each line that holds code. A comment may run over lines, but a quote left open spoils only its own. */
export function examplesIn(text: string): Example[] {
  const spans: Span[] = [];
  const state = startOfCode();
  let lastComment = { from: 0, to: 0 };
  for (const { 0: line, index } of text.replace(/^\uFEFF/, " ").matchAll(/[^\r\n]+/g)) {
    let code: Span | undefined;
    let depth = state.commentDepth;
    for (const lexeme of lexemesOf(line, state)) {
      if (isToken(lexeme)) code = { from: code?.from ?? index + lexeme.from, to: index + lexeme.to };
      if (depth === 0 && state.commentDepth > 0)
        lastComment = { from: index + lexeme.from, to: index + line.length };
      depth = state.commentDepth;
    }
    state.stringEnd = undefined;
    if (code) spans.push(code);
  }
  // A comment that never ends is an example that does not parse, so that it cannot hide the rest unseen.
  if (state.commentDepth > 0) spans.push(lastComment);
  return spans.map((span) => ({ ...span, text: textOf(text, span) }));
}
