import stringWidth from "string-width";
import { type Position, positionOf, type Span, textOf } from "../../syntax/span.ts";
import { printable, type Style } from "./style.ts";

/** A longer span shows this many lines at each end. */
const LINES_AT_EACH_END = 3;
const LONGEST_EXCERPT = 40;

/** A line, cut where a mark starts and ends. */
export interface MarkedLine {
  before: string;
  marked: string;
  after: string;
}

const firstCharacters = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, Math.max(0, most - 1))}…` : text;

const lastCharacters = (text: string, most: number): string =>
  text.length > most ? `…${text.slice(text.length - most + 1)}` : text;

/** Makes a line printable, and shortens it to `room` around its mark. */
export function fitted(line: MarkedLine, room: number): MarkedLine {
  const [before = "", marked = "", after = ""] = [line.before, line.marked, line.after].map(printable);
  const lead = lastCharacters(
    before,
    Math.max(room >> 2, room - marked.length - Math.min(after.length, room >> 2)),
  );
  const middle = firstCharacters(marked, room - lead.length);
  const tail = middle === marked ? firstCharacters(after, room - lead.length - middle.length) : "";
  return { before: lead, marked: middle, after: tail };
}

/** A file's lines as they are shown: without their ends, or a byte-order mark. */
export const linesOf = (source: string): string[] => source.replace(/^\uFEFF/, "").split(/\r*\n/);

/** Like `positionOf`, in the lines of `linesOf`. */
function shownPosition(source: string, offset: number): Position {
  const { line, column } = positionOf(source, offset);
  return { line, column: line === 1 && source.startsWith("\uFEFF") ? Math.max(0, column - 1) : column };
}

/** `file:line:column`, both from 1. */
export function placeOf(file: string, source: string, span: Span): string {
  const { line, column } = shownPosition(source, span.from);
  return `${file}:${line}:${column + 1}`;
}

/** The start of a span's code, on one line. */
export const excerptOf = (source: string, span: Span): string =>
  firstCharacters(textOf(source, span).replace(/\s+/g, " "), LONGEST_EXCERPT);

/** The line on which a span starts, without its indentation. */
export function markedLine(source: string, span: Span, room: number): MarkedLine {
  const { line, column } = shownPosition(source, Math.min(span.from, source.trimEnd().length));
  const text = linesOf(source)[line - 1] ?? "";
  const end = column + span.to - span.from;
  return fitted(
    { before: text.slice(0, column).trimStart(), marked: text.slice(column, end), after: text.slice(end) },
    room,
  );
}

/** The code as written, with the line before it, and a span underlined by `mark`. */
export function frame(source: string, span: Span, mark: "^" | "~", { colours, width }: Style): string {
  const paint = mark === "^" ? colours.red : colours.yellow;
  const lines = linesOf(source);
  // An error at the end of the file is shown after its last word, not on an empty line.
  const lastOffset = source.trimEnd().length;
  const start = shownPosition(source, Math.min(span.from, lastOffset));
  const end = shownPosition(source, Math.min(span.to, lastOffset));
  const digits = String(end.line).length;
  const gutter = (label: string | number): string => colours.dim(`  ${String(label).padStart(digits)} |`);
  const room = width - digits - 5;

  const rows: string[] = [];
  const previous = lines[start.line - 2];
  if (previous?.trim()) rows.push(`${gutter(start.line - 1)} ${firstCharacters(printable(previous), room)}`);
  for (let number = start.line; number <= end.line; number++) {
    if (number === start.line + LINES_AT_EACH_END && number < end.line - LINES_AT_EACH_END) {
      rows.push(`${gutter("")} …`);
      number = end.line - LINES_AT_EACH_END + 1;
    }
    const text = lines[number - 1] ?? "";
    const from = number === start.line ? start.column : text.length - text.trimStart().length;
    const to = Math.max(from, number === end.line ? end.column : text.trimEnd().length);
    const { before, marked, after } = fitted(
      { before: text.slice(0, from), marked: text.slice(from, to), after: text.slice(to) },
      room,
    );
    rows.push(`${gutter(number)} ${before}${marked && paint(marked)}${after}`.trimEnd());
    if (marked || number === start.line) {
      const underline = mark.repeat(Math.max(1, stringWidth(marked)));
      rows.push(`${gutter("")} ${" ".repeat(stringWidth(before))}${paint(underline)}`);
    }
  }
  return rows.join("\n");
}
