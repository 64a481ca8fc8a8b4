import { editsBetween } from "../../syntax/edits.ts";
import { type Edit, spanAfter } from "../../syntax/span.ts";
import { withPlainBreaks } from "../formats/draft.ts";
import type { Program } from "../formats/program.ts";

/** The author's repair, as edits of `source`: the program, perhaps edited since. None if an edit is in its way. */
export function repairIn(program: Program, source: string): Edit[] | undefined {
  if (program.repair === undefined) return undefined;
  const original = withPlainBreaks(program.source);
  const repair = editsBetween(original, withPlainBreaks(program.repair));
  const since = editsBetween(original, source);
  const isInTheWay = since.some((edit) => repair.some(({ from, to }) => edit.from <= to && from <= edit.to));
  if (repair.length === 0 || isInTheWay) return undefined;
  return repair.map((edit) => ({ ...edit, ...spanAfter(edit, since) }));
}
