import { type Edit, inOrder, type Span } from "../../syntax/span.ts";

export interface Piece {
  text: string;
  isChanged: boolean;
}

/** Some whole lines, before and after a fix. */
export interface Hunk extends Span {
  before: Piece[];
  after: Piece[];
}

function hunkOf(source: string, lines: Span, edits: readonly Edit[]): Hunk {
  const hunk: Hunk = { ...lines, before: [], after: [] };
  let copied = lines.from;
  const copyUpTo = (offset: number): void => {
    const kept = { text: source.slice(copied, offset), isChanged: false };
    hunk.before.push(kept);
    hunk.after.push(kept);
  };
  for (const { from, to, insert } of edits) {
    copyUpTo(from);
    if (from < to) hunk.before.push({ text: source.slice(from, to), isChanged: true });
    if (insert) hunk.after.push({ text: insert, isChanged: true });
    copied = to;
  }
  copyUpTo(lines.to);
  return hunk;
}

/** Edits as a diff, with those that share a line in one hunk. */
export function hunksOf(source: string, edits: readonly Edit[]): Hunk[] {
  const groups: { lines: Span; edits: Edit[] }[] = [];
  for (const edit of inOrder(edits)) {
    const from = source.slice(0, edit.from).lastIndexOf("\n") + 1;
    const to = `${source}\n`.indexOf("\n", edit.to);
    const last = groups.at(-1);
    if (last && from <= last.lines.to) {
      last.lines.to = to;
      last.edits.push(edit);
    } else groups.push({ lines: { from, to }, edits: [edit] });
  }
  return groups.map((group) => hunkOf(source, group.lines, group.edits));
}
