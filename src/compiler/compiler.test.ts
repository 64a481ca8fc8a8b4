import { expect, test } from "vitest";
import { textOf } from "../syntax/span.ts";
import { CheckAborted } from "./compiler.ts";
import { loadCompiler } from "./load.ts";
import { UNKNOWN_VALUE, weakNumbering } from "./results.ts";
import { arrowsOf, typeText } from "./types.ts";

const compiler = loadCompiler();
const check = (text) => compiler.check(compiler.initialScope, text);
const signatureOf = (text) => weakNumbering()(check(text).signature(compiler.initialScope));
const blamed = (text) => textOf(text, check(text).error);
const repeated = (item, count, separator) => Array(count).fill(item).join(separator);

test("it knows the standard library, Str and Unix", () => {
  expect(signatureOf('let x = List.rev [Str.regexp "a"], Unix.time ()')).toBe(
    "val x : Str.regexp list * float",
  );
});

test("an error's span counts UTF-16 units", () => {
  expect(blamed('(* été 🐫 *) let x = "é" ^ 12')).toBe("12");
});

test("a clash gives both types", () => {
  const { found, expected, isCircular } = check("let x = 1 + [true]").error.clash();
  expect([typeText(found), typeText(expected), isCircular]).toEqual(["'a list", "int", false]);
  expect(check("let f x = x :: x").error.clash().isCircular).toBe(true);
});

test("integer literals have the range of a 64-bit machine", () => {
  expect(signatureOf("let x = 4611686018427387903 + 3_000_000_000 + 0xFFFF_FFFF_FF")).toBe("val x : int");
  expect(check("let x = 4611686018427387905").error).toBeDefined();
  expect(check("let f = function 3000000000 -> 0 | 3000000001 -> 1 | _ -> 2").warnings).toEqual([]);
});

test("a large literal keeps its value", () => {
  expect(check("let a = 3000000000 +. 1.0").error.message()).toMatch(/Did you mean 3000000000\.\?/);
  expect(check("let f = function 1073741824 -> 0 | 536870918 -> 1 | _ -> 2").warnings).toEqual([]);
  expect(check("let f = function 0x4000_0000 -> 0 | 1073741824 -> 1 | _ -> 2").warnings).toHaveLength(1);
  expect(signatureOf("let n = 5000000000n, -9223372036854775808n")).toBe("val n : nativeint * nativeint");
  expect(check("let n = 9223372036854775809n").error).toBeDefined();
});

test("the compiler unifies, and leaves the types as they were", () => {
  const accepted = check("let f (x : 'a) (l : 'a list) (n : int) (s : string) = ()");
  const [x, l, n, s] = arrowsOf(accepted.values(compiler.initialScope)[0].type()).map(
    ({ parameter }) => parameter,
  );
  expect([compiler.conflictOf([x, l]), compiler.conflictOf([x, n], [x, s])]).toEqual(["circular", "shape"]);
  expect([compiler.conflictOf([x, n]), compiler.conflictOf([x, s])]).toEqual([undefined, undefined]);
});

test("a probe gives the types on both sides of a cast, and knows no warnings", () => {
  const text = 'let f unused = 1 + ("a" ^ "b"); ()';
  const span = { from: text.indexOf("("), to: text.indexOf(";") };
  const cast = compiler.prepare(compiler.initialScope, text).probe(compiler.initialScope, "cast", span);
  const types = [span, UNKNOWN_VALUE].map((each) => typeText(cast.typeAt(each, compiler.initialScope)));
  expect([types, cast.warnings]).toEqual([["string", "int"], []]);
});

test("a long list may name its sibling in a `let rec`", () => {
  expect(signatureOf(`let rec l = [${repeated("f", 40, "; ")}] and f () = List.length l`)).toContain(
    "val l : (unit -> int) list",
  );
});

test("each statement of a long sequence gets its own warning", () => {
  const text = `let () = ${repeated("print_int 1; 2", 30, "; ")}; ()`;
  expect(check(text).warnings.map((warning) => textOf(text, warning))).toEqual(Array(30).fill("2"));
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
  expect(signatureOf(`let x = [${repeated("None", 100, "; ")}]`)).toBe("val x : 'a option list");
});

test("a long chain of a redefined operator keeps its grouping", () => {
  const text = `let x = let ( + ) l n = n :: l in [] + ${repeated("1", 40, " + ")}`;
  expect(signatureOf(text)).toBe("val x : int list");
});

test("a check that runs out of stack says so, and does not spoil the next", () => {
  expect(() => check(`let x = ${"succ (".repeat(20_000)}0${")".repeat(20_000)}`)).toThrow(CheckAborted);
  expect(blamed('let x = succ "a"')).toBe('"a"');
});

test("a giant type is shortened", () => {
  const text = `let a = (1, 1) let b = (a, a, a, a) let c = (b, b, b, b) let d = (c, c, c, c) let e = (d, d, d, d) let f = (e, e, e, e) let g = f + 1`;
  expect(check(text).error.message()).toMatch(/^.{3000} … \(shortened\)$/s);
});
