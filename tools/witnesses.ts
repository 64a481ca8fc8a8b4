import { readFileSync } from "node:fs";
import { Command } from "commander";
import { loadCompiler } from "../src/compiler/load.ts";
import { statusOf } from "../src/compiler/status.ts";
import { Checker } from "../src/project/checker.ts";
import { checkFile } from "../src/project/snapshot.ts";
import { type Witness, witnessFor } from "../src/run/witness/search.ts";
import { readBenchmark } from "./benchmark.ts";

/** Well-typed code uses up any budget, so it gets a small one. */
const WELL_TYPED_BUDGET = 10_000;

const checker = new Checker(loadCompiler());
const share = (count: number, all: number): string =>
  `${count} of ${all} (${((100 * count) / all).toFixed(1)}%)`;

function reportShare(programs: readonly string[]): void {
  const found: (Witness | undefined)[] = [];
  const start = process.cpuUsage();
  for (const text of programs) {
    const file = checkFile(checker, { text });
    const [failure] = file.failures;
    const isTypeError = failure && statusOf(failure) === "type-error";
    found.push(isTypeError ? witnessFor(file, failure.definition) : undefined);
  }
  const witnesses = found.filter((each) => each !== undefined);
  console.log(`With a witness: ${share(witnesses.length, programs.length)}`);
  for (const [kind, words] of Object.entries({
    itself: "as it stands",
    call: "in a call",
    results: "two results that cannot share a list",
  })) {
    console.log(
      `  ${words}: ${share(witnesses.filter((each) => each.kind === kind).length, programs.length)}`,
    );
  }
  const lengths = witnesses.map(({ steps }) => steps.length).sort((a, b) => a - b);
  console.log(`Median steps: ${lengths[lengths.length >> 1]}`);
  console.log(
    `Processor time a program: ${Math.round(process.cpuUsage(start).user / 1000 / programs.length)} ms`,
  );
}

function reportWellTyped(programs: readonly string[]): void {
  const tried = new Set<string>();
  let wrong = 0;
  for (const text of programs) {
    const file = checkFile(checker, { text });
    for (const definition of file.failures.length === 0 ? file.program.definitions : []) {
      if (!/^(let|expression)$/.test(definition.kind) || tried.has(definition.text)) continue;
      tried.add(definition.text);
      const witness = witnessFor(file, definition, undefined, WELL_TYPED_BUDGET);
      if (!witness) continue;
      wrong++;
      console.log(`${definition.text}\n  ${witness.input ?? ""}: ${witness.why}`);
    }
  }
  console.log(`Distinct well-typed definitions with a witness: ${share(wrong, tried.size)}`);
  if (wrong > 0) process.exitCode = 1;
}

new Command("npm run witnesses --")
  .description("Reports how many of SP14's programs get a witness, and checks that no well-typed one does")
  .argument("<clone>", "a clone of github.com/ucsd-progsys/nate")
  .argument("[files...]", "well-typed programs to try besides the students' fixes")
  .action((clone: string, files: string[]) => {
    const cases = readBenchmark(clone, "sp14");
    reportWellTyped([...files.map((file) => readFileSync(file, "utf8")), ...cases.map(({ fix }) => fix)]);
    reportShare(cases.map(({ bad }) => bad));
  })
  .parse();
