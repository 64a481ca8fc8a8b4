import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { draw, SETS } from "./draw.ts";
import { orderFor } from "./sheet.ts";
import { tally, verdictsFrom } from "./verdicts.ts";

test("rounds are repeatable, share no error, and leave out errors without a repair", () => {
  const folder = mkdtempSync(join(tmpdir(), "culprit-review-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const set of SETS) {
    const cases = Array.from({ length: 80 }, (_, n) => ({
      id: `${set}${n}`,
      bad: "",
      fix: n < 70 ? "" : undefined,
    }));
    writeFileSync(join(folder, `${set}.jsonl`), cases.map((each) => JSON.stringify(each)).join("\n"));
  }
  const [first, second] = [draw(folder, 1), draw(folder, 2)];
  expect(draw(folder, 1)).toEqual(first);
  expect(new Set([...first, ...second].map(({ id }) => id)).size).toBe(200);
  expect(() => draw(folder, 3)).toThrow("too few");
});

test("each mark goes to the version whose paragraph stood in its place", () => {
  const drawn = Array.from({ length: 12 }, (_, n) => ({ id: `e${n}`, set: "reports" as const }));
  const orders = drawn.map((each) => orderFor(each, ["old", "new"]));
  expect(new Set(orders.map(String)).size).toBe(2);
  const marks = orders.map((order, n) => `${n + 1} ${order[0] === "new" ? "nm" : "mn"}`).join("\n");
  const table = tally(verdictsFrom(marks, 1, drawn, ["new", "old"])).replace(/ +/g, " ");
  expect(table).toContain("| 1 | new | 12 | 0 | 0 |");
  expect(table).toContain("| 1 | old | 0 | 0 | 12 |");
  expect(() => verdictsFrom("1 nm", 1, drawn, ["new", "old"])).toThrow("Entry 2");
});
