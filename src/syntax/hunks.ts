import { type Edit, inOrder, type Span } from "./span.ts";

export interface Piece {
  text: string;
  isChanged: boolean;
}

/** One line of a diff, without its line break. */
export interface Row {
  /** In its own version of the text. */
  number: number;
  pieces: Piece[];
}

/** Some whole lines, before and after edits. One side may have none. */
export interface Hunk {
  before: Row[];
  after: Row[];
}

export const textOfRow = ({ pieces }: Row): string => pieces.map(({ text }) => text).join("");

/** The edits that share a line, with the span of the lines that they touch. */
function groupsOf(source: string, edits: readonly Edit[]): (Span & { edits: Edit[] })[] {
  const groups: (Span & { edits: Edit[] })[] = [];
  for (const edit of inOrder(edits)) {
    const from = edit.from > 0 ? source.lastIndexOf("\n", edit.from - 1) + 1 : 0;
    const lineEnd = source.indexOf("\n", edit.to);
    const to = lineEnd < 0 ? source.length : lineEnd;
    const last = groups.at(-1);
    if (last && from <= last.to) {
      last.to = to;
      last.edits.push(edit);
    } else groups.push({ from, to, edits: [edit] });
  }
  return groups;
}

function rowsOf(pieces: readonly Piece[], firstNumber: number): Row[] {
  const rows: Row[] = [{ number: firstNumber, pieces: [] }];
  for (const { text: lines, isChanged } of pieces) {
    for (const [index, text] of lines.split("\n").entries()) {
      if (index > 0) rows.push({ number: firstNumber + rows.length, pieces: [] });
      if (text) rows.at(-1)?.pieces.push({ text, isChanged });
    }
  }
  return rows;
}

/** Removing or adding whole lines touches a neighbour, which stays as it is. */
function withoutSharedEnds({ before, after }: Hunk): Hunk {
  const isShared = (at: number): boolean => {
    const [old, current] = [before.at(at), after.at(at)];
    return old !== undefined && current !== undefined && textOfRow(old) === textOfRow(current);
  };
  let [head, tail] = [0, 0];
  while (isShared(head)) head++;
  while (head + tail < Math.min(before.length, after.length) && isShared(-1 - tail)) tail++;
  return { before: before.slice(head, before.length - tail), after: after.slice(head, after.length - tail) };
}

/** Edits as a diff. */
export function hunksOf(source: string, edits: readonly Edit[]): Hunk[] {
  let [counted, line, growth] = [0, 1, 0];
  return groupsOf(source, edits).flatMap((group) => {
    line += source.slice(counted, group.from).split("\n").length - 1;
    counted = group.from;
    const kept = (index: number): Piece => ({
      text: source.slice(group.edits[index - 1]?.to ?? group.from, group.edits[index]?.from ?? group.to),
      isChanged: false,
    });
    const side = (changed: (edit: Edit) => string): Piece[] => [
      ...group.edits.flatMap((edit, index) => [kept(index), { text: changed(edit), isChanged: true }]),
      kept(group.edits.length),
    ];
    const removed = side(({ from, to }) => source.slice(from, to));
    const added = side(({ insert }) => insert);
    const [before, after] = [rowsOf(removed, line), rowsOf(added, line + growth)];
    growth += after.length - before.length;
    const hunk = withoutSharedEnds({ before, after });
    return hunk.before.length + hunk.after.length > 0 ? [hunk] : [];
  });
}
