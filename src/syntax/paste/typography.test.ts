import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../span.ts";
import { typographyEdits } from "./typography.ts";

const plain = (text: string): string => applyEdits(text, typographyEdits(text));

describe("undoing typesetting", () => {
  it.each([
    ["val last : ’a list → ‘a", "val last : 'a list -> 'a"],
    ["let s = “hi” ^ String.make 1 ‘c’", `let s = "hi" ^ String.make 1 'c'`],
    ["let s = ”it’s 1–2” ˆ t", 'let s = "it’s 1–2" ^ t'],
    ['f ("a”)\n  (“b")', 'f ("a")\n  ("b")'],
    ["let s = “a \\”b\\” c”", 'let s = "a \\"b\\" c"'],
    ['let q = ‘"’ and r = x − 1', `let q = '"' and r = x - 1`],
    ["let\u00a0f = fun x → x – 1\u200b", "let f = fun x -> x - 1"],
    ["let ﬁrst a = a ∗ a ≤ 9 ∧ a ≠ 0", "let first a = a * a <= 9 && a <> 0"],
    ["(∗ it’s (∗ a → b ∗) 5” ∗) x ← 1", "(* it’s (* a → b *) 5” *) x <- 1"],
    ["let c = ‘Red and d = ‘R’", "let c = `Red and d = 'R'"],
    ["val a : t\rval b : t\r\n", "val a : t\nval b : t\r\n"],
    ["ｆ（𝑥，1）；；", "f(x,1);;"],
  ])("reads %s", (typeset, typed) => {
    expect(plain(typeset)).toBe(typed);
  });

  it.each([
    "(* “quoted” (* – *) a ∗) b *) let x = 1",
    'let s = "“a”\u00a0\\"→" and q = {id|’|}→|id} and c = \'"\' and t = "—"',
    'let s = "5” tall"',
    "\ufefflet x = 1",
    "let é = x²",
  ])("leaves %s alone", (text) => {
    expect(typographyEdits(text)).toEqual([]);
  });

  it("gives back any code that was typeset", () => {
    const pairs: [string, string][] = [
      ['"a b"', "“a b”"],
      ['"–"', "”–”"],
      ["'c'", "’c’"],
      ["'a", "’a"],
      ["(* c *)", "(∗ c ∗)"],
      ["->", "→"],
      ["find", "ﬁnd"],
      ["*", "∗"],
      ["\n", "\n"],
    ];
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...pairs), fc.boolean())), (words) => {
        const typeset = words.map(([pair, isTypeset]) => pair[Number(isTypeset)]).join(" ");
        expect(plain(typeset)).toBe(words.map(([[typed]]) => typed).join(" "));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
