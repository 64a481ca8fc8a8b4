import { expect, test } from "vitest";
import { start } from "#checker";
import { Compiler } from "../compiler/compiler.ts";
import { loadCompiler } from "../compiler/load.ts";
import { valuesOf } from "../syntax/definition.ts";
import { descendants } from "../syntax/tree.ts";
import { Program } from "./program.ts";

const compiler = loadCompiler();
const programOf = (source) => new Program(compiler, source);

function shapeOf(source) {
  const show = ({ kind, children, from, to }) =>
    children.length > 0 ? `(${kind} ${children.map(show).join(" ")})` : source.slice(from, to);
  return show(programOf(source).definitions[0].tree.children[0]);
}

test("a file is cut as the toplevel would", () => {
  const { definitions } = programOf('\uFEFF#use "a.ml";;\nlet x = 1\ntype t = A;;\nx + 1;;');
  expect(definitions.map(({ kind, text }) => [kind, text])).toEqual([
    ["directive", '#use "a.ml"'],
    ["let", "let x = 1"],
    ["type", "type t = A"],
    ["expression", "x + 1"],
  ]);
});

test("a definition that does not parse is cut out, and keeps its name", () => {
  const { definitions } = programOf("let a = 1\nlet rec b x = (x +\nlet c = 2\nlet d = 3");
  expect(definitions.map((definition) => [definition.kind, ...valuesOf(definition)].join(" "))).toEqual([
    "let a",
    "unparsed b",
    "let c",
    "let d",
  ]);
});

test.each([
  ["a string", 'let b = "open\nlet c = 2'],
  ["a string, before other strings", 'let b = "open\n(* a "word" *)\nlet c = "two"'],
  ["a string, in the toplevel's style", 'print_string "open;;\r\nlet c = "two";;'],
  ["a comment", "(* Part 2\nlet us go on\nlet c = 2 (* two *)"],
  ["a comment within a definition", "let b = (* one\n  1\nlet c = 2"],
  ["a comment with a lone quote", '(* a 5" disk *)\nlet c = "two"'],
])("%s that is left open hides none of the other definitions", (_, middle) => {
  const { definitions, tokens } = programOf(`let a = 1;;\n${middle}\nlet d = 3`);
  expect(definitions.map(({ kind }) => kind)).toEqual(["let", "unparsed", "let", "let"]);
  expect(tokens.slice(-4).map(({ text }) => text)).toEqual(["let", "d", "=", "3"]);
});

test("two open strings are two errors, and a string that holds a program is none", () => {
  const kindsOf = (source) => programOf(source).definitions.map(({ kind }) => kind);
  expect(kindsOf('let a = "one\nlet b = 2\nlet c = f ("three)\nlet d = 4')).toEqual([
    "unparsed",
    "let",
    "unparsed",
    "let",
  ]);
  expect(kindsOf('let a = ("\nlet b = 2"\nlet c = 3')).toEqual(["unparsed", "let"]);
});

test.each([
  ["let (a, b) = (1, 2", ["a", "b"]],
  ["let ( +! ) a b = (a + b", ["+!"]],
])("%s keeps its names", (source, names) => {
  expect(programOf(source).definitions.flatMap(valuesOf)).toEqual(names);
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
  const { tree } = programOf(source).definitions[0];
  const uses = descendants(tree).filter(({ kind }) => kind === "variable");
  expect(uses.map((use) => use.binder.from)).toEqual([6, 14, 40]);
});

test("a file of thousands of definitions is cut whole, wherever its stretches end", () => {
  const { definitions } = programOf(
    `${"let f x =\nlet y = x in\nlet z = y in z\n".repeat(1500)}let broken = (\nlet last = 1`,
  );
  expect(definitions.map(({ kind }) => kind)).toEqual([...Array(1500).fill("let"), "unparsed", "let"]);
});

test("the first line of a script is passed over", () => {
  expect(programOf("#!/usr/bin/env ocaml\nlet x = 1").definitions.map(({ text }) => text)).toEqual([
    "let x = 1",
  ]);
});

test("code that is not indented is one broken definition, found in a few parses", () => {
  let parses = 0;
  const counting = new Compiler(start, () => parses++);
  const source = `let a = 1\nlet f x =\n${"let x = x + 1 in\n".repeat(400)}(x\nlet b = 2`;
  expect(new Program(counting, source).definitions.map(({ kind }) => kind)).toEqual([
    "let",
    "unparsed",
    "let",
  ]);
  expect(parses).toBeLessThan(20);
});
