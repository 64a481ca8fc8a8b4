import { cpus } from "node:os";
import { Argument, Command } from "commander";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Driver } from "./driver.ts";
import { homework } from "./homework.ts";
import { benchmarkSample, homeworkSample } from "./programs.ts";
import { downloads, files, memory } from "./resources.ts";
import { programsNeededFor, speed } from "./speed.ts";

interface Options {
  benchmark?: string;
  homework?: string;
  sample: number;
  edits: number;
}

const PARTS: Record<string, (driver: Driver, options: Options) => Promise<string>> = {
  async speed(driver, { benchmark, sample }) {
    const programs = benchmark ? benchmarkSample(benchmark, programsNeededFor(sample)) : [];
    const wasm = await speed(driver, "wasm", programs);
    const gpu = (await driver.hasRealGpu())
      ? await speed(driver, "webgpu", programs)
      : "WebGPU was not timed: there is no real adapter.\n";
    return `${wasm}\n${gpu}`;
  },
  homework: async (driver, { homework: file, sample }) =>
    file ? homework(driver, homeworkSample(file, sample)) : "Homework was not timed: it needs --homework.\n",
  files,
  memory: (driver, { edits }) => memory(driver, edits),
  downloads,
};

async function run(parts: string[], options: Options): Promise<void> {
  const driver = await Driver.start();
  try {
    const hardware = `${cpus().length} cores of ${cpus()[0]?.model}`;
    console.log(`Chromium ${driver.browser.version()}, OCaml ${loadCompiler().version}, ${hardware}\n`);
    for (const [name, part] of Object.entries(PARTS)) {
      if (parts.length === 0 || parts.includes(name)) console.log(await part(driver, options));
    }
  } finally {
    await driver.stop();
  }
}

await new Command("npm run bench --")
  .description("Times the production page in Chromium. See docs/performance.md.")
  .addArgument(new Argument("[parts...]", "by default, all").choices(Object.keys(PARTS)))
  .option("--benchmark <clone>", "a clone of github.com/ucsd-progsys/nate, to time its programs too")
  .option("--homework <file>", "a .jsonl file of whole programs, each under `bad`, for the homework part")
  .option("--sample <count>", "how many programs of each of those", wholeNumber(1, 2000), 100)
  .option("--edits <count>", "for the memory part", wholeNumber(5, 100_000), 2000)
  .action(run)
  .parseAsync();
