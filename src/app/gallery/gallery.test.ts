import { describe, expect, it } from "vitest";
import { diagnosed } from "../../analysis/testing.ts";
import { overlaps } from "../../syntax/span.ts";
import { findsCause } from "../practice/judging.ts";
import { lineOf } from "../verdicts/wording.ts";
import type { Example } from "./example.ts";
import { EXAMPLES, OPENING_EXAMPLE } from "./gallery.ts";

const claiming = (claim: Example["claim"]): Example[] => EXAMPLES.filter((each) => each.claim === claim);

async function verdictsOn({ source, expected }: Example) {
  const { errors } = await diagnosed(source, { expected }, "blamed");
  expect(errors.map(({ status }) => status)).toEqual(["type-error"]);
  const [{ compiler, suspects }] = errors;
  return { compiler, model: suspects[0] };
}

describe("the gallery", () => {
  it("has at least twenty examples, with some of each claim", () => {
    expect(new Set(EXAMPLES.map(({ title }) => title)).size).toBe(EXAMPLES.length);
    expect(EXAMPLES.length).toBeGreaterThanOrEqual(20);
    expect(claiming("compiler-right").length).toBeGreaterThanOrEqual(3);
    expect(claiming("model-wrong")).toHaveLength(1);
  });

  it.each(EXAMPLES)("$title has one type error and a marked cause, and fits a projector", async (example) => {
    await verdictsOn(example);
    expect(example.cause.from).toBeGreaterThanOrEqual(0);
    expect(example.cause.to).toBeGreaterThan(example.cause.from);
    const lines = example.source.split("\n");
    expect(lines.length).toBeLessThanOrEqual(8);
    expect(lines.filter((line) => line.length > 40)).toEqual([]);
  });

  it.each(claiming("compiler-right"))(
    "is right that the compiler finds the cause of $title",
    async (example) => {
      expect(findsCause((await verdictsOn(example)).compiler, example.cause)).toBe(true);
    },
  );

  it.each(claiming("model-wrong"))("is right that the model misses the cause of $title", async (example) => {
    expect(overlaps((await verdictsOn(example)).model, example.cause)).toBe(false);
  });

  it("opens with the model on the cause and the compiler on a later line", async () => {
    const { source, cause } = OPENING_EXAMPLE;
    const { compiler, model } = await verdictsOn(OPENING_EXAMPLE);
    expect(model).toMatchObject(cause);
    expect(lineOf(source, compiler)).toBeGreaterThan(lineOf(source, cause));
  });
});
