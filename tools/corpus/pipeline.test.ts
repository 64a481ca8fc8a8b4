import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { readJsonLines } from "../shared/json-lines.ts";
import { readModules } from "./extract.ts";
import { runStages, type Stage } from "./pipeline.ts";
import { readPrograms } from "./programs.ts";
import type { SkippedFile } from "./source-file.ts";
import { splitOf } from "./split.ts";
import type { Settings } from "./workspace.ts";

const TIMEOUT = 120_000;
const root = mkdtempSync(join(tmpdir(), "corpus-"));
afterAll(() => rmSync(root, { recursive: true }));

function write(folder: string, files: Record<string, string | Buffer>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, folder, path)), { recursive: true });
    writeFileSync(join(root, folder, path), content);
  }
  return join(root, folder);
}

/** A real repository outside the folder of clones, and its line of the manifest. */
function repository(project: string, files: Record<string, string | Buffer>): object {
  const cwd = write(`remote/${project}`, files);
  const identity = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"];
  const git = (...words: string[]): string =>
    execFileSync("git", [...identity, ...words], { cwd, encoding: "utf8" });
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--message", "Start");
  return { url: pathToFileURL(cwd).href, commit: git("rev-parse", "HEAD").trim(), licence: "MIT" };
}

const SUM = "let rec total items = match items with [] -> 0 | first :: rest -> first + total rest\n";
const AREA = "let area (width, height) = if width < 0. then 0. else width *. height /. 2. +. 1.\n";
const GREETING =
  'let saluer nom = if nom = "" then print_endline "été" else print_endline ("à " ^ nom ^ "!")\n';

const phrase = (typed: string, min: string, type = ""): string =>
  `${JSON.stringify({ ocaml: [{ in: typed, min, type }] })}\n`;

const settings: Settings = {
  language: "ocaml",
  manifest: join(root, "manifest.json"),
  clones: join(root, "clones"),
  out: join(root, "first"),
  seeds: write("seeds", { "loops.ml": "(* === count === *)\nlet () = for i = 1 to 3 do print_int i done\n" }),
  sp14: write("logs", {
    "data/derived/sp14/pairs.json": '{"problem": "sqsum"}\n',
    "data/raw/sp14/student.json":
      phrase("let sqsum n = n * n", "\nlet sqsum n = (n * n);;\n") +
      phrase("let sqsum z = z ^ 1", "\nlet sqsum z = z ^ 1;;\n", "type"),
    "data/raw/fa15/student.json": phrase("let sqsum later = later", "\nlet sqsum later = later;;\n"),
  }),
  exclude: join(write("held-out", { "programs.jsonl": JSON.stringify({ fix: AREA }) }), "programs.jsonl"),
  splitSeed: 1,
  nlp: false,
  jobs: 2,
};

const run = (changes: Partial<Settings>, ...stages: Stage[]): Promise<void> =>
  runStages(stages, { ...settings, ...changes }, () => {});

function outputsIn(out: string): Record<string, string> {
  const paths = readdirSync(out, { recursive: true, encoding: "utf8" }).filter(
    (path) => !path.startsWith("remembered") && statSync(join(out, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(out, path), "latin1")]));
}

describe("a whole OCaml run", { timeout: TIMEOUT }, () => {
  beforeAll(async () => {
    const manifest = [
      repository("ada/lists", {
        "sum.ml": SUM,
        "area.ml": AREA,
        "broken.ml": "let = 3\n",
        "lexer.mll": "{}",
        "lexer.ml": "let token = 1\n",
        "homework.ml": "let wwhile = 1\n",
        "latin, old.ml": Buffer.from(GREETING.replace("\n", "\r\n"), "latin1"),
      }),
      repository("bob/copy", { "same.ml": `(* Mine. *)\n${SUM}` }),
      { url: pathToFileURL(join(root, "remote/cy/gone")).href, commit: "0".repeat(40), licence: "MIT" },
    ];
    writeFileSync(settings.manifest, JSON.stringify(manifest));
    await run({});
  }, TIMEOUT);

  it("keeps each program once, and nothing held out, ill-typed or from the test term", () => {
    const programs = readPrograms(join(settings.out, "programs.jsonl"));
    expect(programs.map(({ origin, file, source }) => [origin, file, source])).toEqual([
      ["seed", "seeds/loops/count.ml", "let () = for i = 1 to 3 do print_int i done\n"],
      ["sp14", "sp14/sqsum", "let sqsum n = n * n;;\n"],
      ["repository", "ada/lists/latin, old.ml", GREETING],
      ["repository", "ada/lists/sum.ml", SUM],
    ]);
    for (const { file, split } of programs) expect(split).toBe(splitOf(file));
  });

  it("gives a reason for each file that it skips", () => {
    const skipped = readJsonLines<SkippedFile>(join(settings.out, "skipped.jsonl"));
    expect(Object.fromEntries(skipped.map(({ file, reason }) => [file, reason]))).toEqual({
      "ada/lists/broken.ml": "does not parse",
      "ada/lists/homework.ml": "test material",
      "ada/lists/lexer.ml": "generated",
      "cy/gone": "repository unavailable",
    });
  });

  it("lists the duplicates, and extracts and counts only the first of them", () => {
    expect(readJsonLines(join(settings.out, "duplicates.jsonl"))).toEqual([
      ["ada/lists/sum.ml", "bob/copy/same.ml"],
    ]);
    const modules = readModules(join(settings.out, "projects"));
    expect(modules.has("bob/copy/same.ml")).toBe(false);
    expect(modules.get("ada/lists/sum.ml")).toMatchObject({
      set: splitOf("ada/lists/sum.ml"),
      funcs: [{ ret_type: "int" }],
    });
    expect(readFileSync(join(settings.out, "report.md"), "utf8")).toMatch(/\| Functions +\| +4 \|/);
  });

  it("gives the same bytes with one worker and a stage at a time", async () => {
    const out = join(root, "second");
    await run({ out, jobs: 1 }, "collect", "deduplicate");
    await run({ out, jobs: 1 }, "split", "cut", "extract", "report");
    expect(outputsIn(out)).toEqual(outputsIn(settings.out));
  });

  it("resumes after a run killed in mid-line, without redoing any file", async () => {
    const remembered = join(settings.out, "remembered");
    const journal = join(remembered, readdirSync(remembered)[0] ?? "", "cut.jsonl");
    const [outputs, results] = [outputsIn(settings.out), readFileSync(journal, "utf8")];
    appendFileSync(journal, '["abc",[{"sour');
    await run({});
    expect(readFileSync(journal, "utf8")).toBe(results);
    expect(outputsIn(settings.out)).toEqual(outputs);
  });
});

describe("a wrong call", () => {
  const out = join(root, "wrong");

  it("names the stage whose output is missing", async () => {
    await expect(run({ out }, "deduplicate")).rejects.toThrow("Run the collect stage first");
  });

  it.each([
    ['[{"url": "https://example.org/a/b", "commit": "main", "licence": "MIT"}]', "full commit hash"],
    ["[{", "manifest.json"],
  ])("says what is wrong with the manifest %s", async (text, message) => {
    const manifest = join(write("bad", { "manifest.json": text }), "manifest.json");
    await expect(run({ out, manifest }, "collect")).rejects.toThrow(message);
  });

  it("stops when no repository can be had", async () => {
    const gone = {
      url: pathToFileURL(join(root, "remote/no/such")).href,
      commit: "1".repeat(40),
      licence: "MIT",
    };
    const manifest = join(write("gone", { "manifest.json": JSON.stringify([gone]) }), "manifest.json");
    await expect(run({ out, manifest }, "collect")).rejects.toThrow("No repository");
  });

  it("refuses to cut Python", async () => {
    await expect(run({ out, language: "python" }, "cut")).rejects.toThrow("OCaml only");
  });
});
