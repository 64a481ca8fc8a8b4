import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "./language.ts";
import { runStages, STAGE_NAMES, type Stage } from "./pipeline.ts";
import { DEFAULT_SEED } from "./split.ts";
import type { Settings } from "./workspace.ts";

type Options = Omit<Settings, "manifest" | "out" | "seeds"> & {
  manifest?: string;
  out?: string;
  seeds?: string | false;
};

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(text);
}

function existing(path: string): string {
  if (!existsSync(path)) throw new InvalidArgumentError("There is no such file or folder.");
  return path;
}

const settingsOf = ({ manifest, out, seeds, ...options }: Options): Settings => ({
  ...options,
  manifest: manifest ?? `corpus/${options.language}.json`,
  out: out ?? `work/corpus/${options.language}`,
  seeds: (seeds ?? (options.language === "ocaml" && "seeds")) || undefined,
});

const log = (line: string): void => console.error(line);

const program = new Command("corpus")
  .description("Builds a de-duplicated, typed corpus by the method of ManyTypes4Py. See docs/corpus.md.")
  .addOption(new Option("--language <name>", "the front end").choices(LANGUAGES).default("ocaml"))
  .option("--manifest <file>", "the repositories (default: corpus/LANGUAGE.json)", existing)
  .option("--clones <folder>", "holds author/repo; missing ones are fetched into it", "work/clones")
  .option("--out <folder>", "where the stages write (default: work/corpus/LANGUAGE)")
  .option("--seeds <folder>", "the project's own OCaml programs (default: seeds)", existing)
  .option("--no-seeds", "leave those out")
  .option("--sp14 <folder>", "a clone of yunounderstand-data, to add its SP14 logs", existing)
  .option("--exclude <file>", 'JSON lines; programs like their "fix" fields are left out', existing)
  .option("--split-seed <number>", "chooses the split", positiveInteger, DEFAULT_SEED)
  .option("--nlp", "split and lemmatise names and comments", false)
  .option("--report <file>", "where the tables go (default: report.md in the output folder)")
  .option("--jobs <number>", "worker processes", positiveInteger, availableParallelism())
  .configureHelp({ showGlobalOptions: true });

program
  .command("run", { isDefault: true })
  .description("run stages of the pipeline (the default command)")
  .addArgument(new Argument("[stages...]", "all of them if none is given").choices(STAGE_NAMES))
  .action((stages: Stage[]) => runStages(stages, settingsOf(program.opts()), log));

const measure = program.command("measure").description("check and time the pipeline, on files already split");

measure
  .command("agreement")
  .description("compare Python's records and speed with LibSA4Py's")
  .option("--libsa4py <command>", "its executable", "libsa4py")
  .option("--files <number>", "the sample's size", positiveInteger, 600)
  .action(async ({ libsa4py, files }: { libsa4py: string; files: number }) => {
    const { measureAgreement } = await import("./measure/agreement.ts");
    console.log(await measureAgreement(settingsOf(program.opts()), libsa4py, files));
  });

measure
  .command("duplicates")
  .description("compare the duplicates found with those of an all-pairs search")
  .action(async () => {
    const { measureDuplicates } = await import("./measure/all-pairs.ts");
    console.log(measureDuplicates(settingsOf(program.opts())));
  });

measure
  .command("scaling")
  .description("time a sample of the files, and ten times as many")
  .option("--files <number>", "the smaller sample's size", positiveInteger, 300)
  .action(async ({ files }: { files: number }) => {
    const { measureScaling } = await import("./measure/scaling.ts");
    console.log(await measureScaling(settingsOf(program.opts()), files));
  });

try {
  await program.parseAsync();
} catch (error) {
  console.error(`corpus: ${(error as Error).message}`);
  process.exitCode = 1;
}
