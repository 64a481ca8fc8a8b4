import type { Limits, Outcome } from "./results.ts";

// The endings for which the toplevel has no words.

const count = (amount: number): string => amount.toLocaleString("en");
const size = (bytes: number): string =>
  bytes % 2 ** 20 === 0 ? `${count(bytes / 2 ** 20)} MB` : `${count(bytes)} bytes`;

export function atLimit(limit: Exclude<keyof Limits, "stack">, limits: Limits): Outcome {
  const text = {
    steps: `Stopped at the limit of ${count(limits.steps)} steps. It may be in an endless loop.`,
    output: `Stopped at the limit of ${size(limits.output)} of output.`,
    memory: `Stopped at the limit of ${size(limits.memory)} of memory.`,
  }[limit];
  return { kind: "limit", limit, text };
}

export const skipped = (needs: string): Outcome => ({
  kind: "skipped",
  needs,
  text: `Not run: it uses \`${needs}\`, which could not be defined.`,
});

export const exited = (status: number): Outcome => ({
  kind: "exited",
  status,
  text: `Exited with status ${status}.`,
});

export const STOPPED: Outcome = { kind: "stopped", text: "Stopped." };

export const CRASHED: Outcome = {
  kind: "crashed",
  text: "Crashed: a value was used at a wrong type, as `Obj.magic` and `external` allow.",
};

/** The toplevel has sentences of its own for these. */
export const FATAL_EXCEPTIONS: Record<string, string> = {
  Stack_overflow: "Stack overflow during evaluation (looping recursion?).",
  Out_of_memory: "Out of memory during evaluation.",
};

/** As under `ocaml FILE`, from how a script's last phrase ended. */
export function exitStatusOf(last: Outcome | undefined): number {
  if (last?.kind === "exited") return last.status;
  return last === undefined || last.kind === "done" ? 0 : 2;
}
