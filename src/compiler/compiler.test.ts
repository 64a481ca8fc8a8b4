import { expect, test } from "vitest";
import { textOf } from "../syntax/span.ts";
import { CheckAborted } from "./compiler.ts";
import { loadCompiler } from "./load.ts";
import { printType } from "./types.ts";

const compiler = loadCompiler();
const check = (text) => compiler.check(compiler.initialEnv, text);
const blamed = (text) => textOf(text, check(text).error);
const repeated = (item, count, separator) => Array(count).fill(item).join(separator);

test("it knows the standard library, Str and Unix", () => {
  expect(check('let x = List.rev [Str.regexp "a"], Unix.time ()').signature()).toBe(
    "val x : Str.regexp list * float",
  );
});

test("an error's span counts UTF-16 units", () => {
  expect(blamed('(* été 🐫 *) let x = "é" ^ 12')).toBe("12");
});

test("a clash gives both types", () => {
  const { found, expected, isCircular } = check("let x = 1 + [true]").error.clash();
  expect([printType(found), printType(expected), isCircular]).toEqual(["'a list", "int", false]);
  expect(check("let f x = x :: x").error.clash().isCircular).toBe(true);
});

test("integer literals have the range of a 64-bit machine", () => {
  expect(check("let x = 4611686018427387903 + 3_000_000_000 + 0xFFFF_FFFF_FF").signature()).toBe(
    "val x : int",
  );
  expect(check("let x = 4611686018427387905").error).toBeDefined();
  expect(check("let f = function 3000000000 -> 0 | 3000000001 -> 1 | _ -> 2").warnings).toEqual([]);
});

test("weak variables are numbered from 1 in every check", () => {
  for (const _ of [1, 2]) expect(check("let r = ref []").signature()).toBe("val r : '_weak1 list ref");
});

test("it warns of incomplete and unused cases, and of nothing else", () => {
  const { warnings } = check("let f unused = function [] -> 0 | [] -> 1");
  expect(warnings.map(({ message }) => message.split(":")[0]).sort()).toEqual([
    "Warning 11 [redundant-case]",
    "Warning 8 [partial-match]",
  ]);
});

test.each([
  ["list", (last) => `let x = [${repeated("1", 999, "; ")}; ${last}]`, "2", "true"],
  ["sequence", (last) => `let () = ${repeated("print_int 1", 999, "; ")}; print_int ${last}`, "2", "true"],
  [
    "else-if chain",
    (last) => `let f n = ${repeated("if n = 0 then 1", 999, " else ")} else ${last}`,
    "2",
    "2.5",
  ],
  ["chain of ^", (last) => `let s = ${repeated('"a"', 999, " ^ ")} ^ ${last}`, '"b"', "7"],
  ["sum", (last) => `let n = ${repeated("1", 999, " + ")} - ${last}`, "2", "2.5"],
])("a %s of 1,000 items checks, and its wrong item is found", (_, program, right, wrong) => {
  expect(check(program(right)).error).toBeUndefined();
  expect(blamed(program(wrong))).toBe(wrong);
});

test("a long list stays polymorphic", () => {
  expect(check(`let x = [${repeated("None", 100, "; ")}]`).signature()).toBe("val x : 'a option list");
});

test("a long chain of a redefined operator keeps its grouping", () => {
  const text = `let x = let ( + ) l n = n :: l in [] + ${repeated("1", 40, " + ")}`;
  expect(check(text).signature()).toBe("val x : int list");
});

test("a check that runs out of stack says so, and does not spoil the next", () => {
  expect(() => check(`let x = ${"succ (".repeat(20_000)}0${")".repeat(20_000)}`)).toThrow(CheckAborted);
  expect(blamed('let x = succ "a"')).toBe('"a"');
});

test("a giant type is shortened", () => {
  const text = `let a = (1, 1) let b = (a, a, a, a) let c = (b, b, b, b) let d = (c, c, c, c) let e = (d, d, d, d) let f = (e, e, e, e) let g = f + 1`;
  expect(check(text).error.message()).toMatch(/^.{3000} … \(shortened\)$/s);
});
