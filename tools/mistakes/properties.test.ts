import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnosisOf } from "../../src/analysis/diagnose.ts";
import { checker, diagnosed, shippedModel } from "../../src/analysis/testing.ts";
import { Checker } from "../../src/project/checker.ts";
import { applyEdits, spansIn } from "../../src/syntax/span.ts";
import { readSeeds } from "../corpus/seeds.ts";
import { Generator } from "./generator.ts";

// The whole pipeline, on the seed programs broken at random.

const seeds = readSeeds("seeds")
  .map(({ text }) => text)
  .filter((text) => text.length < 700);
const seed = fc.constantFrom(...seeds);
const ESCAPE_HATCH = /Obj\.magic|assert false|failwith|raise|invalid_arg|exit/g;

const mistakesIn = (source, most) =>
  new Generator(checker, 1).breakProgram(
    { id: source, origin: "seed", file: "", split: "train", source },
    most,
  );

const mistyped = fc
  .tuple(
    seed,
    fc.nat(),
    fc.nat(6),
    fc.constantFrom("", "(", ")", " 1 ", " é", '"', ";", " let ", "\r\n", "(*", " :: "),
  )
  .map(([source, at, length, insert]) => {
    const from = at % source.length;
    return applyEdits(source, [{ from, to: from + length, insert }]);
  });

const holds = (numRuns, arbitrary, predicate) =>
  fc.assert(fc.asyncProperty(arbitrary, predicate), { seed: 1, numRuns, endOnFailure: true });

test("a well-typed program gets no blame", () =>
  holds(40, seed, async (source) => {
    expect(await diagnosed(source)).toMatchObject({ status: "ok", tokens: [], suspects: [] });
  }));

test("every fix offered as complete type-checks, and none adds an escape hatch", async () => {
  let offered = 0;
  await holds(8, seed, async (source) => {
    for (const { bad, expected } of mistakesIn(source, 2)) {
      const { fixes, errors, status } = await diagnosed(bad, { expected });
      expect(status).not.toBe("ok");
      for (const fix of [...fixes, ...errors.flatMap((error) => error.fixes)]) {
        const fixed = applyEdits(bad, fix.edits);
        const cold = await diagnosisOf(
          { source: fixed, expected },
          { checker: new Checker(checker.compiler) },
        );
        expect(cold.status === "ok").toBe(fix.isComplete);
        expect(fixed.match(ESCAPE_HATCH)?.length ?? 0).toBeLessThanOrEqual(
          bad.match(ESCAPE_HATCH)?.length ?? 0,
        );
        offered++;
      }
    }
  });
  expect(offered).toBeGreaterThan(15);
});

test("after any edit, spans stay in the text and a warm result equals a cold one", () =>
  holds(12, mistyped, async (source) => {
    const warm = await diagnosed(source);
    for (const { from, to } of spansIn(warm))
      expect(0 <= from && from <= to && to <= source.length).toBe(true);
    expect(
      await diagnosisOf({ source }, { checker: new Checker(checker.compiler), model: await shippedModel() }),
    ).toEqual(warm);
  }));

test("the generator gives the same mistakes twice, each labelled inside its text", () =>
  holds(10, seed, async (source) => {
    const mistakes = mistakesIn(source, 4);
    expect(mistakesIn(source, 4)).toEqual(mistakes);
    for (const { bad, blame } of mistakes)
      for (const [from, to] of blame) expect(bad.slice(from, to).trim()).not.toBe("");
  }));
