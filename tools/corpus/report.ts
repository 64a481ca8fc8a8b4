import { readJsonLines, writeWhole } from "../shared/json-lines.ts";
import { readModules } from "./extract.ts";
import { programTables } from "./program-report.ts";
import { fileName, type SkippedFile, type SourceFile } from "./source-file.ts";
import { SPLITS, type Split } from "./split.ts";
import { readClusters, readFiles } from "./stages.ts";
import {
  type Characteristics,
  characteristics,
  duplication,
  type Extracted,
  tally,
  typesIn,
} from "./statistics.ts";
import { type Cell, percent, table, withShare } from "./tables.ts";
import { inputPath, outputPath, type Workspace } from "./workspace.ts";

/** Editor logs repeat themselves far more than repositories do, so each origin has a column. */
function duplicationTable(files: readonly SourceFile[], clusters: readonly string[][]): string {
  const origins = [...new Set(files.map(({ origin }) => origin))];
  const groups = [
    files,
    ...(origins.length > 1 ? origins : []).map((origin) => files.filter((file) => file.origin === origin)),
  ];
  const columns = groups.map((group) => {
    const names = new Set(group.map(fileName));
    const sizes = clusters.map((cluster) => cluster.filter((name) => names.has(name)).length);
    return duplication(
      group.length,
      sizes.filter((size) => size > 1),
    );
  });
  return table("Table I: duplication", [
    ["", "all", ...origins].slice(0, columns.length + 1),
    ["Files", ...columns.map((each) => each.files)],
    ["Duplicate files", ...columns.map((each) => withShare(each.duplicateFiles, each.files))],
    ["Clusters", ...columns.map((each) => each.clusters)],
    ["Mean files per cluster", ...columns.map((each) => each.meanClusterSize)],
    ["Median files per cluster", ...columns.map((each) => each.medianClusterSize)],
    ["Duplication ratio", ...columns.map((each) => percent(each.ratio))],
  ]);
}

const CHARACTERISTICS: [label: string, part: keyof Characteristics, whole?: keyof Characteristics][] = [
  ["Projects", "repositories"],
  ["Lines of code", "linesOfCode"],
  ["Files", "files"],
  ["…with types", "typedFiles", "files"],
  ["Functions", "functions"],
  ["…with a comment", "commentedFunctions", "functions"],
  ["…with a return type", "typedFunctions", "functions"],
  ["Arguments", "parameters"],
  ["…with a comment", "commentedParameters", "parameters"],
  ["…with a type", "typedParameters", "parameters"],
  ["Types", "types"],
  ["…unique", "uniqueTypes"],
];

function characteristicsTable(files: readonly (Extracted & { split: Split })[]): string {
  const all = characteristics(files);
  const sets = SPLITS.map((split) => characteristics(files.filter((file) => file.split === split)));
  return table("Table II: characteristics", [
    ["", "all", ...SPLITS],
    ...CHARACTERISTICS.map(([label, part, whole]): Cell[] => [
      label,
      whole ? withShare(all[part], all[whole]) : all[part],
      ...sets.map((set) => set[part]),
    ]),
  ]);
}

function commonestTypesTable(files: readonly Extracted[]): string {
  const types = files.flatMap(({ module }) => typesIn(module));
  const rows = tally(types)
    .slice(0, 10)
    .map(([type, count]) => [`\`${type}\``, withShare(count, types.length)]);
  return table("The ten commonest types", [["type", "count"], ...rows]);
}

export async function report(workspace: Workspace): Promise<void> {
  const files = readFiles(workspace);
  const skipped = (["skipped", "unextracted"] as const).flatMap((output) =>
    readJsonLines<SkippedFile>(inputPath(workspace, output)),
  );
  const modules = readModules(inputPath(workspace, "projects"));
  const extracted = files.flatMap((file) => {
    const module = modules.get(fileName(file));
    return module ? [{ ...file, module, split: module.set }] : [];
  });
  const sections = [
    "# Corpus statistics\n\nWritten by `npm run corpus`. docs/corpus.md says what each table counts.\n",
    ...(workspace.language === "ocaml" ? programTables(workspace) : []),
    duplicationTable(files, readClusters(workspace)),
    characteristicsTable(extracted),
    commonestTypesTable(extracted),
    table("Skipped files", [["reason", "files"], ...tally(skipped.map(({ reason }) => reason))]),
  ];
  const path = workspace.report ?? outputPath(workspace, "report");
  await writeWhole(path, [sections.join("\n")]);
  workspace.log(`report: ${path}`);
}
