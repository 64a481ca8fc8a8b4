import { Command, Option } from "commander";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { SPLITS } from "../corpus/split.ts";
import { writeDecisions } from "./decisions.ts";
import { measureDeletions } from "./deletions.ts";
import { writeRuns } from "./runs.ts";

// Learns and measures the repair of syntax errors and unknown names. See docs/syntax.md.

const checker = new Checker(loadCompiler());
const program = new Command("npm run untyped --");
const CLONE = "of github.com/ucsd-progsys/yunounderstand-data";

const command = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .option("--corpus <folder>", "where `npm run corpus` wrote", "work/corpus/ocaml");

command("runs", "Counts runs of three tokens in seeds/, mistakes/, the corpus and the SP14 logs.")
  .argument("<clone>", CLONE)
  .action((clone, { corpus }) => writeRuns(checker.compiler, clone, corpus));
command(
  "decisions",
  "Writes what the ranking has to choose among, for training/ranker.py. Run it again to resume.",
)
  .argument("<clone>", CLONE)
  .requiredOption(
    "--slips <file>",
    "phrases from the SP14 logs, each with its student's repair; a third are held out",
  )
  .option(
    "--count <number>",
    "how many slips to make in the project's programs, and in the corpus",
    wholeNumber(8, 100_000),
    600,
  )
  .option("--out <folder>", "empty it after any change to the repairs or their features", "work/untyped")
  .action((clone, options) => writeDecisions(checker, clone, options));
command(
  "deletions",
  "Deletes one token at a time from corpus files of 100 lines or more, and tells how near the first suspect is.",
)
  .addOption(new Option("--set <name>", "of the corpus").choices(SPLITS).default("test"))
  .option("--count <number>", "how many tokens", wholeNumber(1, 100_000), 600)
  .option("--misses", "lists the deletions that it is not near")
  .action((options) => measureDeletions(checker, options));
await program.parseAsync();
