import { isBlameable } from "../../src/analysis/inquiry.ts";
import { type Investigation, investigate } from "../../src/analysis/investigation.ts";
import { CheckAborted } from "../../src/compiler/compiler.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Toplevel } from "../../src/project/toplevel.ts";
import { Workbench } from "../../src/project/workbench.ts";
import { serveTasks } from "../shared/pool.ts";
import type { LabelledCase } from "./cases.ts";

/** Makes this process a worker of `buildShards`, which investigates each case's first error as the page would. */
export function serveBuilder<Item>(
  recordsOf: (labelled: LabelledCase, investigation: Investigation) => Item[],
): void {
  const toplevel = new Toplevel(loadCompiler());
  async function build(labelled: LabelledCase): Promise<Item[]> {
    try {
      const bench = Workbench.of(toplevel, labelled.source, labelled.expected);
      const failure = bench.survey().find(isBlameable);
      return failure ? recordsOf(labelled, await investigate(bench, failure)) : [];
    } catch (error) {
      if (error instanceof CheckAborted) return [];
      throw new Error(`Case ${labelled.id} failed: ${error instanceof Error ? error.stack : error}`);
    }
  }
  serveTasks({ build });
}
