import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../span.ts";
import { cleanUpOf } from "./clean-up.ts";

function cleaned(source: string): string | undefined {
  const cleanUp = cleanUpOf(source);
  return cleanUp && applyEdits(source, cleanUp.edits);
}

describe("cleaning up pasted code", () => {
  it.each([
    ["a Markdown fence", "```ocaml\nlet x = 1\n```\n", "let x = 1\n"],
    [
      "the prose around fences",
      "Try:\n```ocaml\nlet x = 1\n```\nThen:\n```\nlet y = 2\n```\nDone.",
      "let x = 1\nlet y = 2\n",
    ],
    [
      "a fence, but not the code around it",
      "let a = 0\n```\nlet x = 1\n```\nlet b = 2",
      "let a = 0\nlet x = 1\nlet b = 2",
    ],
    [
      "a transcript",
      '        OCaml version 4.14.1\n# let f x =\n    x + 1;;\nval f : int -> int = <fun>\n# f "a";;\nError: This expression has type string\n  but int was expected\n#',
      'let f x =\n    x + 1;;\nf "a";;\n',
    ],
    ["a utop transcript", "utop # 1 + 1;;\n- : int = 2\n", "1 + 1;;\n"],
    [
      "a transcript, but not the code around it",
      "let a = 1;;\n# a;;\n- : int = 1\nlet b = 2\n",
      "let a = 1;;\na;;\nlet b = 2\n",
    ],
    [
      "a transcript with type variables in an answer",
      "# let id x = x;;\nval id : 'a -> 'a = <fun>\n# id 'c';;\n- : char = 'c'\n",
      "let id x = x;;\nid 'c';;\n",
    ],
    ["colour codes", '\x1b[1;34mlet\x1b[0m s = "\x1b[32ma\x1b[0m"\x1b[K', 'let s = "a"'],
    ["colour codes as a pager shows them", "^[[1mlet^[[0m x = 1", "let x = 1"],
    [
      "a transcript in colour",
      "\x1b[1m#\x1b[0m 1 + 1;;\n\x1b[33m- : int\x1b[0m = 2\n\x1b[1m# \x1b[0m“a”;;\n",
      '1 + 1;;\n"a";;\n',
    ],
    ["several layers at once", "```\n# print_string “a”;;\na- : unit = ()\n```", 'print_string "a";;\n'],
  ])("removes %s", (_, pasted, clean) => {
    expect(cleaned(pasted)).toBe(clean);
  });

  it.each([
    ["comments", "(* “quoted” (* – *)\n```\n# f 1;;\n*)\nlet x = 1"],
    ["strings", 'let s = "“a”\u00a0\\"→" and q = {|\n# 1;;\n’|} and c = \'"\' and t = "—"'],
    ["colours that a program prints", 'let red = "\x1b[31m" and reset = "\\027[0m"'],
    ["directives", '#use "a.ml";;\n# require "str";;\nlet x = 1;;'],
    ["a byte-order mark at the start", "\ufefflet x = 1"],
  ])("leaves %s alone", (_, source) => {
    expect(cleanUpOf(source)).toBeUndefined();
  });

  it("finds nothing to clean in any seed program", () => {
    const folder = new URL("../../../seeds/", import.meta.url);
    const names = readdirSync(folder).filter((name) => name.endsWith(".ml"));
    expect(names.length).toBeGreaterThan(0);
    expect(names.filter((name) => cleanUpOf(readFileSync(new URL(name, folder), "utf8")))).toEqual([]);
  });

  it("offers only edits that lie in the text, apart and in order, and change it", () => {
    const piece = fc.constantFrom(
      "# ",
      ";;",
      "\n",
      "```",
      "“",
      "”",
      '"',
      "(*",
      "*)",
      "'",
      "x",
      "val x : t = 1",
      "😀",
      "\x1b[0m",
      "\u00a0",
    );
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 30, size: "max" }), (source) => {
        const ends = (cleanUpOf(source)?.edits ?? []).flatMap(({ from, to }) => [from, to]);
        expect([...ends, source.length]).toEqual([...ends, source.length].sort((a, b) => a - b));
        expect(cleaned(source)).not.toBe(source);
      }),
      { seed: 6, numRuns: 1000 },
    );
  });
});
