import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../span.ts";
import { cleanUpOf } from "./clean-up.ts";

// Each transcript is a terminal's screen after typed.txt was typed into that program. `dumb` is TERM=dumb.
const captured = (name: string): string =>
  readFileSync(new URL(`transcripts/${name}.txt`, import.meta.url), "utf8");

const cleaned = (source: string): string => applyEdits(source, cleanUpOf(source)?.edits ?? []);

const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

const TYPED = linesOf(captured("typed"));

describe.each(["ocaml-4.13", "ocaml-5.3", "ocaml-5.3-dumb", "utop-2.9"])("a transcript of %s", (name) => {
  const screen = captured(name);

  it.each<[string, (text: string) => string]>([
    ["as it is", (text) => text],
    ["indented", (text) => text.replace(/^/gm, "    ")],
    ["with Windows line breaks", (text) => text.replaceAll("\n", "\r\n")],
    ["from a longer shell prompt", (text) => text.replace("$", "me@lab-3:~/hw 1$")],
    ["in a fence, with prose", (text) => `I tried this:\n\n\`\`\`\n${text}\`\`\`\n\nWhy does it fail?\n`],
    ["from a web page", (text) => text.replace(/^(utop )?# (?!two)/gm, "$1#\u00a0")],
  ])("gives what was typed, %s", (_, copy) => {
    expect(linesOf(cleaned(copy(screen)))).toEqual(TYPED);
  });

  const prompts = [...screen.matchAll(/^(?:utop )?# (?!#|two)(\S.*)/gm)].map(
    ({ 0: line, 1: typed = "", index }) => ({
      index,
      typedFrom: index + line.length - typed.length,
      position: TYPED.indexOf(typed.trim()),
    }),
  );

  it("gives what was typed from any phrase on, when the selection misses its prompt", () => {
    expect(prompts.length).toBeGreaterThan(15);
    for (const { typedFrom, position } of prompts)
      expect(linesOf(cleaned(screen.slice(typedFrom)))).toEqual(TYPED.slice(position));
  });

  it("gives what was typed up to any phrase", () => {
    for (const { index, position } of prompts.slice(1))
      expect(linesOf(cleaned(screen.slice(0, index)))).toEqual(TYPED.slice(0, position));
  });

  it("keeps the homework around it", () => {
    const [before, after] = ["(* Mine *)\nlet a =\n  1;;\n", "\ntype t = A\nlet b = 2\n"];
    const middle = screen.slice(prompts[0]?.index, prompts[2]?.index);
    expect(cleaned(before + middle + after).replace(/ $/gm, "")).toBe(
      `${before}let triple n = 3 * n;;\ntriple 14;;\n${after}`,
    );
  });
});

describe("a transcript written by hand", () => {
  it.each([
    [
      "# let triple n = 3 * n\nval triple : int -> int = <fun>\n# triple 14",
      "let triple n = 3 * n;;\ntriple 14",
    ],
    ["# open List;;\n# length [1]\n- : int = 1\n", "open List;;\nlength [1]\n"],
    ["let a = 1\n# a + 1;;\n- : int = 2\n\nprint_int a\n", "let a = 1;;\na + 1;;\n\nprint_int a\n"],
    ["let x = 1;;\nval x :\n  int = 1\nlet y = 2\n", "let x = 1;;\nlet y = 2\n"],
    ["val x : int = 1\n# x;;\n- : int = 1\n", "x;;\n"],
    ["# 1;;\n- : int = 1\n\nNow try a float.\n\n# 1.;;\n", "1;;\n1.;;\n"],
    ['# #use "a.ml";;\ntype t = A\nval a : t = A\n# a;;\n', '#use "a.ml";;\na;;\n'],
    ["# 1;;\n2;;\n- : int = 1\n# - : int = 2\n# ", "1;;\n2;;\n"],
    [
      "# let ﬁve = “a” ˆ “b”;;\nval ﬁve : string = “ab”\n# 2 ∗ 2 ≤ 5;;\n− : bool = true",
      'let five = "a" ^ "b";;\n2 * 2 <= 5;;\n',
    ],
    ['# f ("a”);;\n- : int = 1\n# 2;;\n', 'f ("a");;\n2;;\n'],
    [
      "# module type S = sig\n  val x : int\nend;;\nmodule type S = sig val x : int end\n",
      "module type S = sig\n  val x : int\nend;;\n",
    ],
  ])("%j", (pasted, typed) => {
    expect(cleaned(pasted)).toBe(typed);
  });

  it.each([
    "# the sum of a list\nlet sum = List.fold_left (+) 0;;\n",
    "val sum : int list -> int\nlet sum = List.fold_left (+) 0\n",
    "let o = object\n  val x : int = 1\n  method x = x\nend\nlet n = o\n  # x\n",
    'let a = 1;;\nlet () = print_string "- : int = 1";;\n',
  ])("is not seen in %j", (source) => {
    expect(cleanUpOf(source)).toBeUndefined();
  });
});
