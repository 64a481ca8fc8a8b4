import { expect, it } from "vitest";
import { lemmatiseName, lemmatiseSentence } from "./lemmas.ts";

it.each([
  ["parseHTMLFiles2", "parse html file"],
  ["number_of_children", "number of child"],
  ["__init__", "init"],
  ["_", ""],
])("turns the name %s into %j", (name, expected) => {
  expect(lemmatiseName(name)).toBe(expected);
});

it("drops stop words from sentences only", () => {
  expect(lemmatiseSentence("Returns the names of all the cities.")).toBe("return name city");
});
