import { Command } from "commander";
import { loadCompiler } from "../../src/compiler/load.ts";
import { statusOf } from "../../src/compiler/status.ts";
import type { CheckedFile, Failure } from "../../src/project/checked-file.ts";
import { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import { rank } from "../../src/rank/ranking.ts";
import { repairsWithoutTypes } from "../../src/repairs/advise.ts";
import { isOfferable } from "../../src/repairs/repair.ts";
import { GENERAL_RULE } from "../../src/repairs/scope/search.ts";
import { overlaps, type Span, spanAfter } from "../../src/syntax/span.ts";
import { digest } from "../shared/digest.ts";
import { eventsIn, logsIn } from "./events.ts";

// Measures the hints on the spring 2014 logs of github.com/ucsd-progsys/yunounderstand-data.

/** A phrase that the course's toplevel rejected, in the file as it stood then. */
interface LoggedError {
  kind: string;
  phrase: string;
  file: string;
}

const checker = new Checker(loadCompiler());

/** The first occurrence of each distinct rejected phrase. */
function readErrors(clone: string): LoggedError[] {
  const errors = new Map<string, LoggedError>();
  for (const log of logsIn(clone)) {
    for (const { body, ocaml = [] } of eventsIn(log)) {
      for (const { in: phrase, type: kind } of ocaml) {
        if (kind && !errors.has(kind + phrase)) errors.set(kind + phrase, { kind, phrase, file: body });
      }
    }
  }
  return [...errors.values()];
}

/** An order that depends on the seed alone. */
const shuffled = (errors: readonly LoggedError[], seed: string): LoggedError[] =>
  errors
    .map((error) => ({ error, key: digest(seed + error.phrase) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ error }) => error);

/** Where a phrase stands in its file. It is found by its tokens, since the file's comments are masked. */
function spanOfPhrase({ phrase, file }: LoggedError): Span | undefined {
  const [sought, all] = [checker.compiler.tokens(phrase), checker.compiler.tokens(file)];
  const start = all.findIndex((_, at) => sought.every(({ text }, step) => all[at + step]?.text === text));
  const [first, last] = [all[start], all[start + sought.length - 1]];
  return first && last && { from: first.from, to: last.to };
}

function failureAt(file: CheckedFile, span: Span, kind: string): Failure | undefined {
  return file.failures.find(
    (failure) => statusOf(failure) === `${kind}-error` && overlaps(failure.definition, span),
  );
}

class Tally {
  readonly counts = new Map<string, number>();

  add(...keys: (string | false | undefined)[]): void {
    for (const key of keys) if (key) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }

  share(key: string, whole: string): string {
    const [count = 0, total = 0] = [this.counts.get(key), this.counts.get(whole)];
    return `  ${key}: ${count} of ${total} (${((100 * count) / Math.max(1, total)).toFixed(1)}%)`;
  }
}

const REPORTED = "an error of that kind for Culprit too";
const SPECIFIC = "with a hint that names a cause";
const FIXED = "with a checked fix";
const TYPED = "with a fix after which the definition type-checks";

const CHECKED = "the ill-typed definition is told from the one that does not parse";
const DIAGNOSED = "a type error is reported in it";

function measureHints(errors: readonly LoggedError[]): void {
  const tallies = { syntax: new Tally(), scope: new Tally(), both: new Tally() };
  const rules = new Tally();
  for (const error of errors) {
    const span = spanOfPhrase(error);
    const file = checkFile(checker, { text: error.file });
    const failure = span && failureAt(file, span, error.kind);
    const repairs = failure ? rank({ places: [] }, repairsWithoutTypes({ file: file, failure })).repairs : [];
    const rule = repairs[0]?.repair.rule;
    const draft = repairs.map(({ repair }) => repair).find(isOfferable);
    const isTyped = (): boolean => {
      const edited = failure && draft && spanAfter(failure.definition, draft.edits);
      return (
        !!edited && !file.edited(draft.edits).failures.some(({ definition }) => overlaps(definition, edited))
      );
    };
    const marks = [
      "logged",
      failure && REPORTED,
      rule && rule !== GENERAL_RULE && SPECIFIC,
      draft && FIXED,
      isTyped() && TYPED,
    ];
    tallies[error.kind === "syntax" ? "syntax" : "scope"].add(...marks);
    tallies.both.add(...marks);
    rules.add(failure && (rule ?? "(no hint)"));
  }
  for (const [name, tally] of Object.entries(tallies)) {
    console.log(`${name === "both" ? "syntax and scope" : name} errors`);
    console.log(tally.share(REPORTED, "logged"));
    for (const key of [SPECIFIC, FIXED, TYPED]) console.log(tally.share(key, REPORTED));
  }
  const ranked = [...rules.counts].sort((a, b) => b[1] - a[1]);
  console.log(`by rule\n  ${ranked.map(([rule, count]) => `${rule} ${count}`).join(", ")}`);
}

/** The log says that a phrase parses and is ill typed, and the compiler that its file does not parse. */
function measureRecovery(errors: readonly LoggedError[], most: number): void {
  const tally = new Tally();
  for (const error of errors) {
    if ((tally.counts.get("files") ?? 0) >= most) break;
    const { compiler } = checker;
    const span =
      compiler.outline(error.file).error && !compiler.outline(error.phrase).error && spanOfPhrase(error);
    // The course's editor could send part of a definition, whose rest then holds the syntax error.
    const next = span ? compiler.tokens(error.file.slice(span.to))[0]?.text : undefined;
    if (!span || !/^(;;|let|type|exception|open)$/.test(next ?? ";;")) continue;
    const file = checkFile(checker, { text: error.file });
    const isLost = file.program.definitions.some((each) => each.kind === "unparsed" && overlaps(each, span));
    tally.add("files", !isLost && CHECKED, failureAt(file, span, "type") && DIAGNOSED);
  }
  console.log("files with a logged type error and a syntax error elsewhere");
  for (const key of [CHECKED, DIAGNOSED]) console.log(tally.share(key, "files"));
}

new Command("hint-coverage")
  .description("Prints how many of the logged syntax and scope errors get a hint and a fix.")
  .argument("<clone>", "a clone of yunounderstand-data")
  .option("--sample <count>", "measure on this many errors, and this many files", Number, Infinity)
  .option("--seed <text>", "which sample", "1")
  .action((clone: string, { sample, seed }: { sample: number; seed: string }) => {
    const errors = shuffled(readErrors(clone), seed);
    measureHints(errors.filter(({ kind }) => kind === "syntax" || kind === "scope").slice(0, sample));
    measureRecovery(
      errors.filter(({ kind }) => kind === "type"),
      sample,
    );
  })
  .parse();
