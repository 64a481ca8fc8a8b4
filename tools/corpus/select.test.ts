import { expect, it } from "vitest";
import { type Candidate, selectPrograms } from "./select.ts";
import type { Origin } from "./source-file.ts";

const candidate = (source: string, origin: Origin = "repository"): Candidate => ({
  source,
  origin,
  identifiers: source.split(" "),
  tokens: 30,
  definitions: 1,
  file: "a/b/c.ml",
  split: "train",
});

it("keeps the first of two duplicates, whatever their sets", () => {
  const { programs } = selectPrograms([candidate("a b"), { ...candidate("b a"), split: "test" }], []);
  expect(programs).toMatchObject([{ source: "a b", split: "train" }]);
});

it("drops what resembles a held-out program", () => {
  const { programs, dropped } = selectPrograms([candidate("a b c"), candidate("d e")], [candidate("c a b")]);
  expect(programs.map(({ source }) => source)).toEqual(["d e"]);
  expect(dropped.heldOut).toBe(1);
});

it("lets the UCSD course be at most a third", () => {
  const others = [..."abcde"].map((name) => candidate(name));
  const ucsd = [..."uvwxyz"].map((name) => candidate(name, "sp14"));
  const { programs } = selectPrograms([...ucsd, ...others], []);
  expect(programs.filter(({ origin }) => origin === "sp14")).toHaveLength(2);
  expect(programs).toHaveLength(7);
});
