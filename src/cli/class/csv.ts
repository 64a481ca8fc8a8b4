import { stringify } from "csv-stringify/sync";
import { oneLine } from "../report/style.ts";
import type { Row, Table } from "./marks.ts";

/** With a byte-order mark, so that Excel reads UTF-8. What a spreadsheet would take for a formula gets a `'` in front. */
export function csvOf({ exercises, rows }: Table): string {
  const notesOn = ({ marks }: Row): string =>
    marks
      .flatMap(({ near }, index) => (near ? [`${near}: did you mean ${exercises[index]}?`] : []))
      .join(" ");
  const records = [
    ["submission", ...exercises, "passing", "errors", "notes"],
    ...rows.map((row) => [
      // Some spreadsheets pass over spaces before a formula.
      oneLine(row.submission).trim(),
      ...row.marks.map(({ state }) => state),
      row.marks.filter(({ state }) => state === "passing").length,
      row.errors,
      notesOn(row),
    ]),
  ];
  return stringify(records, {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[;\t]/,
  });
}
