import { describe, expect, it } from "vitest";
import { loadRunner } from "../../analysis/load-runner.ts";
import { diagnosed } from "../../analysis/testing.ts";
import { sameSpan } from "../../syntax/span.ts";
import { findsCause } from "../practice/judging.ts";
import { lineOf } from "../verdicts/wording.ts";
import type { Example } from "./example.ts";
import { EXAMPLES, OPENING_EXAMPLE } from "./gallery.ts";

/** The share of the examples whose first suspect must be the mistake. Which ones is up to the model. */
const ACCURACY_FLOOR = 0.8;

const titled = (title: string): Example => EXAMPLES.find((each) => each.title === title) as Example;

async function errorIn({ source, expected }: Example, until: "checked" | "blamed" = "checked") {
  const { errors } = await diagnosed(source, { expected }, until);
  expect(errors.map(({ status }) => status)).toEqual(["type-error"]);
  return errors[0];
}

describe("the gallery", () => {
  it("has at least twenty examples, some of which the compiler gets right", () => {
    expect(new Set(EXAMPLES.map(({ title }) => title)).size).toBe(EXAMPLES.length);
    expect(EXAMPLES.length).toBeGreaterThanOrEqual(20);
    expect(EXAMPLES.filter(({ isCompilerRight }) => isCompilerRight).length).toBeGreaterThanOrEqual(3);
  });

  it.each(EXAMPLES)("$title has one type error, is tagged truly, and fits a projector", async (example) => {
    const { compiler } = await errorIn(example);
    expect(example.cause.from).toBeGreaterThanOrEqual(0);
    expect(example.cause.to).toBeGreaterThan(example.cause.from);
    expect(example.isCompilerRight ?? false).toBe(sameSpan(compiler, example.cause));
    const lines = example.source.split("\n");
    expect(lines.length).toBeLessThanOrEqual(8);
    expect(lines.filter((line) => line.length > 40)).toEqual([]);
  });

  it.each(EXAMPLES)("$title has a repair that the compiler accepts", async ({ repair, expected }) => {
    expect(await diagnosed(repair, { expected }, "checked")).toMatchObject({
      status: "ok",
      warnings: [],
      unwritten: [],
      expectationProblems: [],
    });
  });

  it("has examples for practice that its repairs pass", () => {
    const runner = loadRunner();
    const checked = EXAMPLES.filter(({ checks }) => checks);
    expect(checked.length).toBeGreaterThanOrEqual(20);
    for (const { title, repair, checks } of checked) {
      const missed = runner.tryOut(repair, checks).examples.filter(({ status }) => status !== "passed");
      expect(missed, title).toEqual([]);
    }
  });

  it("has the mistake as the first suspect of most examples", async () => {
    const found: Example[] = [];
    for (const example of EXAMPLES) {
      const { suspects } = await errorIn(example, "blamed");
      if (findsCause(example.source, suspects[0], example.cause)) found.push(example);
    }
    expect(found.length / EXAMPLES.length).toBeGreaterThanOrEqual(ACCURACY_FLOOR);
  });
});

describe("a note that speaks of what is shown", () => {
  it("is right that the compiler blames a later branch of the opening example", async () => {
    const { source, cause } = OPENING_EXAMPLE;
    expect(lineOf(source, (await errorIn(OPENING_EXAMPLE)).compiler)).toBeGreaterThan(lineOf(source, cause));
  });

  it.each([
    ["The first primes", /\(int \* int \* int \* int\) list/],
    ["Flattening rows", /int list list/],
    ["Raising to a power", /int -> int/],
    ["Where did unit come from?", /unit/],
    ["Saying hello", /too many\s+arguments|extra\s+argument/],
  ])("agrees with the compiler's message in %s", async (title, message) => {
    expect((await errorIn(titled(title))).compiler.message).toMatch(message);
  });

  it("is right that a program compiles without its expected type", async () => {
    expect((await diagnosed(titled("It compiles, and is wrong").source)).status).toBe("ok");
  });

  it("is right that neither tool reads comments", async () => {
    const example = titled("Sharing sweets");
    const source = example.source.replace(/\(\*.*\*\)/s, (comment) => comment.replace(/\w/g, "x"));
    const [told, untold] = [
      await errorIn(example, "blamed"),
      await errorIn({ ...example, source }, "blamed"),
    ];
    expect(source).not.toBe(example.source);
    expect(untold).toEqual(told);
  });
});
