import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDeckFile, writeDeckFile } from "./deck-file.ts";

const seeded = { seed: 6, numRuns: 150 };
const text = fc.string({ unit: "binary" });
const program = fc.record(
  {
    title: text,
    source: text,
    expected: text,
    examples: text,
    note: text,
    repair: text,
    fixes: fc.boolean(),
  },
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

  it("is of version 2 only if it has examples, which a page that knows none must refuse", () => {
    const versionWith = (examples) =>
      JSON.parse(writeDeckFile({ title: "", programs: [{ title: "", source: "", examples }] })).version;
    expect([undefined, "", "f 1 = 2"].map(versionWith)).toEqual([1, 1, 2]);
  });

  it("may have an `examples` of its own kind in version 1 only", () => {
    const read = (version) =>
      readDeckFile(
        JSON.stringify({ format: "culprit-deck", version, programs: [{ source: "", examples: [1] }] }),
      );
    expect(read(1).content?.programs).toEqual([{ title: "", source: "" }]);
    expect(read(2).problem).toBe("Line 1: `examples` of program 1 must be a text in double quotes.");
  });

  it("is written so that it opens again, even from a deck with a mark past its program", () => {
    const programs = [{ title: "", source: "1 +. 2", cause: { from: 5, to: 9 } }];
    expect(readDeckFile(writeDeckFile({ title: "", programs })).content?.programs).toEqual([
      { ...programs[0], cause: { from: 5, to: 6 } },
    ]);
  });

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
});

const CLEAN = `{
  "format": "culprit-deck",
  "version": 1,
  "title": "Week 3",
  "programs": [
    { "source": "let one = 1" },
    {
      "title": "Halving",
      "source": "let half = 1 /. 2.0 (* // *)",
      "cause": { "from": 11, "to": 12 }
    }
  ]
}
`;

const CAUSE = '"cause": { "from": 11, "to": 12 }';

describe("a deck file edited by hand", () => {
  it.each([
    ["trailing commas", CLEAN.replace("12 }", "12, },").replace("}\n  ]", "},\n  ],")],
    ["a version in quotes", CLEAN.replace('"version": 1', '"version": "1"')],
    ["a byte-order mark", `\uFEFF${CLEAN}`],
    ["comments", `// Monday\n${CLEAN.replace('"Week 3",', '"Week 3", /* or 4 */')}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["null for what it lacks", CLEAN.replace(CAUSE, `${CAUSE}, "note": null, "expected": null`)],
    ["a field of the author's own", CLEAN.replace(CAUSE, `${CAUSE}, "points": 3`)],
  ])("reads the same with %s", (_, file) => {
    expect(file).not.toBe(CLEAN);
    expect(readDeckFile(file).content).toEqual({
      title: "Week 3",
      programs: [
        { title: "", source: "let one = 1" },
        { title: "Halving", source: "let half = 1 /. 2.0 (* // *)", cause: { from: 11, to: 12 } },
      ],
    });
  });

  it.each([
    ['"Halving",', '"Halving"', "Line 9: A comma is missing"],
    ['"Halving"', "“Halving”", "Line 8: Write a straight double quote in place of `“`"],
    ['"Halving"', "'Halving'", "Line 8: Write a straight double quote"],
    ['"Halving"', '"On "half""', "Line 8: `half` is not JSON"],
    ["{", "```json\n{", "Line 1: A Markdown code fence"],
    ['"cause"', "cause", "Line 10: `cause` is not JSON"],
    ['  "title"', '\u00a0 "title"', "Line 4: There is a special space"],
    ["half = ", "half =\n", "Line 9: A text has no closing quote on its line"],
    ["half = ", "half =\t", "Line 9: A text holds a tab"],
    ["half = ", "half = '\\''", "Line 9: A backslash inside a text must be doubled"],
    ["  ]\n}", "", "Line 11: The file ends too early"],
    [CAUSE, '"title": "Again"', "Line 10: `title` is given twice"],
    ["culprit-deck", "deck", "Line 2: This is not a Culprit deck"],
    ['"version": 1', '"version": "one"', 'Line 3: A deck needs `"version": 3`'],
    ['"version": 1', '"version": "4"', "Line 3: This deck was made by a newer version"],
    ['"programs"', '"program"', "Line 1: `programs` is missing"],
    ['{ "source"', '{ "code"', "Line 6: `source` of program 1 is missing"],
    ['{ "source": "let one = 1" }', '"let one = 1"', "Line 6: Program 1 must be fields in `{ }`"],
    ['"Halving"', "3", "Line 8: `title` of program 2 must be a text"],
    ['"from": 11', '"from": "11"', "Line 10: `cause.from` of program 2 must be a whole number"],
    ['"from": 11', '"from": -1', "Line 10: `cause.from` of program 2 must be an offset"],
    ['"to": 12', '"to": 99', "Line 10: `cause` of program 2 runs from 11 to 99, but the program ends at 28"],
    ['"to": 12', '"to": 11', "Line 10: `cause` of program 2 runs from 11 to 11, which marks nothing"],
    [CAUSE, `${CAUSE},\n"moreCauses": [{ "from": 40, "to": 41 }]`, "Line 11: `moreCauses` of program 2 runs"],
  ])("gives the line and the cause when %j becomes %j", (right, wrong, message) => {
    const file = CLEAN.replace(right, wrong);
    for (const lineBreak of ["\n", "\r\n"]) {
      expect(readDeckFile(file.replaceAll("\n", lineBreak)).problem).toContain(message);
    }
  });

  it("holds 500 programs, and points at the 501st", () => {
    const fileOf = (length: number): string =>
      writeDeckFile({ title: "", programs: Array.from({ length }, () => ({ title: "", source: "" })) });
    expect(readDeckFile(fileOf(500)).content?.programs).toHaveLength(500);
    expect(readDeckFile(fileOf(501)).problem).toContain(
      "Line 2006: A deck holds at most 500 programs, and this one has 501.",
    );
  });

  it("is refused when empty, or nested without end", () => {
    expect(readDeckFile(" \n").problem).toBe("It is empty.");
    expect(readDeckFile("[".repeat(100_000)).problem).toContain("nested too deeply");
  });

  it("is read, or refused with a line, whichever character is lost", () => {
    for (let index = 0; index < CLEAN.length; index++) {
      const { content, problem } = readDeckFile(CLEAN.slice(0, index) + CLEAN.slice(index + 1));
      if (content) expect(content.programs).toHaveLength(2);
      else expect(problem).toMatch(/^Line \d+: (?!.*undefined)/);
    }
  });
});
