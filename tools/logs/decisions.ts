import { existsSync } from "node:fs";
import { join } from "node:path";
import { searchRepairs } from "../../src/analysis/search.ts";
import type { Compiler } from "../../src/compiler/compiler.ts";
import { statusOf } from "../../src/compiler/status.ts";
import type { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import { choicesOf } from "../../src/rank/ranking.ts";
import { repairsWithoutTypes } from "../../src/repairs/advise.ts";
import { isSketch } from "../../src/repairs/repair.ts";
import { editBetween } from "../../src/syntax/edits.ts";
import { memoised } from "../../src/syntax/lazy.ts";
import { readPrograms } from "../corpus/programs.ts";
import { readSeeds } from "../corpus/seeds.ts";
import type { Split } from "../corpus/split.ts";
import { Random } from "../mistakes/random.ts";
import type { Decision } from "../ranker/choices.ts";
import { type Case, labelledCases } from "../shared/cases.ts";
import { writeJsonLines } from "../shared/json-lines.ts";
import { Meant } from "../shared/meant.ts";
import { mistakesIn, withoutMistakes, writtenFiles } from "../shared/written-mistakes.ts";
import { logsIn } from "./events.ts";
import { linesApart } from "./lines-apart.ts";
import { repairedSyntaxIn } from "./repaired.ts";
import { asInToplevel, slipIn, slipsIn } from "./slips.ts";

// What the ranking of syntax and scope repairs is fitted to.

/**
 * Marks the choices without an edit in a generated case. A generated slip is nearly always within reach, and a
 * student's is not. This takes up the difference, so the chance that no repair is right is learnt from students alone.
 */
const GENERATED = { "untyped:generated": 1 };
/** Against a generated case. Chosen by cross-validation within the fitted cases. */
const TIMES_A_STUDENT_COUNTS = 2;

/** A student's case also gets the repairs that go on to mend the errors that they uncover. */
async function decisionOn(
  checker: Checker,
  { id, source, fix = "" }: Case,
  isReal: boolean,
): Promise<(Decision & { times: number }) | undefined> {
  const file = checkFile(checker, { text: source });
  const change = editBetween(source, fix);
  const failures = file.failures.filter(
    (each) => statusOf(each) !== "type-error" && each.kind !== "missing-rec",
  );
  const failure =
    failures.find((each) => statusOf(each) === "syntax-error") ??
    failures.find(({ definition }) => definition.to >= change.from);
  if (failure && statusOf(failure) === "scope-error" && checkFile(checker, { text: fix }).failures.length > 1)
    return undefined;
  if (!failure) return undefined;
  const problem = { file, failure };
  const single = repairsWithoutTypes(problem);
  const repairs = isReal
    ? await searchRepairs({ problem, examination: { problem, repairs: single } })
    : single;
  const meant = new Meant(checker.compiler, source, fix);
  const matches = repairs.map(({ title, edits }) => title !== undefined && meant.isMadeBy(edits));
  // A sketch stands for the values that no repair has.
  const hasExactMatch = repairs.some((repair, index) => matches[index] && !isSketch(repair));
  const choices = choicesOf({ places: [] }, repairs).map(({ features }, index) => {
    const repair = repairs[index];
    const isMeant = Boolean(repair && matches[index] && !(hasExactMatch && isSketch(repair)));
    const isAtRightPlace =
      repair?.targets.some((target) => linesApart(source, target, change) === 0) ?? false;
    const title = repair?.title && repair.edits.length > 0 ? repair.title : undefined;
    return {
      features: isReal || title ? features : { ...features, ...GENERATED },
      title,
      isMeant,
      isAtRightPlace,
    };
  });
  return { id, stage: "search", choices, times: isReal ? TIMES_A_STUDENT_COUNTS : 1 };
}

/** As if the course supplied every third function. */
const withoutSome = (text: string): string =>
  text
    .split(/\n\n(?=let )/)
    .filter((_, index) => index % 3 !== 1)
    .join("\n\n");

/** A quarter of these fall in a definition that also has a type error, which their repair leaves alone. */
function* inOwnPrograms(compiler: Compiler, count: number): Iterable<Case> {
  const files = writtenFiles("mistakes").filter(({ use }) => use !== "held-out");
  const seeds = readSeeds("seeds").map(({ text }) => text);
  const mistakesOf = memoised((file: (typeof files)[number]) => mistakesIn(compiler, file));
  const random = new Random("slips");
  for (let index = 0; index < count; index++) {
    const file = random.pick(files) as (typeof files)[number];
    const sound = withoutMistakes(file.marked);
    const faulty = index % 4 === 0 ? random.pick(mistakesOf(file))?.source : undefined;
    const variants = [random.pick(seeds), sound, index % 8 < 4 ? asInToplevel(sound) : withoutSome(sound)];
    const text = faulty ?? variants[(index % 4) - 1] ?? sound;
    const slip = slipIn(
      compiler,
      text,
      String(index),
      random,
      faulty ? editBetween(faulty, sound).from : undefined,
    );
    if (!slip) continue;
    // People who make one syntax error often make another close by.
    const second =
      index % 8 === 2 ? slipIn(compiler, slip.source, slip.id, random, slip.causes[0]?.from) : undefined;
    yield { ...slip, source: (second ?? slip).source };
  }
}

/** With more than one slip, each case lacks that many words in one definition. */
function* inCorpus(compiler: Compiler, corpus: string, set: Split, count: number, slips = 1): Iterable<Case> {
  const programs = readPrograms(join(corpus, "programs.jsonl")).filter(
    ({ origin, split }) => origin === "repository" && split === set,
  );
  const random = new Random(`${set} ${slips}`);
  for (const { id, source } of random.shuffled(programs).slice(0, count)) {
    const slip =
      slips > 1 ? slipsIn(compiler, source, id, random, slips) : slipIn(compiler, source, id, random);
    if (slip) yield slip;
  }
}

/** The repaired syntax errors of some logs, once each, and none that the slips hold. */
function* inLogs(compiler: Compiler, logs: readonly string[], slips: readonly Case[]): Iterable<Case> {
  const squeezed = ({ source }: Case): string => source.replace(/\s|;;/g, "");
  const known = slips.map(squeezed);
  for (const log of logs) {
    for (const each of repairedSyntaxIn(compiler, log)) {
      const text = squeezed(each);
      if (known.some((other) => other.endsWith(text))) continue;
      known.push(text);
      yield each;
    }
  }
}

export interface DecisionOptions {
  slips: string;
  corpus: string;
  count: number;
  out: string;
}

export async function writeDecisions(
  checker: Checker,
  clone: string,
  { corpus, count, out, ...options }: DecisionOptions,
): Promise<void> {
  const { compiler } = checker;
  const slips = labelledCases(options.slips);
  const parted = <T>(all: readonly T[], isHeld: boolean): T[] =>
    all.filter((_, index) => (index % 3 === 0) === isHeld);
  const real = [false, true].flatMap((isHeld): [string, Iterable<Case>][] => {
    const part = isHeld ? "held" : "fit";
    return [
      [
        `${part}-slips-syntax`,
        parted(
          slips.filter(({ kind }) => kind === "syntax"),
          isHeld,
        ),
      ],
      [
        `${part}-slips-scope`,
        parted(
          slips.filter(({ kind }) => kind === "scope"),
          isHeld,
        ),
      ],
      [`${part}-logs`, inLogs(compiler, parted(logsIn(clone), isHeld), slips)],
    ];
  });
  const generated: [string, Iterable<Case>][] = [
    ["fit-own", inOwnPrograms(compiler, count)],
    ["fit-corpus", inCorpus(compiler, corpus, "train", count)],
    ["fit-corpus-two", inCorpus(compiler, corpus, "train", count / 8, 2)],
    ["fit-corpus-three", inCorpus(compiler, corpus, "train", count / 8, 3)],
    ["held-corpus", inCorpus(compiler, corpus, "valid", count / 2)],
    ["held-corpus-three", inCorpus(compiler, corpus, "valid", count / 4, 3)],
  ];
  for (const set of [...real, ...generated]) {
    const [name, cases] = set;
    const path = join(out, `${name}.jsonl`);
    if (existsSync(path)) continue;
    const decisions: Decision[] = [];
    for (const each of cases) {
      const decision = await decisionOn(checker, each, real.includes(set));
      if (decision) decisions.push(decision);
    }
    await writeJsonLines(path, decisions);
    console.log(name);
  }
}
