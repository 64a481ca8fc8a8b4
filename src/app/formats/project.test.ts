import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDeckFile, writeDeckFile } from "./deck-file.ts";
import { draftOf } from "./draft.ts";
import { decodeLink, encodeLink } from "./link.ts";
import type { Program } from "./program.ts";
import {
  filesOf,
  freePathLike,
  newFile,
  objectionTo,
  pathOf,
  programOf,
  withFiles,
  withOpen,
} from "./project.ts";

const PROJECT: Program = {
  title: "hw3",
  file: "eval.ml",
  source: "let eval = Ast.zero",
  expected: "val eval : int",
  others: [
    { file: "ast.ml", source: "let zero = 0", given: true },
    { file: "test/t.ml", source: "", examples: "1 = 1" },
  ],
  forbidden: ["List", "loops"],
};

describe("a project", () => {
  it("is the same files whichever is open", () => {
    const draft = draftOf(PROJECT);
    fc.assert(
      fc.property(fc.array(fc.constantFrom("eval.ml", "ast.ml", "test/t.ml"), { minLength: 1 }), (paths) => {
        const moved = paths.reduce(withOpen, draft);
        expect([pathOf(moved), filesOf(moved)]).toEqual([paths.at(-1), filesOf(draft)]);
      }),
      { seed: 18 },
    );
  });

  it("travels whole in a link and in a deck, of version 3", async () => {
    const program = programOf(draftOf(PROJECT));
    const fragment = await encodeLink({ view: "playground", program });
    expect(fragment).toMatch(/^#v3\./);
    expect((await decodeLink(fragment)).content).toEqual({ view: "playground", program: PROJECT });
    const file = writeDeckFile({ title: "", programs: [program] });
    expect([JSON.parse(file).version, readDeckFile(file).content.programs]).toEqual([3, [PROJECT]]);
  });

  it("leaves out of a link what has no text, even if that is open", () => {
    const draft = draftOf(PROJECT);
    const withLogo = withFiles(
      draft,
      [...filesOf(draft), { ...newFile("logo.png"), bytes: "/w==" }],
      "logo.png",
    );
    expect(filesOf(draftOf(programOf(withLogo)))).toEqual(filesOf(draft));
  });

  it.each([
    [{ file: undefined }, "`file` of program 1 is missing"],
    [{ file: "../eval.ml" }, "`file` of program 1 must be a path inside the project"],
    [{ file: "ast.ml" }, "`others` of program 1 must not repeat a path"],
    [{ others: [{ file: "a.ml" }] }, "`others.source` of program 1 is missing"],
  ])("with %j is refused in a deck and in a link", async (change, cause) => {
    const program = { ...PROJECT, ...change };
    expect(readDeckFile(writeDeckFile({ title: "", programs: [program] })).problem).toContain(cause);
    expect((await decodeLink(await encodeLink({ view: "compact", program }))).problem).toContain(
      "not made correctly",
    );
  });

  it.each([1, 2])(
    "is no part of version %i, whose files may use its fields for their own ends",
    (version) => {
      const programs = [{ source: "", file: "/home/me/a.ml", others: 3, given: "week 2", forbidden: true }];
      const { content } = readDeckFile(JSON.stringify({ format: "culprit-deck", version, programs }));
      expect(content.programs).toEqual([{ title: "", source: "" }]);
    },
  );

  it("grows from a single program, and shrinks back to one", () => {
    const single = draftOf({ title: "Week 2: lists", source: "let a = 1" });
    const grown = withFiles(single, [...filesOf(single), newFile("b.ml")]);
    expect(filesOf(grown).map(({ file }) => file)).toEqual(["b.ml", "week_2_lists.ml"]);
    const shrunk = withFiles(grown, filesOf(grown).slice(1));
    expect(programOf(shrunk)).toEqual({ title: "week_2_lists.ml", source: "let a = 1" });
  });

  it("never puts one file in the place of another", () => {
    const path = fc
      .array(fc.constantFrom("a", "A", "a.ml", "a_2.ml"), { minLength: 1, maxLength: 3 })
      .map((parts) => parts.join("/"));
    fc.assert(
      fc.property(fc.array(path), (paths) => {
        const files = [];
        for (const each of paths) {
          const file = freePathLike(each, files);
          expect(objectionTo(file, files)).toBeUndefined();
          expect(file === each).toBe(objectionTo(each, files) === undefined);
          files.push({ file });
        }
      }),
      { seed: 18 },
    );
  });
});
