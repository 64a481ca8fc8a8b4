import { diffWordsWithSpace } from "diff";
import { editBetween } from "../../editor/difference.ts";
import { type Edit, spanAfter } from "../../syntax/span.ts";
import { withPlainBreaks } from "../formats/draft.ts";
import type { Program } from "../formats/program.ts";

/** A longer search could hold up the page, and a rewrite reads better as one change. */
const MOST_CHANGED_WORDS = 300;

/** The word-sized edits that turn one text into another. */
export function editsBetween(before: string, after: string): Edit[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_CHANGED_WORDS });
  if (!parts) return [editBetween(before, after)];
  const edits: Edit[] = [];
  let from = 0;
  for (const { value, added, removed } of parts) {
    const to = added ? from : from + value.length;
    const last = edits.at(-1);
    const insert = added ? value : "";
    if (added || removed) {
      if (last?.to === from) Object.assign(last, { to, insert: last.insert + insert });
      else edits.push({ from, to, insert });
    }
    from = to;
  }
  return edits;
}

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
