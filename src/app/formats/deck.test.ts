import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDeckFile, writeDeckFile } from "./deck.ts";

const seeded = { seed: 6, numRuns: 150 };
const text = fc.string({ unit: "binary" });
const program = fc.record(
  { title: text, source: text, expected: text, note: text },
  { requiredKeys: ["title", "source"] },
);
const deck = fc.record({ title: text, programs: fc.array(program, { minLength: 1, maxLength: 4 }) });

describe("a deck file", () => {
  it("gives back what was put in it", () =>
    fc.assert(
      fc.property(deck, (sent) => {
        expect(readDeckFile(writeDeckFile(sent))).toEqual({ content: sent });
      }),
      seeded,
    ));

  it("is read or refused without throwing, whatever it holds", () => {
    const withHeader = fc
      .jsonValue()
      .map((programs) => JSON.stringify({ format: "culprit-deck", version: 1, programs }));
    fc.assert(
      fc.property(fc.oneof(text, fc.json(), withHeader), (file) => {
        const { content, problem } = readDeckFile(file);
        expect(Array.isArray(content?.programs)).toBe(problem === undefined);
      }),
      seeded,
    );
  });

  it("says what is wrong with it", () => {
    expect(readDeckFile('{"format":"culprit-deck","version":2}').problem).toContain("newer version");
    const sourceless = '{"format":"culprit-deck","version":1,"programs":[{"title":"A"}]}';
    expect(readDeckFile(sourceless).problem).toContain("programs.0.source");
  });
});
