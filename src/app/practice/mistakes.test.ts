import { expect, it } from "vitest";
import { diagnosed } from "../../analysis/testing.ts";
import { type Span, textOf } from "../../syntax/span.ts";
import { answersTo, mistakesOf } from "./mistakes.ts";

const source = `let rate = 2
let cost = rate *. 1.5
let label = "n" ^ 'c'
let fine = true`;

const at = (text: string): Span => ({ from: source.indexOf(text), to: source.indexOf(text) + text.length });

/** For each guess, the mark and the name of the failing definition that answer it. */
async function answers(marks: string[], guesses: string[]): Promise<(string | undefined)[][]> {
  const { errors } = await diagnosed(source, {}, "checked");
  return answersTo(source, guesses.map(at), mistakesOf(marks.map(at), errors)).map(({ cause, error }) => [
    cause && textOf(source, cause),
    error?.name,
  ]);
}

it("answers each guess with the mistake that it finds, in any order", async () => {
  expect(await answers(["2", "'c'"], ["'c'", "2"])).toEqual([
    ["'c'", "label"],
    ["2", "cost"],
  ]);
});

it("answers a wrong guess with the mistake of its definition, and then with the other", async () => {
  expect(await answers(["2", "'c'"], ["^", "true"])).toEqual([
    ["'c'", "label"],
    ["2", "cost"],
  ]);
});

it("holds no mark against a guess that may be about an unmarked error", async () => {
  expect(await answers(["2"], ["'c'"])).toEqual([[undefined, "label"]]);
  expect(await answers(["'c'"], ["2"])).toEqual([[undefined, "cost"]]);
});

it("has a mistake for each error when nothing is marked", async () => {
  expect(await answers([], ["'c'", "2"])).toEqual([
    [undefined, "label"],
    [undefined, "cost"],
  ]);
});
