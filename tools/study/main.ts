import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import pMap from "p-map";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import type { Results, Run } from "../../study/results.ts";
import { PROGRAMS_PATH } from "../corpus/programs.ts";
import { readJson, writeWhole } from "../shared/json-lines.ts";
import { MODELS, RELEASE } from "./frozen.ts";
import { Inputs, type Settings } from "./inputs.ts";
import { THRESHOLDS } from "./outcome.ts";
import { PAPER } from "./paper.ts";
import { experimentsOf, runsPlanned } from "./plan.ts";
import { PAGE, withTables } from "./report.ts";
import { makeRun } from "./run.ts";

interface Options extends Settings {
  checkpoint: string[];
  jobs: number;
  out: string;
}

const RESULTS_PATH = "study/results.json";

/** The results file is also the record of what is done, so a study can go on from another machine. */
function runsDone({ out, examples, seeds }: Options): Record<string, Run> {
  if (!existsSync(out)) return {};
  const earlier = readJson<Results>(out);
  return earlier.examples === examples && earlier.seeds === seeds ? earlier.runs : {};
}

async function study(options: Options): Promise<void> {
  const inputs = new Inputs(options);
  const planned = [...runsPlanned(options.checkpoint)];
  const done = runsDone(options);
  const pending = planned.filter(([name]) => !done[name] || done[name].notRun !== undefined);
  const isCommitted = options.out === RESULTS_PATH;

  async function save(): Promise<void> {
    const results: Results = {
      format: 1,
      examples: options.examples,
      seeds: options.seeds,
      thresholds: THRESHOLDS,
      experiments: experimentsOf(options.checkpoint),
      runs: Object.fromEntries(planned.flatMap(([name]) => (done[name] ? [[name, done[name]]] : []))),
      paper: PAPER,
    };
    await writeWhole(options.out, [`${JSON.stringify(results, null, 1)}\n`]);
    if (isCommitted) await writeWhole(PAGE, [withTables(readFileSync(PAGE, "utf8"), results)]);
  }

  let saving = Promise.resolve();
  await pMap(
    pending,
    async ([name, planned]) => {
      console.log(`${name}: begun`);
      const { run, probe } = await makeRun(inputs, planned);
      if (probe && isCommitted) await writeWhole(join(MODELS, "probe.json"), [`${JSON.stringify(probe)}\n`]);
      done[name] = run;
      const figures = Object.entries(run.tests).map(([test, { iou }]) => `${test} ${iou.mean}`);
      console.log(`${name}: ${run.notRun ?? (figures.length > 0 ? `IoU on ${figures.join(", ")}` : "done")}`);
      saving = saving.then(save);
      await saving;
    },
    { concurrency: options.jobs },
  );
  await save();
}

const program = new Command("npm run study --")
  .description("Reproduces the paper's four experiments. Run it again to resume. See docs/study.md.")
  .requiredOption("--benchmark <clone>", "of github.com/ucsd-progsys/nate")
  .requiredOption(
    "--logs <clone>",
    "of github.com/ucsd-progsys/yunounderstand-data, for the homework numbers",
  )
  .option("--everyday <file>", 'a second test set: lines of {"bad", "blame"}')
  .option(
    "--release <checkout>",
    `of ${RELEASE}, built; its command answers for the frozen network with evidence`,
  )
  .option("--programs <file>", "the output of `npm run corpus`", PROGRAMS_PATH)
  .option("--mistakes <file>", "the output of `npm run mistakes`", "work/mistakes/all.jsonl")
  .option("--examples <count>", "each network's training budget", wholeNumber(100, 10_000_000), 8000)
  .option("--seeds <count>", "how many runs each figure is the mean of", wholeNumber(1, 100), 1)
  .option(
    "--checkpoint <names...>",
    "also fine-tune these BERT or RoBERTa checkpoints, by name or folder",
    [],
  )
  .option("--jobs <count>", "runs at a time, each on one core or on the GPU", wholeNumber(1, 256), 2)
  .option("--python <command>", "with training/requirements.txt installed", "python")
  .option("--work <folder>", "for inputs, kept under the code that made them", "work/study")
  .option("--out <file>", "the results; runs that it has are not made again", RESULTS_PATH)
  .action(study);

await program.parseAsync().catch((error: Error) => program.error(error.message));
