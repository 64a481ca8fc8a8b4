import { Command, Option } from "commander";
import type { Answer } from "../../src/analysis/engine/api.ts";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { FIGURES } from "../../study/results.ts";
import type { Term } from "../benchmark.ts";
import { Random } from "../mistakes/random.ts";
import { benchmarkCases, type Case, labelledCases, unseenAmong } from "../shared/cases.ts";
import { answersTo, type Setting } from "./answers.ts";
import { calibrationError, type Guess, type Score, scoreOf } from "./metrics.ts";

interface Options extends Setting {
  term: Term;
  sample?: number;
  unseen?: boolean;
  byKind?: boolean;
}

const THRESHOLD = 0.5;

const GUESSES: Record<"compiler" | "model", (answer: Answer) => Guess> = {
  compiler: ({ compiler }) => ({ blamed: compiler ? [compiler] : [], ranked: compiler ? [compiler] : [] }),
  model: ({ tokens, suspects }) => ({ blamed: tokens.filter(({ p }) => p >= THRESHOLD), ranked: suspects }),
};

const compiler = loadCompiler();

function select(path: string, { term, sample, unseen }: Options): Case[] {
  const isLabelledFile = path.endsWith(".jsonl");
  if (unseen && (isLabelledFile || term !== "fa15")) throw new Error("--unseen applies to FA15 only.");
  let cases = isLabelledFile ? labelledCases(path) : benchmarkCases(path, term);
  if (unseen) cases = unseenAmong(compiler, cases, benchmarkCases(path, "sp14"));
  if (cases.length === 0) throw new Error(`${path} holds no programs to score.`);
  return new Random("sample").shuffled(cases).slice(0, sample);
}

const row = (name: string, cells: readonly string[]): string =>
  name.padEnd(36) + cells.map((cell) => cell.padStart(7)).join("");

function percentages(scores: readonly Score[]): string[] {
  return FIGURES.map((figure) =>
    ((100 * scores.reduce((total, score) => total + score[figure], 0)) / scores.length).toFixed(1),
  );
}

const kindOf = ({ kind = "unlabelled" }: Case): string => kind.replace(/:.*/, "");

async function evaluate(path: string, options: Options): Promise<void> {
  const cases = select(path, options);
  const answers = await answersTo(
    cases.map(({ source }) => source),
    options,
  );
  const tokens = cases.map(({ source }) => compiler.tokens(source));
  console.log(`${cases.length} programs, OCaml ${compiler.version}`);
  console.log(row("", FIGURES));
  const scoresOf = (guessFrom: (answer: Answer) => Guess): Score[] =>
    cases.map((each, index) => scoreOf(each, tokens[index] ?? [], guessFrom(answers[index] as Answer)));
  const [compilers, models] = [scoresOf(GUESSES.compiler), scoresOf(GUESSES.model)];
  console.log(row("compiler", percentages(compilers)));
  console.log(row("model", percentages(models)));
  console.log(
    row("where the compiler is right", percentages(models.filter((_, index) => compilers[index]?.top1))),
  );
  for (const kind of options.byKind ? [...new Set(cases.map(kindOf))].sort() : []) {
    const scores = models.filter((_, index) => kindOf(cases[index] as Case) === kind);
    console.log(row(`${kind} (${scores.length})`, percentages(scores)));
  }
  const guesses = answers.map(({ suspects }, index) => ({
    p: suspects[0]?.p ?? 0,
    isRight: models[index]?.top1 === 1,
  }));
  console.log(`Calibration error of the first suspect: ${(100 * calibrationError(guesses)).toFixed(1)}`);
  const fixed = answers.filter(({ fixes }) => fixes.length > 0).length;
  if (options.fixes) console.log(`With a complete fix: ${((100 * fixed) / cases.length).toFixed(1)}`);
  const unanswered = answers.filter(({ refusal, incomplete }) => refusal ?? incomplete).length;
  if (unanswered > 0) console.log(`${unanswered} were refused or cut short, and count as misses.`);
}

const program = new Command("npm run eval --")
  .description("Scores the compiler's location and the model's blame against labelled mistakes.")
  .argument("<data>", 'a clone of github.com/ucsd-progsys/nate, or a .jsonl file of {"bad", "blame"}')
  .addOption(new Option("--term <term>", "the benchmark's term").choices(["fa15", "sp14"]).default("fa15"))
  .option("--sample <count>", "score a fixed random sample", wholeNumber(1, 1_000_000))
  .option("--unseen", "leave out the programs that SP14 also holds")
  .option("--model <folder>", "score another trained model")
  .option("--text-only", "give the model the text alone")
  .option("--fixes", "also search for fixes, and count the programs that get one")
  .option("--by-kind", "also score each kind of mistake in a .jsonl file")
  .action(evaluate);

await program.parseAsync().catch((error: Error) => program.error(error.message));
