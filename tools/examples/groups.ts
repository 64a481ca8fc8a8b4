import type { Checker } from "../../src/project/checker.ts";
import type { Term } from "../benchmark.ts";
import type { Split } from "../corpus/split.ts";
import { benchmarkCases, type Case, labelledCases } from "../shared/cases.ts";
import { variedMistakesIn, writtenFiles } from "../shared/written-mistakes.ts";

export type Group = Term | "generated" | "everyday";

/** A case with its place in training. */
export type GroupedCase<Name extends string = Group> = Case & { group: Name; split: Split };

/** The benchmark is in order of student, so a stretch of it keeps one student's attempts together. */
const STRETCH = 50;
const ONE_HELD_OUT_IN = 12;

/** FA15 is the test set, so SP14 needs no test part. */
export function sp14Group(clone: string): GroupedCase[] {
  const distinct = new Map(benchmarkCases(clone, "sp14").map((each) => [each.source + each.fix, each]));
  return [...distinct.values()].map((each) => ({
    ...each,
    group: "sp14",
    split: Math.floor(Number(each.id) / STRETCH) % ONE_HELD_OUT_IN === 1 ? "valid" : "train",
  }));
}

export const generatedGroup = (path: string): GroupedCase[] =>
  labelledCases(path).map((each) => ({ ...each, group: "generated", split: each.split ?? "train" }));

export const writtenGroup = (checker: Checker, folder: string): GroupedCase<"written">[] =>
  writtenFiles(folder).flatMap((file) =>
    variedMistakesIn(checker, file).map((each) => ({
      ...each,
      group: "written",
      split: file.use === "both" ? "train" : "valid",
    })),
  );
