import { isInCode, lexemesOf, startOfCode } from "../lexer.ts";
import { type Edit, textOf } from "../span.ts";
import { ITEM, type Line, linesOf, removal } from "./lines.ts";

const FENCE = /^(?:`{3,}|~{3,}) *[\w-]*$/;

/** A fence in a comment or string opens no block. Within a block, quotes need not be balanced. */
function fencesAmong(lines: readonly Line[], source: string): Line[] {
  const fences: Line[] = [];
  const state = startOfCode();
  for (const line of lines) {
    const isInBlock = fences.length % 2 === 1;
    if (isInCode(state) && FENCE.test(line.text)) fences.push(line);
    else if (!isInBlock) Array.from(lexemesOf(textOf(source, line), state));
  }
  return fences;
}

/** Keeps the code of a Markdown text: what is in its blocks, and any stretch outside them that is code too. */
export function fenceEdits(source: string): Edit[] {
  if (!/```|~~~/.test(source)) return [];
  const lines = linesOf(source);
  const fences = fencesAmong(lines, source);
  const isPaired = fences.length > 0 && fences.length % 2 === 0;
  if (!isPaired) return fences.flatMap(({ from, to }) => removal(from, to));

  const code = lines.filter(({ text }) => ITEM.test(text) || text.endsWith(";;"));
  const edits: Edit[] = [];
  for (let opening = 0; opening <= fences.length; opening += 2) {
    const [before, after] = [fences[opening - 1], fences[opening]];
    const [from, to] = [before?.to ?? 0, after?.from ?? source.length];
    const isCode = code.some((line) => from <= line.from && line.to <= to);
    const [start, end] = [before?.from ?? from, after?.to ?? to];
    edits.push(...(isCode ? [...removal(start, from), ...removal(to, end)] : removal(start, end)));
  }
  return edits;
}
