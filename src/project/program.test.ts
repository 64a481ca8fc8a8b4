import { expect, test } from "vitest";
import { loadCompiler } from "../compiler/load.ts";
import { descendants } from "../syntax/tree.ts";
import { Program } from "./program.ts";
import { Toplevel } from "./toplevel.ts";

const compiler = loadCompiler();
const programOf = (source) => new Program(compiler, source);

function shapeOf(source) {
  const show = ({ kind, children, from, to }) =>
    children.length > 0 ? `(${kind} ${children.map(show).join(" ")})` : source.slice(from, to);
  return show(programOf(source).definitions[0].tree.children[0]);
}

function verdicts(toplevel, source) {
  const session = toplevel.open();
  return programOf(source).definitions.map((definition) => {
    const result = session.add(definition);
    return result.error ? "error" : result.signature();
  });
}

test("a file is cut as the toplevel would, passing over directives", () => {
  const { definitions } = programOf('\uFEFF#use "a.ml";;\nlet x = 1\ntype t = A;;\nx + 1;;');
  expect(definitions.map(({ kind, text }) => [kind, text])).toEqual([
    ["let", "let x = 1"],
    ["type", "type t = A"],
    ["expression", "x + 1"],
  ]);
});

test("a definition that does not parse is cut out, and keeps its name", () => {
  const { definitions } = programOf("let a = 1\nlet rec b x = (x +\nlet c = 2\nlet d = 3");
  expect(definitions.map(({ kind, names }) => [kind, ...names].join(" "))).toEqual([
    "let a",
    "unparsed b",
    "let c",
    "let d",
  ]);
});

test.each([
  ["f x - 1 :: !r", "(cons (infix (apply f x) - 1) :: (prefix ! r))"],
  ["a.(0) <- [1; 2]", "(set-index a 0 <- (list 1 2))"],
  [
    "fun (x : int) y -> function _ -> (+) x",
    "(fun (pattern-constraint x int) y (function (case _ (apply (+) x))))",
  ],
  ["a; b; { x; y = (1 : t) }", "(sequence a b (record x (constraint 1 t)))"],
])("the tree of %s is as people read it", (source, shape) => {
  expect(shapeOf(source)).toBe(shape);
});

test("a variable belongs to the innermost binder that is in scope", () => {
  const source = "let f x = let x = x + 1 in match x with x -> x";
  const { tree, bindings } = programOf(source).definitions[0];
  const uses = descendants(tree).filter(({ kind }) => kind === "variable");
  expect(uses.map((use) => bindings.binderOf(use).from)).toEqual([6, 14, 40]);
});

test("an edit redoes only the definitions that it can affect", () => {
  const toplevel = new Toplevel(compiler);
  const results = (source) => {
    const session = toplevel.open();
    return programOf(source).definitions.map((definition) => session.add(definition));
  };
  const before = results("let a = 1\nlet b = 2\nlet c = a");
  const after = results("let a = true\nlet b = 2\nlet c = a");
  expect(after.map((result, index) => result === before[index])).toEqual([false, true, false]);
  expect(after[2].signature()).toBe("val c : bool");
});

test.each([
  ["a weak variable", "let r = ref []\nlet () = r := [1]", "let r = ref []\nlet () = r := [true]"],
  ["an open", "open List\nlet n = length", "open String\nlet n = length"],
  ["an operator", "let ( + ) = ( ^ )\nlet f a = a + a", "let ( + ) = ( @ )\nlet f a = a + a"],
  ["a type", "type t = A of int\nlet f (A x) = x", "type t = A of bool\nlet f (A x) = x"],
])("what was remembered does not leak through %s", (_, first, second) => {
  const warm = new Toplevel(compiler);
  verdicts(warm, first);
  expect(verdicts(warm, second)).toEqual(verdicts(new Toplevel(compiler), second));
  expect(verdicts(warm, second)).not.toContain("error");
});

test("a rejected definition leaves weak variables as they were", () => {
  const source = 'let r = ref []\nlet () = r := [1]; 1 + "a"\nlet () = r := [true]';
  expect(verdicts(new Toplevel(compiler), source).slice(1)).toEqual(["error", ""]);
});

test("a weak variable cannot take a type declared after it, remembered or not", () => {
  const toplevel = new Toplevel(compiler);
  verdicts(toplevel, "type t = A");
  expect(verdicts(toplevel, "let c = ref []\ntype t = A\nlet () = c := [A]").at(-1)).toBe("error");
});

test("a file of thousands of definitions is cut whole, wherever its stretches end", () => {
  const { definitions } = programOf(
    `${"let f x =\nlet y = x in\nlet z = y in z\n".repeat(1500)}let broken = (\nlet last = 1`,
  );
  expect(definitions.map(({ kind }) => kind)).toEqual([...Array(1500).fill("let"), "unparsed", "let"]);
});
