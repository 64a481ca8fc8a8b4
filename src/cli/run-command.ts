import { exitStatusOf, type Outcome, type RunEvent } from "../analysis/running.ts";
import { NO_VERDICT, UsageError } from "./exit-status.ts";
import { STANDARD_INPUT } from "./input.ts";
import { programAt } from "./program.ts";
import { oneLine, printable } from "./report/style.ts";
import { RunnerFault, RunnerThread } from "./worker/runner-thread.ts";

export interface RunOptions {
  maxSteps: number;
  /** In megabytes. */
  maxOutput: number;
}

/** Waits for the reader, so that a slow one holds the program back. */
const write = (stream: NodeJS.WriteStream, bytes: Uint8Array | string): Promise<unknown> =>
  new Promise((resolve) => stream.write(bytes, resolve));

async function show(event: RunEvent, file: string): Promise<void> {
  if (event.kind === "output") await write(process[event.stream], event.bytes);
  if (event.kind !== "finished") return;
  const { kind, text } = event.phrase.outcome;
  if (kind === "done" || kind === "exited") return;
  const advice = kind === "rejected" ? `\nTo find the cause, run: culprit diagnose ${oneLine(file)}` : "";
  await write(process.stderr, `${printable(text)}${advice}\n`);
}

/** `culprit run`: standard input, standard output and the exit status are those of `ocaml FILE`. */
export async function runCommand(file: string, args: string[], options: RunOptions): Promise<void> {
  const limits = { steps: options.maxSteps, output: options.maxOutput * 2 ** 20 };
  const thread = new RunnerThread();
  // Opened at the first read, so that a program which reads nothing leaves the input to the next.
  let input: AsyncIterator<Uint8Array> | undefined;
  let last: Outcome | undefined;
  // If the reader closes the pipe, the command ends where it stands.
  process.exitCode = NO_VERDICT;
  try {
    const { file: name, source, root = file, ...whereabouts } = await programAt(file, thread);
    await thread.call((api) =>
      api.start(source, { ...whereabouts, name, arguments: args, isScript: true, limits }),
    );
    for (let isOver = false; !isOver; ) {
      const { events, state } = await thread.call((api) => api.advance());
      for (const event of events) {
        await show(event, root);
        if (event.kind === "finished") last = event.phrase.outcome;
      }
      isOver = state === "idle";
      if (state !== "waiting") continue;
      if (file !== STANDARD_INPUT) input ??= process.stdin[Symbol.asyncIterator]();
      const bytes = (await input?.next())?.value;
      await thread.call((api) => api.giveInput(bytes));
    }
    process.exitCode = exitStatusOf(last);
  } catch (error) {
    throw error instanceof RunnerFault ? new UsageError(`${file}: ${error.message}`) : error;
  } finally {
    thread.stop();
    await input?.return?.();
  }
}
