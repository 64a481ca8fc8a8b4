import { readJson } from "../shared/json-lines.ts";
import type { CuttingSummary } from "./cut-stage.ts";
import { projectOf, readManifest } from "./manifest.ts";
import { type CorpusProgram, readPrograms } from "./programs.ts";
import type { Origin } from "./source-file.ts";
import { SPLITS } from "./split.ts";
import { median, tally } from "./statistics.ts";
import { type Cell, table, withShare } from "./tables.ts";
import { inputPath, type Settings } from "./workspace.ts";

const ORIGINS: [Origin, string][] = [
  ["repository", "repositories"],
  ["seed", "own seeds"],
  ["sp14", "UCSD SP14"],
];

/** A rough sign of each first-year topic in a program's text, to see where seeds are needed. */
const TOPICS: Record<string, RegExp> = {
  arrays: /\bArray\.|\[\||[a-z_]\w*\.\(/,
  loops: /\bdone\b/,
  references: /\bref\b|:=/,
  records: /\btype\b[^=]*=\s*\{/,
  options: /\b(Some|None)\b/,
  strings: /\bString\.|\^/,
  floats: /[-+*/]\./,
  exceptions: /\b(try|exception|raise)\b/,
  Printf: /\bs?printf\b/,
  Hashtbl: /\bHashtbl\./,
  "Map and Set": /\b(Map|Set)\.Make\b/,
  functors: /\bfunctor\b|\bmodule \w+\s*\(/,
  labels: /[~?]\(?[a-z]/,
};

type Sized = CorpusProgram & CuttingSummary["sizes"][number];

/** The tables about `programs.jsonl`. */
export function programTables(settings: Settings): string[] {
  const summary = readJson<CuttingSummary>(inputPath(settings, "cutting"));
  const programs = readPrograms(inputPath(settings, "programs")).map(
    (program, index): Sized => ({ tokens: 0, definitions: 0, ...program, ...summary.sizes[index] }),
  );
  const groups = [programs, ...ORIGINS.map(([origin]) => programs.filter((each) => each.origin === origin))];
  const head = ["", "all", ...ORIGINS.map(([, label]) => label)];
  const counts = (label: string, test: (program: Sized) => boolean): Cell[] => [
    label,
    ...groups.map((group) => group.filter(test).length),
  ];
  const licences = new Map(readManifest(settings.manifest).map((each) => [projectOf(each), each.licence]));
  const licensed = programs.flatMap(({ file }) => licences.get(file.split("/", 2).join("/")) ?? []);
  return [
    table("Self-contained programs", [
      head,
      ["Programs", ...groups.map(({ length }) => withShare(length, programs.length))],
      ...SPLITS.map((split) => counts(`…in ${split}`, (program) => program.split === split)),
      counts("…with several definitions", ({ definitions }) => definitions > 1),
      ["Median tokens", ...groups.map((group) => median(group.map(({ tokens }) => tokens)))],
    ]),
    table("Programs dropped after cutting", [
      ["", "count"],
      ["Programs cut", summary.candidates],
      ["…like a held-out program", summary.dropped.heldOut],
      ["…duplicates", summary.dropped.duplicates],
      ["…over UCSD's third", summary.dropped.overUcsdShare],
      ["Files that could not be cut", summary.skipped.length],
    ]),
    table("Programs by topic", [
      head,
      ...Object.entries(TOPICS).map(([topic, sign]) => counts(topic, ({ source }) => sign.test(source))),
    ]),
    table("Programs from repositories, by licence", [["licence", "programs"], ...tally(licensed)]),
  ];
}
