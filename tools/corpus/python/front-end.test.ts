import { describe, expect, it } from "vitest";
import type { ModuleRecord } from "../records.ts";
import { isSkipped } from "../source-file.ts";
import { documentationIn } from "./docstrings.ts";
import { python } from "./front-end.ts";

function extract(...lines: string[]): ModuleRecord {
  const module = python.extract(`${lines.join("\n")}\n`);
  if (isSkipped(module)) throw new Error(module.reason);
  return module;
}

const scan = (text: string): object => python.scan({ origin: "repository", path: "a.py", text });

describe("scanning", () => {
  it("counts identifiers and lines of code, without comments", () => {
    expect(scan("# a\n\né = '😀' + b.c\n")).toMatchObject({ identifiers: ["é", "b", "c"], linesOfCode: 1 });
  });

  it.each([
    ["x = 1\ndef f(:\n", { reason: "does not parse", detail: "line 2" }],
    ["# Generated from A.g4 by ANTLR 4.9\nx = 1\n", { reason: "generated" }],
    ["", { reason: "no code" }],
  ])("skips %j", (text, skipped) => {
    expect(scan(text)).toEqual(skipped);
  });
});

describe("extraction", () => {
  it("fills the records of a module, a class and a method", () => {
    const module = extract(
      "import typing as t",
      "from .shapes import Box",
      "LIMIT: int = 3",
      "class Shelf:",
      "    label = None",
      "    async def put(self, box: Box, *more, at: t.Optional[int] = None, **rest) -> 'Shelf':",
      '        """Adds a box.\\tGently."""',
      "        self.count, free = len(more), lambda spare: spare",
      "        if at > LIMIT:",
      "            return pack(",
      "                box,",
      "            )",
      "        return",
    );
    expect(module).toMatchObject({
      imports: ["typing", "t", "shapes", "Box"],
      variables: { LIMIT: "builtins.int" },
      funcs: [],
    });
    expect(module.classes).toEqual([
      {
        name: "Shelf",
        variables: { label: "" },
        funcs: [
          {
            name: "put",
            params: { self: "", box: "shapes.Box", more: "", at: "typing.Optional[builtins.int]", rest: "" },
            ret_exprs: ["return pack( box,)", "return"],
            params_occur: expect.objectContaining({
              at: [["at", "LIMIT"]],
              box: [["pack", "box"]],
              rest: [],
            }),
            ret_type: "Shelf",
            variables: { count: "", free: "" },
            params_descr: { self: "", box: "", more: "", at: "", rest: "" },
            docstring: { func: "Adds a box.     Gently.", ret: null, long_descr: null },
          },
        ],
      },
    ]);
  });

  it("lists a nested function before the one that holds it, each with its own returns", () => {
    const { funcs } = extract("def outer():", "    def inner():", "        return 1", "    return inner");
    expect(funcs.map(({ name, ret_exprs }) => [name, ret_exprs])).toEqual([
      ["inner", ["return 1"]],
      ["outer", ["return inner"]],
    ]);
  });

  it("aligns the two sequences, and carries a type to each use of its name", () => {
    const module = extract(
      "def f(n: int, m) -> str:  # why",
      "    'Doc.'",
      "    k: float",
      "    return g(n,",
      "      m.n, 2, 'a b')",
    );
    const [words, types] = [module.untyped_seq.split(" "), module.typed_seq.split(" ")];
    expect(types).toHaveLength(words.length);
    expect(words.map((word, index) => word + types[index]?.replace(/^0$/, "")).join(" ")).toBe(
      "def f$builtins.str$ ( n$builtins.int$ , m ) : [comment] [EOL] [docstring] [EOL] k$builtins.float$ = ... [EOL] " +
        "return g ( n$builtins.int$ , m . n , [number] , [string] ) [EOL]",
    );
  });
});

describe("docstrings", () => {
  it.each([
    ["Sphinx", ":param int size: How many\n    at most.\n:returns: The rest."],
    ["Google", "Args:\n    size (int): How many\n        at most.\n\nReturns:\n    list: The rest."],
    [
      "NumPy",
      "Parameters\n----------\nsize : int\n    How many\n    at most.\n\nReturns\n-------\nlist\n    The rest.",
    ],
    ["Epydoc", "@param size: How many\n    at most.\n@type size: int\n@return: The rest."],
  ])("are read in the %s style", (_, entries) => {
    expect(documentationIn(`Takes some.\n\nIn order.\n\n${entries}`, ["size", "other"])).toEqual({
      params_descr: { size: "How many\nat most.", other: "" },
      docstring: { func: "Takes some.", ret: "The rest.", long_descr: "In order." },
    });
  });

  it("are plain prose when they break their style's rules", () => {
    expect(documentationIn("Takes some.\n\n:param size how many", ["size"]).docstring.long_descr).toBe(
      ":param size how many",
    );
  });
});
