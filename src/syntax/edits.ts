import { diffWordsWithSpace } from "diff";
import type { Edit } from "./span.ts";

/** The word-level edits that turn one text into another. */
export function editsBetween(before: string, after: string): Edit[] {
  const edits: Edit[] = [];
  let offset = 0;
  for (const { added, removed, value } of diffWordsWithSpace(before, after)) {
    if (added || removed) {
      if (edits.at(-1)?.to !== offset) edits.push({ from: offset, to: offset, insert: "" });
      const edit = edits.at(-1) as Edit;
      if (added) edit.insert += value;
      else edit.to += value.length;
    }
    if (!added) offset += value.length;
  }
  return edits;
}
