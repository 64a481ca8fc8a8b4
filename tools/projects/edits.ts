import { readdirSync, readFileSync } from "node:fs";
import { diagnose, diagnosisOf, type Tools } from "../../src/analysis/diagnose.ts";
import type { Request, Stage } from "../../src/analysis/diagnosis.ts";
import type { ProjectFile } from "../../src/analysis/projects.ts";
import { applyEdits } from "../../src/syntax/span.ts";
import { table } from "../corpus/tables.ts";
import { plantsIn } from "./plant.ts";
import { newTools } from "./tools.ts";

const FILES = 20;
const EDITED = [4, 9, 14, 19];
const EDITS_PER_FILE = 5;
const STAGES: Stage[] = ["checked", "blamed", "complete"];

type Times = Record<Stage, number>;

/** In processor time, and with the copy that a worker is sent. */
async function addTimes(sums: Times, request: Request, tools: Tools): Promise<void> {
  const start = process.cpuUsage();
  const reached = new Set<Stage>();
  for await (const { stage } of diagnose(structuredClone(request), tools)) {
    const { user, system } = process.cpuUsage(start);
    for (const each of STAGES.slice(0, STAGES.indexOf(stage) + 1)) {
      if (!reached.has(each)) sums[each] += (user + system) / 1000;
      reached.add(each);
    }
  }
}

/** A library of seeds, each of which needs the one before it. Alone, a file names `List` in that one's place. */
export async function costOfEdits(): Promise<string> {
  const seeds = readdirSync("seeds")
    .sort()
    .slice(0, FILES)
    .map((name) => readFileSync(`seeds/${name}`, "utf8"));
  const headed = (text: string, before: string): string => `module Before = ${before}\n${text}`;
  const inProject = (text: string, index: number): string =>
    headed(text, index > 0 ? `Part${index - 1}` : "List");
  const files: ProjectFile[] = [
    { path: "dune", text: "(library (name homework))" },
    ...seeds.map((text, index) => ({ path: `part${index}.ml`, text: inProject(text, index) })),
  ];
  const noTimes = (): Times => ({ checked: 0, blamed: 0, complete: 0 });
  const sides = [
    {
      tools: await newTools(),
      sums: noTimes(),
      request: (text: string): Request => ({ source: headed(text, "List") }),
    },
    {
      tools: await newTools(),
      sums: noTimes(),
      request: (text: string, index: number): Request => ({
        source: inProject(text, index),
        path: `part${index}.ml`,
        files,
      }),
    },
  ] as const;
  let edits = 0;
  for (const index of EDITED) {
    const seed = seeds[index] as string;
    const [warmUp, ...plants] = plantsIn(sides[0].tools.checker.compiler, seed).map((plant) =>
      applyEdits(seed, [plant]),
    );
    for (const { tools, request } of sides)
      for (const text of [warmUp ?? seed, seed]) await diagnosisOf(request(text, index), tools);
    for (const text of plants.slice(0, EDITS_PER_FILE)) {
      for (const { tools, sums, request } of edits++ % 2 === 0 ? sides : sides.toReversed())
        await addTimes(sums, request(text, index), tools);
    }
  }
  const [alone, within] = sides;
  return table(`Mean milliseconds of ${edits} edits, each of which brings a type error`, [
    ["until", "alone", `among ${FILES} files`, "ratio"],
    ...STAGES.map((stage) => [
      stage,
      ...sides.map(({ sums }) => Math.round(sums[stage] / edits)),
      (within.sums[stage] / alone.sums[stage]).toFixed(2),
    ]),
  ]);
}
