import type { Span } from "../syntax/span.ts";
import { type Token, tokensIn } from "../syntax/tokens.ts";

// A string or comment that is never closed swallows the definitions after it. This finds where they begin.

/** A line that begins a definition. Prose can begin with these words too, but seldom goes on so. */
const DEFINITION = /\n(?=(let|type|module) [^\n]*=|(exception|open) [A-Z])/;
const AFTER_STRING = new RegExp(`${DEFINITION.source}|\\n(?=\\(\\*)|(?<=;;[ \\t\\r]*)\\n`);

export const isOpenQuote = ({ kind, text }: Token): boolean =>
  kind === "illegal" && /^("|\{\w*\|)/.test(text);

export const isOpenComment = ({ kind, text }: Token): boolean => kind === "illegal" && text.startsWith("(*");

/** Where the code goes on after a broken definition, if one of its strings or comments has run into it. */
export function resumptionAfter(source: string, tokens: readonly Token[], broken: Span): number | undefined {
  const last = tokens.at(-1);
  const lacksQuote = last !== undefined && isOpenQuote(last);
  for (const token of tokensIn(tokens, broken)) {
    // After a missing quote the others pair off wrongly, so a string seems to end where the next one begins.
    const isMispaired = token.kind === "string" && (lacksQuote || /[\w%]/.test(source[token.to] ?? ""));
    if (!isMispaired && !isOpenQuote(token) && !isOpenComment(token)) continue;
    const swallowed = isMispaired ? token.text : source.slice(token.from);
    const next = (isOpenComment(token) ? DEFINITION : AFTER_STRING).exec(swallowed);
    if (next) return token.from + next.index + 1;
  }
  return undefined;
}
