import { join } from "node:path";
import type { Compiler } from "../../src/compiler/compiler.ts";
import { lazy } from "../../src/syntax/lazy.ts";
import type { TestName } from "../../study/results.ts";
import type { Term } from "../benchmark.ts";
import { type Group, type GroupedCase, generatedGroup } from "../examples/groups.ts";
import { Random } from "../mistakes/random.ts";
import { benchmarkCases, labelledCases, unseenAmong } from "../shared/cases.ts";
import { readJsonLines } from "../shared/json-lines.ts";

export type TrainingName = Term | "sp14-homework-1-2" | "sp14-and-generated";

export interface Sources {
  benchmark: string;
  logs: string;
  everyday?: string;
  mistakes: string;
  /** The training budget. */
  examples: number;
}

const HELD_OUT_SHARE = 0.1;
/** As in the frozen network's training. */
const GENERATED_SHARE = 0.75;
const LAST_HOMEWORK = "hw3";

/** Unique among all the study's programs. */
export const keyOf = ({ group, id }: Pick<GroupedCase, "group" | "id">): string => `${group}/${id}`;

/** The study's programs, each group read when first asked for. */
export interface Sets {
  groups: Record<Group, () => GroupedCase[]>;
  training: Record<TrainingName, () => GroupedCase[]>;
  tests: Record<TestName, () => GroupedCase[]>;
}

export function setsFrom(compiler: Compiler, sources: Sources): Sets {
  /** A random tenth is held out, so a student's other attempts at a program may be trained on. */
  function term(group: Term): GroupedCase[] {
    const random = new Random(`held out of ${group}`);
    return benchmarkCases(sources.benchmark, group).map((each) => ({
      ...each,
      group,
      split: random.chance(HELD_OUT_SHARE) ? "test" : "train",
    }));
  }
  function byHomework(group: Term, isLast: boolean): GroupedCase[] {
    const pairs = readJsonLines<{ index: number; hw: string }>(
      join(sources.logs, "data/derived", group, "pairs.json"),
    );
    const last = new Set(pairs.filter(({ hw }) => hw === LAST_HOMEWORK).map(({ index }) => index));
    return groups[group]().filter(({ id }) => last.has(Number(id)) === isLast);
  }
  const part = (cases: GroupedCase[], wanted: GroupedCase["split"]): GroupedCase[] =>
    cases.filter(({ split }) => split === wanted);

  const groups: Sets["groups"] = {
    sp14: lazy(() => term("sp14")),
    fa15: lazy(() => term("fa15")),
    everyday: lazy(() =>
      (sources.everyday ? labelledCases(sources.everyday) : []).map((each, index) => ({
        ...each,
        id: String(index),
        group: "everyday",
        split: "test",
      })),
    ),
    generated: lazy(() =>
      part(generatedGroup(sources.mistakes), "train").slice(0, GENERATED_SHARE * sources.examples),
    ),
  };
  return {
    groups,
    training: {
      sp14: () => part(groups.sp14(), "train"),
      fa15: () => part(groups.fa15(), "train"),
      "sp14-homework-1-2": () => part(byHomework("sp14", false), "train"),
      "sp14-and-generated": () => [...part(groups.sp14(), "train"), ...groups.generated()],
    },
    tests: {
      sp14: groups.sp14,
      fa15: groups.fa15,
      everyday: groups.everyday,
      "sp14-held-out": () => part(groups.sp14(), "test"),
      "fa15-held-out": () => part(groups.fa15(), "test"),
      "fa15-unseen": lazy(() => unseenAmong(compiler, groups.fa15(), groups.sp14())),
      "fa15-homework-3": lazy(() => byHomework("fa15", true)),
    },
  };
}
