import type { Message } from "../analysis/diagnosis.ts";
import { type LexemeKind, lexemesOf } from "../syntax/lexer.ts";
import { positionOf, spanOf, textOf } from "../syntax/span.ts";
import type { FileResult } from "./batch.ts";

// A file that is not UTF-8 is still checked: in its comments and strings, it seldom matters what a character was.

/** Stands for bytes that are not UTF-8. */
const UNREADABLE = "\uFFFD";
const UNUSED_CASE = /^Warning 1[12]\b/;

function refusalIn(text: string, among: LexemeKind, where: string): string | undefined {
  for (const lexeme of lexemesOf(text)) {
    const at = lexeme.kind === among ? textOf(text, lexeme).indexOf(UNREADABLE) : -1;
    if (at < 0) continue;
    const { line } = positionOf(text, lexeme.from + at);
    return `This file is not UTF-8, so a character in ${where} on line ${line} cannot be read. Save it with the encoding UTF-8.`;
  }
  return undefined;
}

/** Why the text of a file that is not UTF-8 cannot be checked, if it cannot. */
export const refusalOfUnreadable = (text: string): string | undefined => refusalIn(text, "other", "the code");

/** Why it cannot be run either: its strings would have other bytes. */
export const refusalOfUnreadableString = (text: string): string | undefined =>
  refusalIn(text, "string", "a string");

/** Strings that differ only in unreadable characters look alike to the compiler. */
export function withDoubtsOnUnreadable(result: FileResult): FileResult {
  const doubted = (warning: Message): Message =>
    UNUSED_CASE.test(warning.message) && textOf(result.source, warning).includes(UNREADABLE)
      ? {
          ...spanOf(warning),
          message: `This case cannot be told from an earlier one: ${UNREADABLE} stands for text that is not UTF-8.`,
        }
      : warning;
  return { ...result, answer: { ...result.answer, warnings: result.answer.warnings.map(doubted) } };
}
