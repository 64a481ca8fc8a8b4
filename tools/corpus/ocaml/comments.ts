import type { Span } from "../../../src/syntax/span.ts";
import { type FunctionRecord, summaryOf } from "../records.ts";

/** The comments between two tokens, where the lexer found nothing else. They may nest. */
export function commentsIn(source: string, gap: Span): Span[] {
  const comments: Span[] = [];
  let [depth, from] = [0, 0];
  for (const mark of source.slice(gap.from, gap.to).matchAll(/\(\*|\*\)|'"'|"(?:\\.|[^"\\])*"/gs)) {
    if (mark[0] === "(*" && depth++ === 0) from = gap.from + mark.index;
    if (mark[0] === "*)" && --depth === 0) comments.push({ from, to: gap.from + mark.index + 2 });
  }
  return comments;
}

/** The text of the comment that starts a line and ends a gap, with no empty line after it. */
export function commentEnding(source: string, gap: Span): string {
  const last = commentsIn(source, gap).at(-1);
  if (!last || /\n\s*\n/.test(source.slice(last.to, gap.to))) return "";
  const startsLine = source.slice(source.lastIndexOf("\n", last.from) + 1, last.from).trim() === "";
  return startsLine ? source.slice(last.from, last.to).replace(/^\(\*+|\*+\)$/g, "") : "";
}

/** Reads a comment with odoc's `@param` and `@return` tags. */
export function documentationIn(
  comment: string,
  parameters: readonly string[],
): Pick<FunctionRecord, "params_descr" | "docstring"> {
  const [prose = "", ...tags] = comment
    .replace(/^[ \t]+|[ \t]+$/gm, "")
    .split(/(?:^|\s)@(?=(?:param|returns?|raises?)\s)/);
  const tagged = (head: string): string | undefined =>
    tags.map((tag) => new RegExp(`^${head}\\s+(.*)`, "s").exec(tag)?.[1]?.trim()).find(Boolean);
  const { func, long_descr } = summaryOf(prose.trim());
  return {
    params_descr: Object.fromEntries(
      parameters.map((name) => [name, (/^[\w']+$/.test(name) && tagged(`param\\s+${name}`)) || ""]),
    ),
    docstring: { func, ret: tagged("returns?") ?? null, long_descr },
  };
}
