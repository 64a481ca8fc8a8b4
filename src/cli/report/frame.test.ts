import picocolors from "picocolors";
import { expect, test } from "vitest";
import { diff } from "./diff.ts";
import { frame, placeOf } from "./frame.ts";

const style = { colours: picocolors.createColors(false), width: 40 };

/** Takes the span between « and ». */
function marked(text) {
  return [text.replace(/[«»]/g, ""), { from: text.indexOf("«"), to: text.indexOf("»") - 1 }];
}
const framed = (text) => frame(...marked(text), "^", style).split("\n");

test("underlines a span, below the line that leads to it", () => {
  expect(framed("let f x =\n  x + «1.0»\nlet y = 2")).toEqual([
    "  1 | let f x =",
    "  2 |   x + 1.0",
    "    |       ^^^",
  ]);
});

test("keeps the underline in place after tabs and wide characters", () => {
  expect(framed('\t"日本" ^ «1»')).toEqual(['  1 |   "日本" ^ 1', "    |            ^"]);
});

test("shows neither a byte-order mark nor carriage returns", () => {
  const text = "\uFEFFlet x = «y»\r\n";
  expect(framed(text)).toEqual(["  1 | let x = y", "    |         ^"]);
  expect(placeOf("a.ml", ...marked(text))).toBe("a.ml:1:9");
});

test("underlines each line of a span, but not its indentation", () => {
  expect(framed("f «(a,\n   b)» c")).toEqual(["  1 | f (a,", "    |   ^^^", "  2 |    b) c", "    |    ^^"]);
});

test("leaves out the middle of a long span", () => {
  const numbers = framed(`«${"x\n".repeat(49)}x»`).flatMap((row) => row.match(/\d+|…/) ?? []);
  expect(numbers).toEqual(["1", "2", "3", "…", "48", "49", "50"]);
});

test("cuts a long line around the span", () => {
  const [line, underline] = framed(`${"1; ".repeat(500)}«2.»${"; 3".repeat(500)}`);
  expect(line).toMatch(/^ {2}1 \| ….*…$/);
  expect(line.length).toBeLessThanOrEqual(style.width);
  expect(line.indexOf("2.")).toBe(underline.indexOf("^^"));
});

test("shows an error at the end of the file after its last word", () => {
  expect(framed("let x =\n\n«»")).toEqual(["  1 | let x =", "    |        ^"]);
});

test("a diff shows only the changed lines, under their numbers", () => {
  const edits = [
    { from: 3, to: 3, insert: "(" },
    { from: 10, to: 10, insert: ")" },
  ];
  expect(diff("a\r\nb\r\nc\r\nd\r\n", edits, style).split("\n")).toEqual([
    "- 2 | b",
    "+ 2 | (b",
    "- 4 | d",
    "+ 4 | d)",
  ]);
});

test("a diff of a long line shows the change", () => {
  const source = `${"1; ".repeat(500)}2.${"; 3".repeat(500)}`;
  const [before, after] = diff(source, [{ from: 1501, to: 1502, insert: "" }], style).split("\n");
  expect(before).toContain("2.; 3");
  expect(after).toContain("2; 3");
});
