import { diffWordsWithSpace } from "diff";
import type { Edit } from "./span.ts";

/** One edit that turns a text into another, leaving alone what they share at each end. */
export function editBetween(before: string, after: string): Edit {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** A longer search could hold up the page, and a rewrite reads better as one change. */
const MOST_CHANGED_WORDS = 300;

/** The word-level edits that turn one text into another. Texts that differ widely get one edit. */
export function editsBetween(before: string, after: string): Edit[] {
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MOST_CHANGED_WORDS });
  if (!changes) return [editBetween(before, after)];
  const edits: Edit[] = [];
  let offset = 0;
  for (const { added, removed, value } of changes) {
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
