import type { Split } from "../corpus/split.ts";
import { readSplitFiles } from "../corpus/stages.ts";

/** The texts of one set of the corpus's repository files, from the folder that `npm run corpus` wrote. */
export const repositoryFiles = (out: string, set: Split): string[] =>
  readSplitFiles({ out })
    .filter(({ origin, split }) => origin === "repository" && split === set)
    .map(({ text }) => text);

export const linesIn = (text: string): number => text.trimEnd().split("\n").length;
