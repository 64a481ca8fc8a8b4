import { spanOf } from "../syntax/span.ts";
import { type Phrase, wholePhrase } from "./compiler/compiler.ts";
import type { Value } from "./machine/values.ts";
import type { Outcome, Trial, Trials } from "./results.ts";
import type { Execution, Toplevel } from "./toplevel.ts";

/** So many of a program's own phrases may run out of steps. After them, each gets enough only to define things. */
const BUDGETS_PER_PROGRAM = 5;
const LEAST_STEPS = 10_000;

function trialOf(outcome: Outcome): Trial {
  const message = outcome.text;
  switch (outcome.kind) {
    case "done":
      return { status: "passed" };
    case "raised":
      return { status: outcome.exception.startsWith("Assert_failure ") ? "failed" : "raised", message };
    case "limit":
      return { status: "limit", message };
    case "rejected":
    case "skipped":
      return { status: "unchecked", message };
    default:
      return { status: "raised", message };
  }
}

/** The toplevel's limit of steps is each phrase's and each example's. */
export function tryOutOn(toplevel: Toplevel, program: string, examples: readonly string[]): Trials {
  const { machine, inspector } = toplevel;
  const { world, limits } = machine;
  world.hasInputEnded = true;

  function run(phrase: Phrase, steps: number, execution: Execution): Outcome {
    machine.stepsLeft = steps;
    world.outputLeft = limits.output;
    for (const work = toplevel.execute(phrase, execution); ; ) {
      const { done, value } = work.next();
      world.takeOutput();
      if (done) return value;
    }
  }

  function tryPhrase(phrase: Phrase): Trial {
    const left = Math.max(LEAST_STEPS, BUDGETS_PER_PROGRAM * limits.steps - machine.stepsTaken);
    const outcome = run(phrase, Math.min(limits.steps, left), {});
    if (outcome.kind !== "done") toplevel.setAside(phrase);
    return outcome.kind === "exited" && outcome.status === 0 ? { status: "passed" } : trialOf(outcome);
  }

  function tryExample(text: string): Trial {
    let kept: { operand: number; value: Value } | undefined;
    let failure: Trial | undefined;
    const outcome = run(wholePhrase(text), limits.steps, {
      isExample: true,
      observe: () => ({
        keep(operand, value) {
          kept = operand > 0 ? { operand, value } : undefined;
        },
      }),
      describe(printer, result) {
        if (result !== 1)
          failure = {
            status: "failed",
            ...(kept && { actual: printer.kept(inspector, kept.operand, kept.value) }),
          };
        return "";
      },
    });
    // The compiler's place is of no use, since it counts in the example and names the program.
    const trial =
      failure ??
      trialOf(
        outcome.kind === "rejected"
          ? { ...outcome, text: outcome.text.replace(/^File ".*\n/gm, "") }
          : outcome,
      );
    return outcome.kind === "raised" ? { ...trial, status: "raised" } : trial;
  }

  return {
    phrases: toplevel.phrasesOf(program, true).map((phrase) => ({ ...spanOf(phrase), ...tryPhrase(phrase) })),
    examples: examples.map(tryExample),
  };
}
