import {
  BlobWriter,
  Uint8ArrayReader,
  ZipWriter,
  type ZipWriterAddDataOptions,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import type { Draft } from "./draft.ts";
import { type Entry, gather, MOST_ENTRIES, projectOf } from "./folder.ts";
import { filesOf, isReadOnly, withChanged } from "./project.ts";
import { listZip, writeZip } from "./zip.ts";

type Files = Record<string, string | Buffer>;

async function zipOf(files: Files, options: ZipWriterAddDataOptions = {}): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter());
  for (const [name, content] of Object.entries(files)) {
    await writer.add(name, new Uint8ArrayReader(Buffer.from(content)), options);
  }
  return writer.close();
}

const entriesOf = (files: Files): Entry[] =>
  Object.entries(files).map(([path, content]) => ({
    path,
    size: Buffer.byteLength(content),
    read: vi.fn(async () => Buffer.from(content)),
  }));

async function open(from: Blob | Files): Promise<{ draft?: Draft; said: string }> {
  const listing = from instanceof Blob ? await listZip(from) : { content: entriesOf(from) };
  const gathered = listing.content ? await gather(listing.content) : listing;
  const project = gathered.content ? projectOf(gathered.content.files) : gathered;
  return { draft: project.content, said: project.problem ?? gathered.content.remarks.join(" ") };
}

async function saved(draft: Draft): Promise<Files> {
  const { content } = await listZip(await writeZip(draft));
  return Object.fromEntries(
    await Promise.all(content.map(async ({ path, read }) => [path, Buffer.from(await read())])),
  );
}

const pathsOf = (draft: Draft): string[] => filesOf(draft).map(({ file }) => file);

const HOMEWORK = {
  "hw 3/lib/ast.ml": Buffer.from("\uFEFFtype t = int\r\n"),
  "hw 3/lib/eval.ml": Buffer.from("let a = 1\nlet b = 2\r\nlet c = 3"),
  "hw 3/lib/vieux.ml": Buffer.from("(* déjà *) let v = 1\n", "latin1"),
  "hw 3/lib/dune": Buffer.from("(library (name hw))\n"),
  "hw 3/énoncé.pdf": Buffer.from([0x25, 0x50, 0xff, 0, 0xfe]),
  "hw 3/.ocamlformat": Buffer.from(""),
};

describe("a project", () => {
  it("is saved as the same files, changed only where it was edited", async () => {
    const { draft } = await open(await zipOf(HOMEWORK));
    expect(draft).toMatchObject({ title: "hw 3", file: "lib/ast.ml", source: "type t = int\n" });
    expect(await saved(draft)).toEqual(HOMEWORK);
    const edited = withChanged(draft, "lib/eval.ml", { source: "let a = 1\nlet b = 2\nlet c = 4" });
    expect(await saved(edited)).toEqual({
      ...HOMEWORK,
      "hw 3/lib/eval.ml": Buffer.from("let a = 1\nlet b = 2\r\nlet c = 4"),
    });
  });

  it("gives back any bytes", () =>
    fc.assert(
      fc.asyncProperty(
        fc.uint8Array({ maxLength: 12 }),
        fc.string({ unit: "binary" }),
        async (bytes, text) => {
          const files = { "a.ml": Buffer.from(bytes), "b.ml": Buffer.from(text), data: Buffer.from(bytes) };
          expect(await saved((await open(files)).draft)).toEqual(files);
        },
      ),
      { seed: 18, numRuns: 20 },
    ));

  it("shows the code of a file that is not UTF-8, read-only, and says why", async () => {
    const { draft, said } = await open(HOMEWORK);
    const old = filesOf(draft).find(({ file }) => file === "lib/vieux.ml");
    expect([old.source, isReadOnly(old)]).toEqual(["(* d\uFFFDj\uFFFD *) let v = 1\n", true]);
    expect(said).toMatch(/^hw 3\/lib\/vieux\.ml: read-only here\. It is not UTF-8/);
  });

  it("passes over what builds and archivers leave, in silence, whatever its own folder is called", async () => {
    const junk = [
      "_hw/_build/default/a.ml",
      "__MACOSX/_hw/._a.ml",
      "_hw/.git/HEAD",
      "_hw/.DS_Store",
      "_hw/a.cmi",
    ];
    const { draft, said } = await open({
      ...Object.fromEntries(junk.map((path) => [path, "x"])),
      "_hw/a.ml": "",
      "_hw\\b.ml": "",
      "./_hw/c.ml": "",
    });
    expect([pathsOf(draft), said]).toEqual([["a.ml", "b.ml", "c.ml"], ""]);
  });

  it("names a large file that it leaves out", async () => {
    const { draft, said } = await open({ "a.ml": "", "b.ml": "", "slides.pdf": Buffer.alloc(200_000) });
    expect(pathsOf(draft)).toEqual(["a.ml", "b.ml"]);
    expect(said).toMatch(/lack of room.*slides\.pdf/);
  });

  it("of one file is a single program, and of no OCaml is refused", async () => {
    expect((await open({ "hw/a.ml": "let a = 1" })).draft).toMatchObject({
      title: "a.ml",
      others: undefined,
    });
    expect((await open({ "hw/a.py": "a = 1" })).said).toContain("no `.ml`");
  });

  it.each([
    [301, 1, "301 files"],
    [3, 700_000, "2,100,000 bytes"],
    [1, 1_600_000, "m0.ml is too large"],
  ])("of %i files of %i bytes is refused before any is read", async (count, size, cause) => {
    const entries = entriesOf(
      Object.fromEntries(Array.from({ length: count }, (_, index) => [`m${index}.ml`, Buffer.alloc(size)])),
    );
    expect((await gather(entries)).problem).toContain(cause);
    for (const { read } of entries) expect(read).not.toHaveBeenCalled();
  });
});

describe("a zip", () => {
  it("has no path that leaves the project", () => {
    const part = fc.constantFrom("..", ".", "", "a", "C:", "b.ml", ".. ", "\0");
    const path = fc
      .tuple(fc.array(part, { maxLength: 4 }), fc.constantFrom("/", "\\"))
      .map(([parts, slash]) => [...parts, "x.ml"].join(slash));
    return fc.assert(
      fc.asyncProperty(path, async (name) => {
        const { draft } = await open(await zipOf({ "one.ml": "", "two.ml": "", [name]: "" }));
        for (const each of Object.keys(await saved(draft))) {
          expect(new URL(each, "file:///project/").pathname).toMatch(/^\/project\//);
          expect(each).not.toMatch(/\\|\.\.|^C:/);
        }
      }),
      { seed: 18, numRuns: 30 },
    );
  });

  it("names the files that lay outside", async () => {
    const { said } = await open(await zipOf({ "a.ml": "", "../b.ml": "" }));
    expect(said).toMatch(/outside the project.*\.\.\/b\.ml/);
  });

  it("is refused with the cause if it is cut short, damaged, locked or lists too much", async () => {
    const bytes = Buffer.from(await (await zipOf({ "a.ml": "let a = 1" }, { level: 0 })).arrayBuffer());
    expect((await open(new Blob([bytes.subarray(0, 50)]))).said).toContain("not a zip");
    expect(
      (
        await open(
          new Blob([Buffer.from(bytes).fill("2", bytes.indexOf("= 1") + 2, bytes.indexOf("= 1") + 3)]),
        )
      ).said,
    ).toContain("a.ml is damaged");
    expect((await open(await zipOf({ "a.ml": "" }, { password: "p", zipCrypto: true }))).said).toContain(
      "password",
    );

    // The table of contents alone, with its one record repeated.
    const [start, end] = [bytes.indexOf("PK\x01\x02"), bytes.indexOf("PK\x05\x06")];
    const table = Buffer.concat(Array(MOST_ENTRIES + 1).fill(bytes.subarray(start, end)));
    const footer = Buffer.from(bytes.subarray(end));
    for (const at of [8, 10]) footer.writeUInt16LE(MOST_ENTRIES + 1, at);
    footer.writeUInt32LE(table.length, 12);
    expect((await open(new Blob([bytes.subarray(0, start), table, footer]))).said).toContain(
      "more than 10,000",
    );
  });

  it("is refused if a file is larger than its table of contents says", async () => {
    const bytes = Buffer.from(await (await zipOf({ "a.ml": " ".repeat(3_000_000) })).arrayBuffer());
    bytes.writeUInt32LE(10, bytes.lastIndexOf("PK\x01\x02") + 24);
    expect((await open(new Blob([bytes]))).said).toContain("a.ml is damaged");
  });
});
