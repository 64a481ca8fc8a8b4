import { expect, test } from "vitest";
import { loadCompiler } from "../../src/compiler/load.ts";
import { calibrationError, scoreOf } from "./metrics.ts";

const source = "let x = (f a) + (g b) (* why *)";
const tokens = loadCompiler().tokens(source);
const at = (code) => ({ from: source.indexOf(code), to: source.indexOf(code) + code.length });
const score = (label, guess) => scoreOf({ source, ...label }, tokens, { blamed: [], ranked: [], ...guess });

test("IoU counts tokens, and no comments", () => {
  expect(score({ causes: [at("f a")] }, { blamed: [at("a) +"), at("(* why *)")] }).iou).toBe(1 / 4);
});

test("on the benchmark, a token is labelled only if it is both changed and in the slice", () => {
  expect(score({ causes: [at("(f a)")], slice: [at("a")] }, { blamed: [at("a")] }).iou).toBe(1);
});

test("blaming nothing earns nothing, even when nothing is labelled", () => {
  expect(score({ causes: [at("f")], slice: [] }, {}).iou).toBe(0);
});

test("top-k looks at the first k suspects, without their enclosing parentheses", () => {
  const ranked = [at("+"), at("(g b)")];
  expect(score({ causes: [at("g b")], slice: [] }, { ranked })).toMatchObject({ top1: 0, top2: 1, top3: 1 });
});

test("the parentheses of two neighbours are not taken for one pair", () => {
  const ranked = [at("f a) + (g b")];
  expect(score({ causes: [at("(f a) + (g b)")], slice: [] }, { ranked }).top1).toBe(0);
});

test("half the tokens make a suspect right, but the benchmark asks for all", () => {
  const ranked = [at("f")];
  expect(score({ causes: [at("f a")] }, { ranked }).top1).toBe(1);
  expect(score({ causes: [at("f a")], slice: [] }, { ranked }).top1).toBe(0);
});

test("over- and underconfidence cancel within a band of confidence, but not between bands", () => {
  const guess = (p, isRight) => ({ p, isRight });
  expect(calibrationError([guess(0.5, true), guess(0.5, false)])).toBe(0);
  expect(calibrationError([guess(0.9, false), guess(0.1, true)])).toBeCloseTo(0.9);
});
