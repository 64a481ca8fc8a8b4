import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "./language.ts";
import type { Log } from "./progress.ts";
import type { Workers } from "./workers.ts";

/** What each stage writes, and later ones read. */
const OUTPUTS = {
  files: { name: "files.jsonl", stage: "collect" },
  skipped: { name: "skipped.jsonl", stage: "collect" },
  duplicates: { name: "duplicates.jsonl", stage: "deduplicate" },
  split: { name: "split.csv", stage: "split" },
  projects: { name: "projects", stage: "extract" },
  unextracted: { name: "unextracted.jsonl", stage: "extract" },
  programs: { name: "programs.jsonl", stage: "cut" },
  cutting: { name: "cutting.json", stage: "cut" },
  report: { name: "report.md", stage: "report" },
} as const;

type Output = keyof typeof OUTPUTS;

export interface Settings {
  language: Language;
  manifest: string;
  clones: string;
  out: string;
  /** The folder of seed programs. */
  seeds?: string;
  /** A clone of yunounderstand-data. */
  sp14?: string;
  /** JSON lines whose `fix` programs must have no near-duplicate in the corpus. */
  exclude?: string;
  /** Where the tables go, if not in the output folder. */
  report?: string;
  splitSeed: number;
  nlp: boolean;
  jobs: number;
}

export interface Workspace extends Settings {
  workers: Workers;
  log: Log;
}

export const outputPath = ({ out }: Pick<Settings, "out">, output: Output): string =>
  join(out, OUTPUTS[output].name);

export function inputPath(settings: Pick<Settings, "out">, output: Output): string {
  const path = outputPath(settings, output);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run the ${OUTPUTS[output].stage} stage first.`);
  return path;
}
