import type { Whereabouts } from "../analysis/projects.ts";
import { type Example, examplesIn, type Trial } from "../analysis/running.ts";
import { type Verdict, verdictOf } from "../analysis/verdict.ts";
import type { Span } from "../syntax/span.ts";
import type { FileResult } from "./batch.ts";
import { UsageError } from "./exit-status.ts";
import { readInput } from "./input.ts";
import { RunnerFault, type RunnerThread } from "./worker/runner-thread.ts";

/** What `--examples` adds to a file's JSON. */
export interface Tested {
  /** Each with its span in the file of examples. */
  examples: (Example & Trial)[];
  /** The program's own phrases that check, but did not run to their end. */
  failures: (Span & Trial)[];
}

/** `failing`: it has no errors, but some example has not passed. */
export type FileVerdict = Verdict | "failing";

/** Far more than an example's steps take. */
const MS_PER_EXAMPLE = 5000;

export async function readExamples(file: string): Promise<Example[]> {
  const { text, refusal } = await readInput(file);
  if (text === undefined) throw new UsageError(`--examples ${file}: ${refusal}`);
  const examples = examplesIn(text);
  if (examples.length === 0)
    throw new UsageError(`--examples ${file}: This holds no examples, so every program would pass.`);
  return examples;
}

export async function testedOn(
  examples: Example[],
  { source, answer }: FileResult,
  thread: RunnerThread,
  whereabouts?: Whereabouts,
): Promise<Tested> {
  const all = (trial: Trial): Tested => ({
    examples: examples.map((example) => ({ ...example, ...trial })),
    failures: [],
  });
  if (answer.status === "refused") return all({ status: "unchecked", message: "The file was not checked." });
  try {
    const texts = examples.map(({ text }) => text);
    const trials = await thread.call(
      (api) => api.tryOut(source, texts, undefined, whereabouts),
      MS_PER_EXAMPLE * examples.length,
    );
    return {
      examples: examples.map((example, index) => ({ ...example, ...(trials.examples[index] as Trial) })),
      failures: trials.phrases.filter(({ status }) => status !== "passed" && status !== "unchecked"),
    };
  } catch (error) {
    if (error instanceof RunnerFault) return all({ status: "limit", message: error.message });
    throw error;
  }
}

export function verdictOfFile({ answer, tested }: FileResult): FileVerdict {
  const verdict = verdictOf(answer);
  const isAccepted = verdict === "passed" || verdict === "unfinished" || verdict === "empty";
  return isAccepted && tested?.examples.some(({ status }) => status !== "passed") ? "failing" : verdict;
}
