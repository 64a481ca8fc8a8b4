import { LRUCache } from "lru-cache";
import { useEffect, useState } from "react";
import type { Whereabouts } from "../../analysis/projects.ts";
import { type Example, examplesIn, type Trial, type Trials } from "../../analysis/running.ts";
import { isSameCode, type Subject } from "../engine/subject.ts";
import { runnerOnDemand } from "../running/spawn.ts";
import { useEngine } from "../state/engine.ts";

/** What became of each example of a text, for one version of a program. */
export interface Tried {
  subject: Subject;
  examples: string;
  lines: (Example & Trial)[];
  /** Why they could not be run. There are then no lines. */
  trouble?: string;
}

const DEBOUNCE_MS = 250;
/** The steps are counted, but a file can hold many examples, and the compiler's work has no budget. */
const PATIENCE_MS = 30_000;
const REPAIR_PATIENCE_MS = 5000;
/** Work on a text that has changed gets this long to end by itself, which saves starting another worker. */
const GRACE_MS = 1500;

// A worker of their own, so that examples and a long run do not wait for each other.
const runner = runnerOnDemand();
const known = new LRUCache<string, Tried>({ max: 20 });
let queue: Promise<unknown> = Promise.resolve();

async function tryOut(subject: Subject, examples: string, signal: AbortSignal): Promise<Tried> {
  const { source, path, files } = subject;
  const lines = examplesIn(examples);
  const worker = runner();
  const timers: ReturnType<typeof setTimeout>[] = [];
  const endIn = (ms: number): void =>
    void timers.push(setTimeout(() => worker.end(new Error("They took too long.")), ms));
  const abandon = (): void => endIn(GRACE_MS);
  try {
    // Not timed: the runner or a library may still be downloading.
    await worker.call((api) => api.provide(source, { path, files }));
    signal.throwIfAborted();
    signal.addEventListener("abort", abandon);
    endIn(PATIENCE_MS);
    const trials = await worker.call((api) =>
      api.tryOut(
        source,
        lines.map(({ text }) => text),
        undefined,
        { path, files },
      ),
    );
    return {
      subject,
      examples,
      lines: lines.map((line, index) => ({ ...line, ...(trials.examples[index] as Trial) })),
    };
  } catch (error) {
    return { subject, examples, lines: [], trouble: (error as Error).message };
  } finally {
    signal.removeEventListener("abort", abandon);
    for (const timer of timers) clearTimeout(timer);
  }
}

/** Runs a candidate repair for the diagnosis, which goes on without an answer that takes too long. */
export function tryRepair(
  program: string,
  examples: string[],
  steps: number,
  whereabouts?: Whereabouts,
): Promise<Trials | undefined> {
  const worker = runner();
  const trials = worker
    .call((api) => api.provide(program, whereabouts))
    .then(() => worker.call((api) => api.tryOut(program, examples, steps, whereabouts)));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, REPAIR_PATIENCE_MS, undefined);
    trials.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Tries examples on a program, once the compiler has given its first verdict. It gives the latest answer, which may
 * be for an earlier text. Without a program or examples, the runner is not even loaded.
 */
export function useTrials(subject: Subject | undefined, examples: string): Tried | undefined {
  const [tried, setTried] = useState<Tried>();
  const hasVerdict = useEngine(({ result }) => result !== undefined);
  const isNeeded = subject !== undefined && examplesIn(examples).length > 0;
  // Expected types play no part in a run.
  const key = isNeeded ? JSON.stringify([{ ...subject, expected: "" }, examples]) : undefined;
  useEffect(() => {
    if (key === undefined || !hasVerdict) return;
    const [asked, lines] = JSON.parse(key) as [Subject, string];
    const wanted = new AbortController();
    const timer = setTimeout(() => {
      queue = queue.then(async () => {
        if (wanted.signal.aborted) return;
        const answer = known.get(key) ?? (await tryOut(asked, lines, wanted.signal));
        if (!answer.trouble) known.set(key, answer);
        if (!wanted.signal.aborted) setTried(answer);
      });
    }, DEBOUNCE_MS);
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [key, hasVerdict]);
  return isNeeded ? tried : undefined;
}

/** The answer, if it is for this very text. */
export const ifFresh = (tried: Tried | undefined, subject: Subject, examples: string): Tried | undefined =>
  tried && isSameCode(tried.subject, subject) && tried.examples === examples ? tried : undefined;
