import workerpool from "workerpool";
import { isBlameable } from "../../src/diagnosis/inquiry.ts";
import { type Investigation, investigate } from "../../src/diagnosis/investigation.ts";
import { Workbench } from "../../src/diagnosis/workbench.ts";
import { CheckAborted } from "../../src/ocaml/compiler.ts";
import { loadCompiler } from "../../src/ocaml/load.ts";
import { Toplevel } from "../../src/ocaml/toplevel.ts";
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
  workerpool.worker({ build });
}
