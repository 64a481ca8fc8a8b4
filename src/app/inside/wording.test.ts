import { expect, test } from "vitest";
import { diagnosed } from "../../analysis/testing.ts";
import { evidenceInWords, isText, labelOf, standsFor } from "./wording.ts";

const SOURCE = "let rec total = function [] -> [] | first :: rest -> first + total rest";

test("the evidence for a suspect is put in words", async () => {
  const [{ input, suspects }] = (await diagnosed(SOURCE, { showsInput: true }, "blamed")).errors;
  const position = input.findLast((each) => standsFor(each, suspects[0]));
  expect(labelOf(SOURCE, position)).toBe("[]");
  expect(evidenceInWords(position.features)).toEqual(
    expect.arrayContaining([
      "The compiler stops later on.",
      "Replacing it with a hole clears the error.",
      "By itself it is a `list`.",
      "Its place asks for an `int`.",
    ]),
  );
  expect(input.map((each) => labelOf(SOURCE, each))).toContain("function … |");
  expect(isText(input)).toBe(false);
});

test("text is shown a token at a time, and no input is given unasked", async () => {
  const [{ input }] = (await diagnosed(SOURCE, { showsInput: true, textOnly: true }, "blamed")).errors;
  expect(isText(input)).toBe(true);
  expect(input.slice(0, 3).map((each) => labelOf(SOURCE, each))).toEqual(["let", "rec", "total"]);
  expect((await diagnosed(SOURCE, {}, "blamed")).errors[0]).not.toHaveProperty("input");
});
