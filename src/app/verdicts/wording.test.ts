import { expect, it } from "vitest";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { agreementOf, modelAloud, quoted, unwrapped } from "./wording.ts";

const source = "let a = 1\nlet b = a +. 2.0";
const spanOf = (code: string) => ({
  from: source.lastIndexOf(code),
  to: source.lastIndexOf(code) + code.length,
});
const errorWith = (compiler: string, suspect: string, p = 0.9): DiagnosedError => ({
  status: "type-error",
  definition: spanOf("let b = a +. 2.0"),
  compiler: { ...spanOf(compiler), message: "" },
  suspects: [{ ...spanOf(suspect), p }],
  fixes: [],
});

it.each([
  ["a", "a", "Both point at `a` on line 2."],
  ["a +. 2.0", "+.", "The model narrows it down to `+.` on line 2."],
  ["a", "a +. 2.0", "The model widens it to `a +. 2.0` on line 2."],
  ["a", "+.", "The compiler stops on line 2; the model suspects `+.` on the same line."],
  ["a", "1", "The compiler stops on line 2; the model suspects `1` on line 1."],
])("compares the compiler's %s with the model's %s", (compiler, suspect, detail) => {
  expect(agreementOf({ source }, errorWith(compiler, suspect))?.detail).toBe(detail);
});

it("says when the model is unsure, and never that it is certain", () => {
  expect(modelAloud({ source }, errorWith("a", "1", 0.3), 0.5)).toBe(
    "The model is unsure, and suspects 1 on line 1, at 30%.",
  );
  expect(modelAloud({ source }, errorWith("a", "1", 1), 0.5)).toBe(
    "The model suspects 1 on line 1, at >99%.",
  );
});

it("shortens code without splitting a character", () => {
  expect(quoted("😀".repeat(20), { from: 0, to: 40 }, 6)).toBe("😀😀😀…😀😀");
});

it("a message keeps its words and its clauses, but not the terminal's line breaks", () => {
  const message = "Error: This has type int\n       but was expected of type\n         float";
  expect(unwrapped(message)).toBe("Error: This has type int\nbut was expected of type float");
});
