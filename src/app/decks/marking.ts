import { editBetween } from "../../syntax/edits.ts";
import { contains, inOrder, overlaps, type Span, spanAfter, textOf } from "../../syntax/span.ts";
import { withPlainBreaks } from "../formats/draft.ts";
import { causesOf, type Program, withCauses } from "../formats/program.ts";

/** A selection without the white space at its ends. Nothing if that is all of it. */
export function trimmed(source: string, span: Span | undefined): Span | undefined {
  const text = span ? textOf(source, span) : "";
  if (!span || text.trim() === "") return undefined;
  return { from: span.to - text.trimStart().length, to: span.from + text.trimEnd().length };
}

export const unmarked = (program: Program, span: Span): Program =>
  withCauses(
    program,
    causesOf(program).filter((cause) => !overlaps(cause, span)),
  );

/** Replaces any mark that it overlaps. */
export const marked = (program: Program, span: Span): Program =>
  withCauses(program, inOrder([...causesOf(unmarked(program, span)), span]));

/** Marks follow their code. One is dropped if its code is replaced, or an edit crosses its edge. */
export function withSource(program: Program, source: string): Program {
  const edit = editBetween(withPlainBreaks(program.source), source);
  const causes = causesOf(program)
    .filter((cause) => !overlaps(edit, cause) || (contains(cause, edit) && !contains(edit, cause)))
    .map((cause) => spanAfter(cause, [edit]));
  return withCauses({ ...program, source }, causes);
}
