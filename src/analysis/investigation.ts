import { type Evidence, gatherEvidence, type Pause } from "../evidence/evidence.ts";
import { WhatIf } from "../evidence/what-if.ts";
import type { Failure, Workbench } from "../project/workbench.ts";
import { proposeRepairs, type Repair, tryRepairs } from "../repairs/repairs.ts";

/** All that the compiler is asked about one error before the model is. */
export interface Investigation extends Evidence {
  /** The most promising first. Only the first few have been tried. */
  repairs: Repair[];
}

const REPAIR_PROBES = 70;

/** `bench` must have been surveyed, so that every other error is set aside. */
export async function investigate(bench: Workbench, failure: Failure, pause?: Pause): Promise<Investigation> {
  const evidence = await gatherEvidence(new WhatIf(bench, failure), pause);
  const repairs = proposeRepairs(evidence);
  await tryRepairs(evidence, repairs, REPAIR_PROBES, pause);
  return { ...evidence, repairs };
}
