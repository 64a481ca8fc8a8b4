import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draftOf } from "./draft.ts";
import { bytesOf, kindOf, readSourceFile, savedNameOf } from "./source-file.ts";

const seeded = { seed: 11, numRuns: 300 };
const PROGRAM = "(* déjà *)\nlet c = 1\n";

const read = (bytes: Buffer, name = "hw.ml"): ReturnType<typeof readSourceFile> =>
  readSourceFile(new File([Uint8Array.from(bytes)], name));

describe("a source file", () => {
  it("is written back byte for byte, or else is refused", () => {
    const piece = fc.oneof(
      {
        weight: 9,
        arbitrary: fc
          .constantFrom("\n", "\r\n", "\r", "\uFEFF", "\uFFFD", "é😀", "let ")
          .map((text) => Buffer.from(text)),
      },
      { weight: 1, arbitrary: fc.uint8Array({ maxLength: 3 }) },
    );
    return fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 6 }), async (pieces) => {
        const bytes = Buffer.concat(pieces);
        const { content } = await read(bytes);
        fc.pre(content !== undefined);
        expect(Buffer.from(bytesOf(content))).toEqual(bytes);
      }),
      seeded,
    );
  });

  it.each([
    ["a byte-order mark", `\uFEFF${PROGRAM}`],
    ["CRLF", PROGRAM.replaceAll("\n", "\r\n")],
    ["CR", PROGRAM.replaceAll("\n", "\r")],
    ["mixed line breaks", PROGRAM.replace("\n", "\r\n")],
  ])("gives the same program with %s", async (_, text) => {
    expect((await read(Buffer.from(text))).content?.source).toBe(PROGRAM);
  });

  it("keeps the line break of each line, edited or not", async () => {
    const { content } = await read(Buffer.from("a\nb\r\nc\rd\ne"));
    const saved = bytesOf({ ...content, source: "A\nb\nc\nd\nnew\ne" });
    expect(Buffer.from(saved).toString()).toBe("A\nb\r\nc\rd\nnew\r\ne");
  });

  it("is read back as it was edited, whatever its line breaks", () => {
    const text = (...breaks) => fc.string({ unit: fc.constantFrom("a", "b", ...breaks), maxLength: 12 });
    return fc.assert(
      fc.asyncProperty(text("\n", "\r", "\r\n"), text("\n"), async (opened, source) => {
        const { content } = await read(Buffer.from(opened));
        expect((await read(Buffer.from(bytesOf({ ...content, source })))).content?.source).toBe(source);
      }),
      seeded,
    );
  });

  it.each([
    ["Latin-1", Buffer.from(PROGRAM, "latin1"), "not UTF-8"],
    ["UTF-16", Buffer.from(`\uFEFF${PROGRAM}`, "utf16le"), "not UTF-8"],
    ["UTF-16 without a mark", Buffer.from("let c = 1", "utf16le"), "UTF-16"],
    ["rich text", Buffer.from("{\\rtf1\\ansi let c = 1}"), "rich text"],
  ])("is refused with the cause in %s", async (_, bytes, cause) => {
    expect((await read(bytes)).problem).toContain(cause);
  });

  it.each(["HW1.ML", "hw 1 (2).ml", "hw1.ml.txt", "notes.txt", "hw1"])("keeps the name %s", async (name) => {
    const { content } = await read(Buffer.from(PROGRAM), name);
    expect(content && savedNameOf(content)).toBe(name);
  });

  it("is named after its title once that has changed", () => {
    const draft = { ...draftOf({ title: "Week 2: lists", source: "" }), file: "HW1.ML" };
    expect(savedNameOf(draft)).toBe("week_2_lists.ml");
  });

  it("is told from an interface and a deck in any case of letters", () => {
    expect(["HW.MLI", "hw.mli.txt", "Deck.JSON", "HW.ML", "mli"].map(kindOf)).toEqual([
      "interface",
      "interface",
      "deck",
      "program",
      "program",
    ]);
  });
});
