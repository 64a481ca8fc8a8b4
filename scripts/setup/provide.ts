import type { Machine } from "./machine.ts";
import type { Command, Plan } from "./plan.ts";

/** The set-up cannot go on. Its message tells the user what to do. */
export class SetupError extends Error {}

/** The machine and the person that the set-up deals with. */
export interface Host {
  isRoot: boolean;
  inspect(): Machine;
  say(text: string): void;
  /** Absent when there is no terminal to ask at. */
  confirm?(question: string): Promise<boolean>;
  /** Whether the command succeeded. */
  run(words: string[]): boolean;
}

/** Carries out plans until nothing is missing. Returns the prefix under which the tool runs. */
export async function provide(planFor: (machine: Machine) => Plan, host: Host): Promise<string[]> {
  const wordsOf = ({ words, needsRoot }: Command): string[] =>
    needsRoot && !host.isRoot ? ["sudo", ...words] : words;
  const done = new Set<string>();
  // One installation can show that another is needed: apt's versions are unknown before its first update.
  for (;;) {
    const plan = planFor(host.inspect());
    if (plan.kind === "ready") return plan.prefix;
    if (plan.kind === "impossible") throw new SetupError(plan.advice);

    const commands = plan.commands.map(wordsOf);
    const listing = `\n\n  ${commands.map((words) => words.join(" ")).join(" && ")}\n`;
    if (done.has(listing)) {
      throw new SetupError(`Culprit still cannot use ${plan.what}, although this succeeded:${listing}`);
    }
    done.add(listing);

    if (host.isRoot) host.say(`Installing ${plan.what}:${listing}`);
    else if (!host.confirm)
      throw new SetupError(`Culprit needs ${plan.what}. Run this, then try again:${listing}`);
    else if (!(await host.confirm(`Culprit needs ${plan.what}:${listing}\nRun that now?`))) {
      throw new SetupError("Nothing was installed.");
    }
    for (const words of commands) {
      if (!host.run(words)) throw new SetupError(`This failed: ${words.join(" ")}`);
    }
  }
}
