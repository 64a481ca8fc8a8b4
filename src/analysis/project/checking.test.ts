import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadCompiler } from "../../compiler/load.ts";
import { Checker } from "../../project/checker.ts";
import { Libraries } from "../../project/libraries.ts";
import { filesOf, readBuiltLibrary, type Texts } from "../../project/testing.ts";
import { diagnosisOf } from "../diagnose.ts";
import { hoverAt } from "../hover.ts";
import { belongsToProject, UNREADABLE_TEXT } from "../projects.ts";
import { checker } from "../testing.ts";
import { diagnosedIn, edited, errorsIn } from "./testing.ts";

const AST = "type expr = Num of int | Add of expr * expr";
const EVAL = "open Ast\nlet rec eval = function Num n -> n | Add (a, b) -> eval a + eval b";
const CALC = { "lib/dune": "(library (name calc))", "lib/ast.ml": AST, "lib/eval.ml": EVAL };
const USES_CALC = { ...CALC, "bin/dune": "; (libraries none)\n(executable (name main) (libraries calc))" };

describe("no false alarm comes from", () => {
  test.each<[string, Texts]>([
    [
      "files that name later ones",
      { "a.ml": "let n = Eval.eval (Ast.Num 1)", "ast.ml": AST, "eval.ml": EVAL },
    ],
    [
      "a type that comes by way of a third file",
      { "a.ml": "let n = Eval.eval B.one", "b.ml": "let one = Ast.Num 1", "ast.ml": AST, "eval.ml": EVAL },
    ],
    ["a constructor named like a file", { "a.ml": "type t = B\nlet x = B", "b.ml": "let y = A.x" }],
    [
      "a file that hides a module of OCaml's",
      { "list.ml": "let size = List.length", "a.ml": "let n = List.size []" },
    ],
    [
      "a weak type that its own file settles",
      { "a.ml": "let r = ref []\nlet () = r := [1]", "b.ml": "let n = List.hd !A.r + 1" },
    ],
    ["an interface without a program", { "ast.mli": AST, "eval.ml": EVAL }],
    [
      "a name that means another type in the interface",
      { "a.mli": "val f : int -> (int, string) result", "a.ml": "type result = X\nlet f n = Ok n" },
    ],
    [
      "a type that is defined after its use",
      { "a.mli": "type t\nval zero : t", "a.ml": "let zero = 0\ntype t = int" },
    ],
    [
      "an included signature",
      { "a.mli": "include Set.S with type elt = int", "a.ml": "include Set.Make (Int)" },
    ],
    ["a wrapped library", { ...USES_CALC, "bin/main.ml": "let n = Calc.(Eval.eval (Ast.Num 1))" }],
    [
      "a library with a main module",
      {
        ...USES_CALC,
        "lib/calc.ml": "module E = Eval\nlet one = Ast.Num 1",
        "bin/main.ml": "let n = Calc.E.eval Calc.one",
      },
    ],
    [
      "an unwrapped library",
      {
        ...USES_CALC,
        "lib/dune": "(library (name calc) (wrapped false))",
        "bin/main.ml": "let e = Ast.Num 1",
      },
    ],
    [
      "an `-open` flag",
      {
        ...CALC,
        "bin/dune": "(executable (name main) (libraries calc) (flags (:standard -open Calc)))",
        "bin/main.ml": "let e = Ast.Num 1",
      },
    ],
    [
      "two stanzas in one folder",
      {
        dune: "(library (name calc) (modules :standard \\ main)) (test (name main) (modules main) (libraries calc))",
        "ast.ml": AST,
        "main.ml": "let e = Calc.Ast.Num 1",
      },
    ],
    [
      "included subfolders",
      {
        dune: "(include_subdirs unqualified) (executable (name eval))",
        "syntax/ast.ml": AST,
        "eval.ml": EVAL,
      },
    ],
    [
      "a subfolder that is a module",
      {
        ...USES_CALC,
        "lib/dune": "(include_subdirs qualified) (library (name calc))",
        "lib/more/two.ml": "let two = Ast.Num 2",
        "bin/main.ml": "let n = Calc.Eval.eval Calc.More.Two.two",
      },
    ],
    [
      "a module that a rule writes",
      {
        dune: "(executable (name a)) (rule (with-stdout-to version.ml (echo x)))",
        "a.ml": "let v = Version.text",
      },
    ],
    [
      "folders without dune",
      { "src/ast.ml": AST, "test/eval.ml": EVAL, "other/list.ml": "", "test/a.ml": "let n = List.length []" },
    ],
    [
      "files that share the scope of their `#use`",
      {
        "main.ml": '#use "ast.ml";;\n#use "more.ml";;\nlet e = Add (two, two)',
        "ast.ml": AST,
        "more.ml": "let two = Num 2",
      },
    ],
    [
      "`#mod_use`",
      {
        "main.ml": '#mod_use "src/ast.ml";;\n#mod_use "src/eval.ml";;\nEval.eval (Ast.Num 1);;',
        "src/ast.ml": AST,
        "src/eval.ml": EVAL,
      },
    ],
    [
      "derived values",
      {
        "a.mli": "type t = X [@@deriving show, eq]",
        "a.ml": "type t = X [@@deriving show { with_path = false }, eq]",
        "b.ml": "let s = A.show A.X ^ [%show: int] 1\nlet same = A.(equal X X)",
      },
    ],
    [
      "inline tests",
      {
        "a.ml":
          'let%test "one" = 1 = 1\nlet%expect_test _ = print_int 1; [%expect {| 1 |}]\nlet%test_module _ = (module struct end)',
      },
    ],
    [
      "a byte-order mark and CRLF",
      { "a.mli": "\uFEFFval x : int\r\n", "a.ml": "\uFEFFlet x = 1\r\n", "my file.ml": "let y = A.x" },
    ],
  ])("%s", async (_, texts) => {
    expect(await errorsIn(texts)).toEqual({});
  });
});

test.each<[string, Texts, Record<string, string[]>]>([
  ["a wrong use of another file", { "ast.ml": AST, "a.ml": 'let e = Ast.Num "1"' }, { "a.ml": ['"1"'] }],
  [
    "a broken value, and not its users",
    { "a.ml": "let f x = x + true", "b.ml": "let n = A.f 1 + 1.5" },
    { "a.ml": ["true"], "b.ml": ["1.5"] },
  ],
  [
    "a broken type, and not its users",
    { "ast.ml": "type expr = Num of integer | Add of expr * expr", "eval.ml": EVAL },
    { "ast.ml": ["integer"] },
  ],
  [
    "what an interface hides",
    {
      "a.mli": "type t\nval x : t",
      "a.ml": "type t = int\nlet x = 1\nlet y = 2",
      "b.ml": "let n = A.x + 1\nlet m = A.y",
    },
    { "b.ml": ["A.x", "A.y"] },
  ],
  [
    "a faulty interface, and not its users",
    { "a.mli": "val x : integer", "a.ml": "let x = 1", "b.ml": "let n = A.x" },
    { "a.mli": ["integer"] },
  ],
  [
    "an unreadable file, and not its users",
    { "a.ml": UNREADABLE_TEXT, "b.ml": "open A\nlet n = x" },
    { "a.ml": [expect.stringContaining("NUL")] },
  ],
  ["the body of an inline test", { "a.ml": "let%test _ = 1 + 1" }, { "a.ml": ["1 + 1"] }],
  [
    "a cycle, and the rest of its files",
    { "a.ml": "let a = B.b", "b.ml": "let b = A.a\nlet c = 1 + true" },
    { "a.ml": ["cycle: B"], "b.ml": ["cycle: A", "true"] },
  ],
  ["a file that uses itself", { "a.ml": '#use "a.ml";;' }, { "a.ml": ['cycle: #use "a.ml"'] }],
  [
    "a wrapped module without its library",
    { ...USES_CALC, "bin/main.ml": "let n = Eval.eval (Ast.Num 1)" },
    { "bin/main.ml": ["unopened: Eval.eval"] },
  ],
  [
    "what `Core` changes, only as an unknown library",
    { "a.ml": "open Core\nlet l = List.map [1] ~f:succ" },
    { "a.ml": ["library: Core"] },
  ],
])("reports %s", async (_, texts, errors) => {
  expect(await errorsIn(texts)).toEqual(errors);
});

test("a lexer and a parser have the types that their files state", async () => {
  const texts = {
    "ast.ml": AST,
    "parser.mly":
      '%{ open Ast %}\n%token <int> INT /* %token <x> NO */\n%token PLUS "+" EOF\n%start main\n%type <Ast.expr> main\n%%\nmain: INT EOF { Num $1 }',
    "lexer.mll":
      "{ open Parser exception Bad of string }\nrule token = parse '{' { skip 1 lexbuf } | \"}\" { EOF }\nand skip depth = parse _ { { x = 1 }.x }",
    "main.ml":
      "let parse b = try Parser.main Lexer.token b with Lexer.Bad _ | Parser.Error -> Num 0\nlet n = parse (Lexing.from_string \"\") + 1\nlet t = Parser.INT 'c'",
  };
  expect(await errorsIn(texts)).toEqual({ "main.ml": ['parse (Lexing.from_string "")', "'c'"] });
});

test("an interface is held like expected types, and what is missing is an error", async () => {
  const texts = {
    "a.mli": "val half : float -> float\nval twice : int -> int",
    "a.ml": "let half x = x / 2",
  };
  const { errors, unwritten, expectationProblems } = await diagnosedIn(texts, "a.ml");
  expect(errors).toMatchObject([
    { name: "half", expectation: "val half : float -> float" },
    { cause: "interface", hint: expect.stringContaining("`a.mli` promises `twice`") },
  ]);
  expect([unwritten, expectationProblems]).toEqual([[{ name: "twice" }], []]);
});

test("an unknown library is named once, and what does not depend on it is checked", async () => {
  const texts = {
    dune: "(executable (name b) (libraries yojson str))",
    "a.ml": "type t = Json of Yojson.Safe.t\nlet read s = Json (Yojson.Safe.from_string s)\nlet n = 1 + true",
    "b.ml": 'let j = Yojson.Basic.from_string ""\nlet f (A.Json x) = x\nlet m = 1 + 2.5',
  };
  expect(await errorsIn(texts)).toEqual({ "a.ml": ["library: Yojson", "true"], "b.ml": ["2.5"] });
  expect((await diagnosedIn(texts, "a.ml")).errors[0]?.hint).toContain("the library `yojson`");
  expect((await diagnosedIn(texts, "b.ml")).warnings[0]?.message).toContain("reported in a.ml");
});

test.each<[string, Texts, string]>([
  [
    "a missing `open`",
    { "ast.ml": AST, "main.ml": "(* Sums. *)\nlet a = Num 1\nlet b = Add (a, a)" },
    "(* Sums. *)\nopen Ast\nlet a",
  ],
  ["one before an expression", { "ast.ml": AST, "main.ml": "ignore (Num 1);;\r\n" }, "open Ast;;\r\nignore"],
  ["a misspelt module", { "shapes.ml": "let pi = 3.14", "main.ml": "let x = Shaeps.pi" }, "Shapes.pi"],
])("%s is one error, with a fix", async (_, texts, meant) => {
  const { errors, fixes } = await diagnosedIn(texts, "main.ml", { until: "complete" });
  const fixed = edited(texts, "main.ml", fixes[0]?.edits ?? []);
  expect([errors.length, await errorsIn(fixed)]).toEqual([1, {}]);
  expect(fixed["main.ml"]).toContain(meant);
});

test("the uses of a module that dune writes are said to be unchecked", async () => {
  const texts = { dune: "(executable (name a)) (rule (target v.ml))", "a.ml": "let n = V.n + true" };
  expect((await diagnosedIn(texts, "a.ml")).warnings).toMatchObject([
    { from: 8, message: expect.stringContaining("not checked") },
  ]);
});

test("a library that the `dune` file does not ask for is named", async () => {
  const texts = { ...CALC, "bin/dune": "(executable (name main))", "bin/main.ml": "let e = Calc.Ast.Num 1" };
  expect((await diagnosedIn(texts, "bin/main.ml")).errors[0]?.hint).toContain("`(libraries calc)`");
});

test("hovering knows the other files", async () => {
  const request = {
    source: "let f = Eval.eval",
    path: "a.ml",
    files: filesOf({ "ast.ml": AST, "eval.ml": EVAL }),
  };
  expect((await hoverAt({ checker }, request, 14))?.type).toBe("Ast.expr -> int");
});

test("leaves out what builds and editors leave behind", () => {
  const paths = [
    "a.ml",
    "lib/dune",
    "_build/a.ml",
    "x/.git/a.ml",
    "._a.ml",
    "#a.ml#",
    "a.ml~",
    "__MACOSX/a.ml",
    "_a.mly",
  ];
  expect(paths.filter(belongsToProject)).toEqual(["a.ml", "lib/dune", "_a.mly"]);
});

describe("with a compiler of its own", () => {
  const compiler = loadCompiler();

  test("after any edits, a file has the diagnosis that it would have at first sight", async () => {
    const versions = {
      "a.ml": [
        "type t = X\nlet v = 1",
        "type t = X | Y\nlet v = 1",
        "type t = X\nlet v = 1.",
        "let v = ref []",
        "let v = B.w",
      ],
      "b.ml": ["let w = A.v", "let w = A.X", "include A\nlet w = v", "let w ="],
      "c.ml": ["let n = B.w + 1", "let f = function A.X -> B.w", "let () = A.v := [1]"],
    };
    const texts = fc.record(
      Object.fromEntries(Object.entries(versions).map(([path, all]) => [path, fc.constantFrom(...all)])),
    );
    await fc.assert(
      fc.asyncProperty(texts, async (each) => {
        const request = { source: each["c.ml"] as string, path: "c.ml", files: filesOf(each) };
        const cold = await diagnosisOf(request, { checker: new Checker(compiler) }, "checked");
        expect(await diagnosisOf(request, { checker }, "checked")).toEqual(cold);
      }),
      { seed: 18, numRuns: 40 },
    );
  });

  test("libraries are read when first named, once, and again if they could not be had", async () => {
    const asked: string[] = [];
    let isOnline = false;
    const read = async (name: string): Promise<string | undefined> => {
      asked.push(name.replace(/-\w+\.json/, ""));
      return isOnline ? readBuiltLibrary(name) : undefined;
    };
    const tools = {
      checker: new Checker(compiler),
      libraries: new Libraries(read, { interfaces: compiler.interfaces }),
    };
    const statusOf = async (source: string): Promise<string> =>
      (await diagnosisOf({ source }, tools, "checked")).status;
    expect([await statusOf("let n = List.length 1"), asked]).toEqual(["type-error", []]);
    expect(await statusOf("let n = Z.one")).toBe("scope-error");
    isOnline = true;
    expect([await statusOf("let n = Z.one"), await statusOf("let n = Z.succ 1")]).toEqual([
      "ok",
      "type-error",
    ]);
    expect(asked).toEqual(["index.json", "index.json", "zarith"]);
    for (const call of [
      'OUnit2.("a" >:: fun _ -> assert_equal 1 _)',
      "QCheck.(Test.make int (fun n -> n > _))",
      'Alcotest.(check int) "a" 1 _',
      "Graphics.lineto 1 _",
      "Num.(Int 1 +/ Int _)",
    ]) {
      const withArgument = (argument: string): string => `let x = ${call.replace(/_(?=\)*$)/, argument)}`;
      expect([await statusOf(withArgument("1")), await statusOf(withArgument("1."))]).toEqual([
        "ok",
        "type-error",
      ]);
    }
  });
});
