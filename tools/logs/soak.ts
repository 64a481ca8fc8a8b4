import { Command } from "commander";
import type { Answer } from "../../src/analysis/engine/api.ts";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { spansIn } from "../../src/syntax/span.ts";
import { answersTo } from "../eval/answers.ts";
import { Random } from "../mistakes/random.ts";
import { eventsIn, logsIn } from "./events.ts";

/** Keeps the command line within the system's limit. */
const BATCH = 2000;

function faultOf(source: string, answer: Answer): string | undefined {
  const isOutside = spansIn(answer).some(({ from, to }) => !(0 <= from && from <= to && to <= source.length));
  return answer.refusal ?? answer.incomplete ?? (isOutside ? "A span lies outside the text." : undefined);
}

async function soak(name: string, sources: readonly string[]): Promise<void> {
  const counts = new Map<string, number>([["faults", 0]]);
  for (let from = 0; from < sources.length; from += BATCH) {
    const batch = sources.slice(from, from + BATCH);
    for (const [index, answer] of (await answersTo(batch, { fixes: true })).entries()) {
      const source = batch[index] ?? "";
      const fault = faultOf(source, answer);
      if (fault) {
        console.error(`${fault}\n${JSON.stringify(source)}`);
        process.exitCode = 1;
      }
      const outcome = fault ? "faults" : answer.status;
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    }
  }
  console.log(
    `${sources.length} ${name}: ${[...counts].map(([outcome, count]) => `${count} ${outcome}`).join(", ")}`,
  );
}

async function run(clone: string, options: { files: number; phrases?: number }): Promise<void> {
  const [phrases, files] = [new Set<string>(), new Set<string>()];
  for (const log of logsIn(clone)) {
    for (const { body, ocaml = [] } of eventsIn(log)) {
      files.add(body);
      for (const phrase of ocaml) phrases.add(phrase.in);
    }
  }
  const random = new Random("soak");
  await soak("phrases", random.shuffled([...phrases]).slice(0, options.phrases));
  await soak("files", random.shuffled([...files]).slice(0, options.files));
}

await new Command("npm run soak --")
  .description(
    "Gives the command what students really typed, and lists each crash, hang or span outside the text.",
  )
  .argument("<clone>", "of github.com/ucsd-progsys/yunounderstand-data")
  .option("--phrases <count>", "a sample of the distinct phrases (default: all)", wholeNumber(0, 1_000_000))
  .option("--files <count>", "a sample of the whole files", wholeNumber(0, 1_000_000), 2000)
  .action(run)
  .parseAsync();
