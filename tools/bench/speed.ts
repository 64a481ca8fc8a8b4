import { quantile } from "simple-statistics";
import type { Backend } from "../../src/rank/network/network.ts";
import { table } from "../corpus/tables.ts";
import type { BenchPage, Driver } from "./driver.ts";
import type { Stages } from "./page/harness.ts";
import type { References } from "./page/references.worker.ts";
import { FILE_LINES, longFile, SHORT_PROGRAMS } from "./programs.ts";

type Timing = Stages & References;

const COLUMNS = ["check", "evidence", "model", "blame", "fixes", "floor", "paper"] as const;
const WARM_UP_PROGRAMS = 15;
const CHECKS_PER_DIAGNOSIS = 80;
const EDITS_PER_FILE = 12;

async function timeEach(page: BenchPage, steps: (() => Promise<Stages | undefined>)[]): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const step of steps) {
    const stages = await step();
    if (!stages) throw new Error("A program of the benchmark got no blame.");
    timings.push({ ...stages, ...(await page.call("references")) });
  }
  return timings;
}

async function timeSuites(page: BenchPage, sample: readonly string[]): Promise<Map<string, Timing[]>> {
  // The timed programs are new to the page, so none of their definitions is remembered from this.
  const practice = [
    ...SHORT_PROGRAMS.slice(0, 5).map((source) => source.replaceAll(" ", "  ")),
    ...sample.slice(0, WARM_UP_PROGRAMS),
  ];
  const pastes = (sources: readonly string[]): Promise<Timing[]> =>
    timeEach(
      page,
      sources.map((source) => () => page.call("paste", source)),
    );
  await pastes(practice);
  await page.call("warmUpReferences", practice, CHECKS_PER_DIAGNOSIS);

  const suites = new Map([["short programs", await pastes(SHORT_PROGRAMS)]]);
  if (sample.length > WARM_UP_PROGRAMS)
    suites.set("benchmark programs", await pastes(sample.slice(WARM_UP_PROGRAMS)));
  for (const lines of FILE_LINES) {
    const { source, edit } = longFile(lines);
    await page.call("paste", source);
    const edits = Array.from({ length: EDITS_PER_FILE }, (_, round) => () => page.call("edit", edit(round)));
    suites.set(`an edit in ${lines.toLocaleString("en")} lines`, await timeEach(page, edits));
  }
  return suites;
}

const percentile = (timings: readonly Timing[], column: keyof Timing, share = 0.5): number =>
  quantile(
    timings.map((timing) => timing[column]),
    share,
  );

const milliseconds = (time: number): string => time.toFixed(time < 10 ? 1 : 0);

export async function speed(driver: Driver, backend: Backend, sample: readonly string[]): Promise<string> {
  const suites = [...(await driver.withPage(backend, (page) => timeSuites(page, sample)))];
  const times = suites.map(([name, timings]) => [
    `${name} (${timings.length})`,
    ...COLUMNS.map((column) =>
      [0.5, 0.95].map((share) => milliseconds(percentile(timings, column, share))).join(" / "),
    ),
  ]);
  const ratios = suites.map(([name, timings]) => {
    const blame = percentile(timings, "blame");
    const shares = [
      blame / percentile(timings, "floor"),
      blame / percentile(timings, "paper"),
      percentile(timings, "blame", 0.95) / blame,
    ];
    return [name, ...shares.map((ratio) => ratio.toFixed(2))];
  });
  return [
    table(`Milliseconds on ${backend}: median / 95th percentile`, [["", ...COLUMNS], ...times]),
    table(`Time to blame on ${backend}, as a ratio`, [
      ["", "to the floor", "to the paper's method", "95th percentile to median"],
      ...ratios,
    ]),
  ].join("\n");
}

export const programsNeededFor = (timed: number): number => timed + WARM_UP_PROGRAMS;
