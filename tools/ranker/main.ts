import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { Command } from "commander";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { loadModel } from "../../src/rank/network/from-disk.ts";
import { readSeeds } from "../corpus/seeds.ts";
import { benchmarkCases, type Case, labelledCases } from "../shared/cases.ts";
import { writeJsonLines, writeWhole } from "../shared/json-lines.ts";
import { Meant } from "../shared/meant.ts";
import { variedMistakesIn, withoutMistakes, writtenFiles } from "../shared/written-mistakes.ts";
import { type Decision, decisionsOn } from "./choices.ts";
import { libraryUses } from "./library.ts";

const compiler = loadCompiler();
const checker = new Checker(compiler);
const written = writtenFiles("mistakes");

interface Options {
  benchmark?: string;
  slips?: string;
  also?: string[];
  only?: RegExp;
  out: string;
}

/** The network was not trained on these stretches of SP14, so it is no surer of them than of a stranger's code. */
const isUnseenByNetwork = ({ id }: Case): boolean => Math.floor(Number(id) / 50) % 12 === 1;

const withCauses = (each: Case): Case => ({
  ...each,
  causes: new Meant(compiler, each.source, each.fix ?? "").causes(),
});

type Part = [name: string, cases: () => Case[], isKnownToNetwork?: boolean];

/** A file's name says whether it is fitted to: training/ranker.py only reports on `held-…`. */
function setsFor({ benchmark, slips, also = [] }: Options): Part[] {
  const sets = written.map(
    (file): Part => [
      `${file.use === "held-out" ? "held" : "fit"}-written.${file.name.replace(".txt", "")}`,
      () => variedMistakesIn(checker, file),
      file.use === "both",
    ],
  );
  if (benchmark) sets.push(["fit-sp14", () => benchmarkCases(benchmark, "sp14").filter(isUnseenByNetwork)]);
  if (slips)
    sets.push([
      "fit-slips",
      () =>
        labelledCases(slips)
          .filter(({ kind }) => kind === "type")
          .map(withCauses),
    ]);
  for (const path of also) sets.push([`held-${basename(path, ".jsonl")}`, () => labelledCases(path)]);
  return sets;
}

async function writeDecisions(options: Options): Promise<void> {
  const [product, frozen] = [
    await loadModel("public/models"),
    await loadModel("public/models", "frozen.json"),
  ];
  for (const [name, cases, isKnownToNetwork] of setsFor(options)) {
    // The ranking would learn to trust a network that knows the answers.
    const model = isKnownToNetwork ? frozen : product;
    const path = join(options.out, `${name}.jsonl`);
    if (existsSync(path) || options.only?.test(name) === false) continue;
    const decisions: Decision[] = [];
    for (const labelled of cases()) decisions.push(...(await decisionsOn(labelled, checker, model)));
    await writeJsonLines(path, decisions);
    console.log(name);
  }
}

async function writeLibrary(): Promise<void> {
  const programs = [
    ...readSeeds("seeds").map(({ text }) => text),
    ...written.flatMap(({ marked, use }) => (use === "held-out" ? [] : [withoutMistakes(marked)])),
  ];
  await writeWhole("src/repairs/types/library-uses.json", [
    JSON.stringify(libraryUses(compiler, programs), null, 2),
    "\n",
  ]);
}

const program = new Command("npm run ranker --");
program
  .command("library")
  .description("Counts how often beginners' programs use each library value.")
  .action(writeLibrary);
program
  .command("decisions")
  .description("Writes what the ranking has to choose among, for training/ranker.py. Run it again to resume.")
  .option("--benchmark <clone>", "a clone of the Nate repository, of which SP14 alone is read")
  .option("--slips <file>", "phrases from the SP14 logs, each with its student's repair")
  .option("--also <files...>", "labelled programs to report on, which nothing is fitted to")
  .option(
    "--only <pattern>",
    "only the sets whose names match, so that processes can share the work",
    (text) => new RegExp(text),
  )
  .option("--out <folder>", "empty it after any change to the repairs or their features", "work/decisions")
  .action(writeDecisions);
await program.parseAsync();
