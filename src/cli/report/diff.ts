import { structuredPatch } from "diff";
import { applyEdits, type Edit } from "../../syntax/span.ts";
import { fitted, linesOf } from "./frame.ts";
import type { Style } from "./style.ts";

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The lines that edits change, before and after, each under its number in its own version of the file. */
export function diff(source: string, edits: readonly Edit[], { colours, width }: Style): string {
  const tidy = (text: string): string => `${linesOf(text).join("\n")}\n`;
  const { hunks } = structuredPatch("", "", tidy(source), tidy(applyEdits(source, edits)), "", "", {
    context: 0,
  });
  const digits = String(
    Math.max(...hunks.map((hunk) => Math.max(hunk.oldStart, hunk.newStart) + hunk.lines.length - 2)),
  ).length;

  return hunks
    .flatMap(({ lines, oldStart, newStart }) => {
      const side = (sign: string): string[] =>
        lines.filter((line) => line[0] === sign).map((line) => line.slice(1));
      const [removed, added] = [side("-"), side("+")];
      const rows = (sign: string, start: number, texts: string[], others: string[]): string[] =>
        texts.map((text, index) => {
          // A line too long to show is cut around its first change.
          const change = sharedStart(text, others[index] ?? "");
          const { before, marked } = fitted(
            { before: text.slice(0, change), marked: text.slice(change), after: "" },
            width - digits - 5,
          );
          const paint = sign === "-" ? colours.red : colours.green;
          return paint(`${sign} ${String(start + index).padStart(digits)} | ${before}${marked}`.trimEnd());
        });
      return [...rows("-", oldStart, removed, added), ...rows("+", newStart, added, removed)];
    })
    .join("\n");
}
