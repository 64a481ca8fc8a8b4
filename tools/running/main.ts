import { Command } from "commander";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { compareCorpus, compareTests } from "./compare.ts";
import { measureSpeed } from "./speed.ts";

const program = new Command("npm run running --").description(
  "Holds the runner against native OCaml of the same version.",
);

program
  .command("corpus")
  .description("compare output, answers and exit status on whole files of the corpus")
  .argument("[files.jsonl]", "what `npm run corpus -- collect` wrote", "work/corpus/ocaml/files.jsonl")
  .option("--count <number>", "how many programs to compare", wholeNumber(1, 1_000_000), 1000)
  .option("--seed <text>", "chooses them", "0")
  .action(async (files: string, { count, seed }: { count: number; seed: string }) => {
    process.exitCode = Math.sign(await compareCorpus(files, count, seed));
  });

program
  .command("tests")
  .description("the same on each `fix` with its `tests`")
  .argument("<cases.jsonl>")
  .action((file: string) => {
    process.exitCode = Math.sign(compareTests(file));
  });

program
  .command("speed")
  .description("time five workloads beside ocamlrun")
  .argument("[workload]", "only those whose name starts so")
  .option("--rounds <number>", "runs of each", wholeNumber(1, 100), 3)
  .action((only: string | undefined, { rounds }: { rounds: number }) => measureSpeed(rounds, only));

await program.parseAsync().catch((error: Error) => program.error(error.message));
