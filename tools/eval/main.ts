import { Command, Option } from "commander";
import type { Answer } from "../../src/analysis/engine/api.ts";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import type { ProductFigures } from "../../study/product.ts";
import { FIGURES } from "../../study/results.ts";
import type { Term } from "../benchmark.ts";
import { Random } from "../mistakes/random.ts";
import { benchmarkCases, type Case, labelledCases, unseenAmong } from "../shared/cases.ts";
import { readJson, writeWhole } from "../shared/json-lines.ts";
import { mistakesIn, writtenFiles } from "../shared/written-mistakes.ts";
import { answersTo, type Setting } from "./answers.ts";
import { calibrationError, type Guess, type Score, scoreOf } from "./metrics.ts";
import { type RepairScore, repairScoreOf } from "./repairs.ts";

interface Options extends Setting {
  term: Term;
  sample?: number;
  unseen?: boolean;
  byKind?: boolean;
  kind?: string;
  record?: string;
}

const THRESHOLD = 0.5;
const RECORD = "study/product.json";

const GUESSES: Record<"compiler" | "model", (answer: Answer) => Guess> = {
  compiler: ({ compiler }) => ({ blamed: compiler ? [compiler] : [], ranked: compiler ? [compiler] : [] }),
  model: ({ tokens, suspects }) => ({ blamed: tokens.filter(({ p }) => p >= THRESHOLD), ranked: suspects }),
};

const compiler = loadCompiler();

function casesAt(path: string, term: Term): Case[] {
  if (path.endsWith(".jsonl")) return labelledCases(path);
  const written = writtenFiles(path).filter(({ use }) => use === "held-out");
  return written.length > 0
    ? written.flatMap((file) => mistakesIn(compiler, file))
    : benchmarkCases(path, term);
}

function select(path: string, { term, sample, unseen, kind = "" }: Options): Case[] {
  if (unseen && (path.endsWith(".jsonl") || term !== "fa15"))
    throw new Error("--unseen applies to FA15 only.");
  let cases = casesAt(path, term).filter((each) => (each.kind ?? "").startsWith(kind));
  if (unseen) cases = unseenAmong(compiler, cases, benchmarkCases(path, "sp14"));
  if (cases.length === 0) throw new Error(`${path} holds no programs to score.`);
  return new Random("sample").shuffled(cases).slice(0, sample);
}

const percent = (shares: readonly (number | boolean)[]): number =>
  Math.round(
    (1000 * shares.reduce<number>((total, share) => total + Number(share), 0)) / Math.max(1, shares.length),
  ) / 10;

const repairFigures = (scores: readonly RepairScore[], hasReach = false): ProductFigures["repairs"] => ({
  programs: scores.length,
  helped: percent(scores.map(({ isHelped }) => isHelped)),
  sure: percent(scores.map(({ isSure }) => isSure)),
  trust: percent(scores.flatMap(({ isSure, isHelped }) => (isSure ? [isHelped] : []))),
  ...(hasReach && { reach: percent(scores.map(({ isReached }) => isReached)) }),
});

const row = (name: string, cells: readonly string[]): string =>
  name.padEnd(36) + cells.map((cell) => cell.padStart(7)).join("");

const percentages = (scores: readonly Score[]): string[] =>
  FIGURES.map((figure) => percent(scores.map((score) => score[figure])).toFixed(1));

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
  const figures: ProductFigures = {
    programs: cases.length,
    compilerTop1: percent(compilers.map(({ top1 }) => top1)),
    top1: percent(models.map(({ top1 }) => top1)),
    top3: percent(models.map(({ top3 }) => top3)),
    iou: percent(models.map(({ iou }) => iou)),
    calibrationError: percent([calibrationError(guesses)]),
  };
  console.log(`Calibration error of the first suspect: ${figures.calibrationError}`);
  if (options.fixes || options.reach) {
    const scores = cases.flatMap(
      (each, index) => repairScoreOf(compiler, each, answers[index] as Answer) ?? [],
    );
    figures.repairs = repairFigures(scores, options.reach);
    console.log(
      `Repairs: ${Object.entries(figures.repairs ?? {})
        .map((entry) => entry.join(" "))
        .join(", ")}`,
    );
  }
  if (options.record)
    await writeWhole(RECORD, [
      JSON.stringify({ ...readJson<object>(RECORD), [options.record]: figures }, null, 2),
      "\n",
    ]);
  const unanswered = answers.filter(({ refusal, incomplete }) => refusal ?? incomplete).length;
  if (unanswered > 0) console.log(`${unanswered} were refused or cut short, and count as misses.`);
}

const program = new Command("npm run eval --")
  .description(
    "Scores the compiler's location, and Culprit's suspects and repairs, against labelled mistakes.",
  )
  .argument(
    "<data>",
    'a clone of github.com/ucsd-progsys/nate, the folder mistakes/, or a .jsonl file of {"bad", "fix", "blame"}',
  )
  .addOption(new Option("--term <term>", "the benchmark's term").choices(["fa15", "sp14"]).default("fa15"))
  .option("--sample <count>", "score a fixed random sample", wholeNumber(1, 1_000_000))
  .option("--unseen", "leave out the programs that SP14 also holds")
  .option("--model <folder>", "score another trained model")
  .option("--text-only", "give the model the text alone")
  .option("--fixes", "also score what is shown first against the repair that was meant")
  .option("--reach", "as --fixes, and count the programs where that repair is among 50")
  .option("--kind <start>", "only the programs whose kind starts so")
  .option("--record <name>", `keep the figures in ${RECORD}, which the page shows`)
  .option("--by-kind", "also score each kind of mistake in a .jsonl file")
  .action(evaluate);

await program.parseAsync().catch((error: Error) => program.error(error.message));
