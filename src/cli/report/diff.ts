import { hunksOf, type Row, textOfRow } from "../../syntax/hunks.ts";
import type { Edit } from "../../syntax/span.ts";
import { fitted } from "./frame.ts";
import type { Style } from "./style.ts";

/** The lines that edits change, before and after, each under its number in its own version of the file. */
export function diff(source: string, edits: readonly Edit[], { colours, width }: Style): string {
  const hunks = hunksOf(source, edits);
  const last = hunks.slice(-1).flatMap(({ before, after }) => [...before.slice(-1), ...after.slice(-1)]);
  const digits = String(Math.max(...last.map(({ number }) => number))).length;

  function shown(sign: "-" | "+", row: Row): string {
    // A line too long to show is cut around its first change.
    const [first] = row.pieces;
    const lead = first && !first.isChanged && row.pieces.length > 1 ? first.text : "";
    const rest = textOfRow(row).slice(lead.length);
    const { before, marked } = fitted(
      { before: lead.replace(/^\uFEFF/, ""), marked: rest.replace(/^\uFEFF|\r+$/g, ""), after: "" },
      width - digits - 5,
    );
    const paint = sign === "-" ? colours.red : colours.green;
    return paint(`${sign} ${String(row.number).padStart(digits)} | ${before}${marked}`.trimEnd());
  }

  return hunks
    .flatMap(({ before, after }) => [
      ...before.map((row) => shown("-", row)),
      ...after.map((row) => shown("+", row)),
    ])
    .join("\n");
}
