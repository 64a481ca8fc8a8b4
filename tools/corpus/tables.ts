import { markdownTable } from "markdown-table";

export type Cell = string | number;

export const formatted = (cell: Cell): string =>
  typeof cell === "number"
    ? cell.toLocaleString("en-US", { maximumFractionDigits: 2 })
    : cell.replaceAll("|", "\\|");

export const percent = (share: number): string => `${(100 * (share || 0)).toFixed(1)}%`;

export const withShare = (part: number, whole: number): string =>
  `${formatted(part)} (${percent(part / whole)})`;

/** A titled Markdown table. The first row is its head, and the first column its labels. */
export function table(title: string, rows: readonly (readonly Cell[])[]): string {
  const align = (rows[0] ?? []).map((_, column) => (column === 0 ? "l" : "r"));
  return `## ${title}\n\n${markdownTable(
    rows.map((row) => row.map(formatted)),
    { align },
  )}\n`;
}
