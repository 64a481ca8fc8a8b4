import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { geometricMean, min } from "simple-statistics";
import { nativeProgram } from "../../scripts/native.ts";
import { loadRunner } from "../../src/run/load.ts";
import { table } from "../corpus/tables.ts";
import { inRunner, inScratchFolder } from "./sides.ts";

const WORKLOADS = fileURLToPath(new URL("workloads", import.meta.url));

/** Of all this process's threads, so with the optimiser's and the collector's. */
function timed<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** The program reports its own processor time, on standard error. */
function timeNatively(file: string, rounds: number): { output: string; ms: number } {
  return inScratchFolder((cwd) => {
    copyFileSync(join(WORKLOADS, file), join(cwd, "work.ml"));
    copyFileSync(join(WORKLOADS, "../clock.ml"), join(cwd, "clock.ml"));
    execFileSync(nativeProgram("ocamlc"), ["work.ml", "clock.ml", "-o", "work.byte"], { cwd });
    const runs = Array.from({ length: rounds }, () =>
      spawnSync(nativeProgram("ocamlrun"), ["work.byte"], { cwd, encoding: "latin1" }),
    );
    return { output: runs[0]?.stdout ?? "", ms: min(runs.map(({ stderr }) => 1000 * Number(stderr))) };
  });
}

const VARIANTS = 30;

export function measureSpeed(rounds: number, only?: string): void {
  const loading = timed(loadRunner);
  const runner = loading.result;
  const files = readdirSync(WORKLOADS).filter((file) => file.startsWith(only ?? ""));
  const rows = files.map((file) => {
    const source = readFileSync(join(WORKLOADS, file), "utf8");
    const native = timeNatively(file, rounds);
    const runs = Array.from({ length: rounds }, () => timed(() => inRunner(runner, source, "script").output));
    if (runs.some(({ result }) => result !== native.output))
      throw new Error(`The output of ${file} differs from ocamlrun's.`);
    return { file, native: native.ms, first: runs[0]?.ms ?? Number.NaN, best: min(runs.map(({ ms }) => ms)) };
  });
  const mean = (run: "first" | "best"): string =>
    geometricMean(rows.map((row) => row[run] / row.native)).toFixed(1);
  console.log(
    table("Processor time", [
      ["workload", "ocamlrun, ms", "first run, ms", "ratio", "best run, ms", "ratio"],
      ...rows.map(({ file, native, first, best }) => [
        file,
        Math.round(native),
        ...[first, best].flatMap((ms) => [Math.round(ms), (ms / native).toFixed(1)]),
      ]),
      ["geometric mean", "", "", mean("first"), "", mean("best")],
    ]),
  );
  const variant = (step: number): string =>
    `let rec sum = function [] -> 0 | x :: rest -> x + ${step} * sum rest`;
  const trials = timed(() =>
    Array.from({ length: VARIANTS }, (_, step) =>
      runner.tryOut(variant(step), ["sum (List.rev [1; 2]) = 3"]),
    ),
  );
  console.log(
    `Starting the compiler: ${Math.round(loading.ms)} ms. A new one-line program with one example: ${(trials.ms / VARIANTS).toFixed(1)} ms.`,
  );
}
