import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { diagnosisOf } from "../../src/analysis/diagnose.ts";
import { searchRepairs } from "../../src/analysis/search.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { statusOf } from "../../src/compiler/status.ts";
import { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import { choicesOf } from "../../src/rank/ranking.ts";
import { repairsWithoutTypes } from "../../src/repairs/advise.ts";
import { isSketch } from "../../src/repairs/repair.ts";
import { symbolsOf } from "../../src/repairs/syntax/fluency.ts";
import { editBetween } from "../../src/syntax/edits.ts";
import { memoised } from "../../src/syntax/lazy.ts";
import { applyEdits, positionOf, type Span } from "../../src/syntax/span.ts";
import { readSeeds } from "../corpus/seeds.ts";
import { Random } from "../mistakes/random.ts";
import type { Decision } from "../ranker/choices.ts";
import { type Case, labelledCases } from "../shared/cases.ts";
import { writeJsonLines, writeWhole } from "../shared/json-lines.ts";
import { Meant } from "../shared/meant.ts";
import { mistakesIn, withoutMistakes, writtenFiles } from "../shared/written-mistakes.ts";
import { eventsIn, logsIn } from "./events.ts";
import { deletionOf, slipIn } from "./slips.ts";

// Learns and measures the repair of syntax errors and unknown names. See docs/syntax.md.

const checker = new Checker(loadCompiler());
const { compiler } = checker;
const written = writtenFiles("mistakes");
const fitted = written.filter(({ isHeldOut }) => !isHeldOut);
const seeds = readSeeds("seeds").map(({ text }) => text);

const RAREST_RUN = 3;
/** The logs hold many versions of the same few functions. */
const WEIGHT_OF_A_LOGGED_PHRASE = 0.2;

async function writeRuns(clone: string): Promise<void> {
  const logged = new Set<string>();
  for (const log of logsIn(clone))
    for (const { ocaml = [] } of eventsIn(log))
      for (const phrase of ocaml) if (!phrase.type) logged.add(phrase.in.trim());
  const counts = new Map<string, Map<string, number>>();
  const count = (text: string, weight: number): void => {
    const symbols = symbolsOf(text, compiler.tokens(text));
    for (const [index, symbol] of symbols.slice(2).entries()) {
      const pair = `${symbols[index]} ${symbols[index + 1]}`;
      const followers = counts.get(pair) ?? new Map<string, number>();
      counts.set(pair, followers.set(symbol, (followers.get(symbol) ?? 0) + weight));
    }
  };
  for (const text of [...seeds, ...fitted.map(({ marked }) => withoutMistakes(marked))]) count(text, 1);
  for (const { marked } of fitted) count(asInToplevel(withoutMistakes(marked)), 0.5);
  for (const text of logged) if (!compiler.outline(text).error) count(`${text};;`, WEIGHT_OF_A_LOGGED_PHRASE);
  const listings = [...counts].flatMap(([pair, followers]) => {
    const usual = [...followers].filter(([, times]) => times >= RAREST_RUN).sort((a, b) => b[1] - a[1]);
    return usual.length > 0
      ? [[pair, usual.map(([symbol, times]) => `${symbol} ${Math.round(times)}`).join(" ")]]
      : [];
  });
  await writeWhole("src/repairs/syntax/token-runs.json", [
    JSON.stringify(Object.fromEntries(listings.sort()), null, 2),
    "\n",
  ]);
}

const linesApart = (source: string, a: Span, b: Span): number =>
  Math.max(
    0,
    positionOf(source, a.from).line - positionOf(source, b.to).line,
    positionOf(source, b.from).line - positionOf(source, a.to).line,
  );

/** What the ranking has to choose among. `composes`: also the repairs that go on to mend the errors that they uncover. */
async function decisionOn({ id, source, fix = "" }: Case, composes: boolean): Promise<Decision | undefined> {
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
  const repairs = composes
    ? await searchRepairs({ problem, examination: { problem, repairs: single } })
    : single;
  const meant = new Meant(compiler, source, fix);
  const matches = repairs.map(({ title, edits }) => title !== undefined && meant.isMadeBy(edits));
  // A sketch stands for the values that no repair has.
  const hasExactMatch = repairs.some((repair, index) => matches[index] && !isSketch(repair));
  const choices = choicesOf({ places: [] }, repairs).map((features, index) => {
    const repair = repairs[index];
    const isMeant = Boolean(repair && matches[index] && !(hasExactMatch && isSketch(repair)));
    const isAtRightPlace =
      repair?.targets.some((target) => linesApart(source, target, change) === 0) ?? false;
    return { features, title: repair?.title, isMeant, isAtRightPlace };
  });
  return { id, stage: "search", choices };
}

const mistakesOf = memoised((file: (typeof written)[number]) => mistakesIn(compiler, file));

const asInToplevel = (text: string): string => text.replace(/\n\nlet \(\) =\s+/g, ";;\n\n");

/** As if the course supplied every third function. */
const withoutSome = (text: string): string =>
  text
    .split(/\n\n(?=let )/)
    .filter((_, index) => index % 3 !== 1)
    .join("\n\n");

/** A quarter of the slips fall in a definition that also has a type error, which their repair leaves alone. */
function* generated(files: typeof written, texts: readonly string[], count: number): Iterable<Case> {
  const random = new Random("slips");
  for (let index = 0; index < count; index++) {
    const file = random.pick(files) as (typeof written)[number];
    const sound = withoutMistakes(file.marked);
    const faulty = index % 4 === 0 ? random.pick(mistakesOf(file))?.source : undefined;
    const variants = [
      faulty,
      random.pick(texts),
      sound,
      asInToplevel(sound),
      faulty,
      random.pick(texts),
      sound,
      withoutSome(sound),
    ];
    const text = variants[index % variants.length] ?? sound;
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

async function writeDecisions(options: { slips: string; count: string; out: string }): Promise<void> {
  const sets: [name: string, cases: Iterable<Case>][] = ["syntax", "scope"].flatMap((kind) => {
    const cases = labelledCases(options.slips).filter((each) => each.kind === kind);
    return [
      [`fit-slips-${kind}`, cases.filter((_, index) => index % 3 !== 0)],
      [`held-slips-${kind}`, cases.filter((_, index) => index % 3 === 0)],
    ];
  });
  sets.push(["fit-generated", generated(fitted, seeds, Number(options.count))]);
  for (const [name, cases] of sets) {
    const path = join(options.out, `${name}.jsonl`);
    if (existsSync(path)) continue;
    const decisions: Decision[] = [];
    for (const each of cases) {
      const decision = await decisionOn(each, name.includes("slips"));
      if (decision) decisions.push(decision);
    }
    await writeJsonLines(path, decisions);
    console.log(name);
  }
}

const LEAST_LINES = 100;

async function measureDeletions({ count, misses }: { count: string; misses?: boolean }): Promise<void> {
  const texts = written.filter(({ isHeldOut }) => isHeldOut).map(({ marked }) => withoutMistakes(marked));
  const long: string[] = [];
  let joined = "";
  for (const text of texts) {
    joined += `${text}\n`;
    if (joined.split("\n").length <= LEAST_LINES) continue;
    long.push(joined);
    joined = "";
  }
  const files = long
    .map((text) => checkFile(checker, { text }))
    .filter(({ failures }) => failures.length === 0);
  const random = new Random("deletions");
  const rows: { status: string; culprit: boolean; compiler: boolean; milliseconds: number }[] = [];
  for (let drawn = 0; drawn < Number(count); drawn++) {
    const { program } = random.pick(files) as (typeof files)[number];
    const token = random.pick(program.tokens);
    if (!token) continue;
    const source = applyEdits(program.source, [deletionOf(program, token)]);
    const start = performance.now();
    const diagnosis = await diagnosisOf({ source }, { checker: new Checker(compiler) }, "checked");
    const milliseconds = performance.now() - start;
    const isNear = (span: Span | null | undefined): boolean =>
      Boolean(
        span &&
          linesApart(source, { from: span.from, to: span.from }, { from: token.from, to: token.from }) <= 1,
      );
    const { status, suspects } = diagnosis;
    rows.push({ status, culprit: isNear(suspects[0]), compiler: isNear(diagnosis.compiler), milliseconds });
    if (misses && /syntax|scope/.test(status) && !isNear(suspects[0]))
      console.log(
        `${token.text} on line ${positionOf(source, token.from).line}, in ${source.slice(source.lastIndexOf("\n", token.from) + 1).split("\n")[0]}\n  ${diagnosis.errors[0]?.hint}`,
      );
  }
  console.log(`${count} tokens deleted from ${files.length} files`);
  for (const status of ["syntax-error", "scope-error"]) {
    const own = rows.filter((row) => row.status === status);
    const share = (tool: "culprit" | "compiler"): string =>
      ((100 * own.filter((row) => row[tool]).length) / own.length).toFixed(1);
    const times = own.map(({ milliseconds }) => Math.round(milliseconds)).sort((a, b) => a - b);
    console.log(
      `${status}: ${own.length}, within a line: Culprit ${share("culprit")}%, the compiler ${share("compiler")}%; median ${times[times.length >> 1]} ms, longest ${times.at(-1)} ms`,
    );
  }
}

const command = new Command("npm run untyped --");
command
  .command("runs <clone>")
  .description(
    "Counts runs of three tokens in seeds/, mistakes/ and the SP14 logs of a clone of yunounderstand-data.",
  )
  .action(writeRuns);
command
  .command("decisions")
  .description("Writes what the ranking has to choose among, for training/ranker.py. Run it again to resume.")
  .requiredOption(
    "--slips <file>",
    "phrases from the SP14 logs, each with its student's repair; a third are held out",
  )
  .option("--count <number>", "how many slips to make in seeds/ and mistakes/", "1000")
  .option("--out <folder>", "empty it after any change to the repairs or their features", "work/untyped")
  .action(writeDecisions);
command
  .command("deletions")
  .description(
    "Deletes one token at a time from the held-out files of mistakes/, joined to 100 lines or more, and tells how near the first suspect is.",
  )
  .option("--count <number>", "how many tokens", "600")
  .option("--misses", "lists the deletions that it is not near")
  .action(measureDeletions);
await command.parseAsync();
