import { Command } from "commander";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Program } from "../../src/project/program.ts";
import { applyEdits, type Span, spanBefore } from "../../src/syntax/span.ts";
import { Random } from "../mistakes/random.ts";
import { labelledCases } from "../shared/cases.ts";
import { answersTo, type Setting } from "./answers.ts";
import { DISGUISES } from "./disguises.ts";

const compiler = loadCompiler();

/** Identifies a suspect by its tokens in the original, whatever parentheses are around them. */
function identify(program: Program, suspect: Span | undefined): string {
  const tokens = suspect ? program.tokensIn(suspect).filter(({ text }) => text !== "(" && text !== ")") : [];
  return tokens.map(({ from }) => from).join();
}

async function measure(file: string, options: Setting & { sample?: number }): Promise<void> {
  const cases = new Random("sample").shuffled(labelledCases(file)).slice(0, options.sample);
  const programs = cases.map(({ source }) => new Program(compiler, source));
  const originals = await answersTo(
    cases.map(({ source }) => source),
    options,
  );
  console.log(`${cases.length} programs. The first suspect stays the same, in percent:`);
  for (const [name, disguise] of Object.entries(DISGUISES)) {
    const edits = programs.map((program) => disguise(program, new Random(program.source)));
    const answers = await answersTo(
      programs.map(({ source }, index) => applyEdits(source, edits[index] ?? [])),
      options,
    );
    const kept = programs.filter((program, index) => {
      const suspect = answers[index]?.suspects[0];
      const traced = suspect && spanBefore(suspect, edits[index] ?? []);
      return identify(program, traced) === identify(program, originals[index]?.suspects[0]);
    });
    console.log(`${name.padEnd(22)} ${((100 * kept.length) / cases.length).toFixed(1)}`);
  }
}

await new Command("npm run invariance --")
  .description("Measures whether changes that should not matter move the first suspect.")
  .argument("<file>", 'a .jsonl file of {"bad", "blame"}')
  .option("--sample <count>", "use a fixed random sample", wholeNumber(1, 1_000_000))
  .option("--model <folder>", "measure another trained model")
  .action(measure)
  .parseAsync();
