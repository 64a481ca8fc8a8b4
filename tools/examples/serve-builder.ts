import { type Findings, findingsOn } from "../../src/analysis/examine.ts";
import { CheckAborted } from "../../src/compiler/compiler.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { serveTasks } from "../shared/pool.ts";
import type { GroupedCase } from "./groups.ts";

/** Makes this process a worker of `buildShards`, which examines each case's first error as the page would. */
export function serveBuilder<Item>(recordsOf: (labelled: GroupedCase, findings: Findings) => Item[]): void {
  const checker = new Checker(loadCompiler());
  async function build(labelled: GroupedCase): Promise<Item[]> {
    try {
      const findings = await findingsOn(checker, { text: labelled.source, expected: labelled.expected });
      return findings ? recordsOf(labelled, findings) : [];
    } catch (error) {
      if (error instanceof CheckAborted) return [];
      throw new Error(`Case ${labelled.id} failed: ${error instanceof Error ? error.stack : error}`);
    }
  }
  serveTasks({ build });
}
