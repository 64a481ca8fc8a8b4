import { isBlameable, statusOf } from "../compiler/status.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { gatherEvidence } from "../evidence/gather.ts";
import { type Pause, type Problem, WhatIf } from "../evidence/what-if.ts";
import type { Checker } from "../project/checker.ts";
import { checkFile, type SourceFile } from "../project/snapshot.ts";
import { repairsWithoutTypes } from "../repairs/advise.ts";
import type { Repair } from "../repairs/repair.ts";
import { proposeRepairs } from "../repairs/types/propose.ts";
import { verifyInOrder } from "../repairs/verify.ts";

/** What the compiler has been asked about one error. A syntax or scope error needs no evidence. */
export interface Examination {
  problem: Problem;
  typed?: { whatIf: WhatIf; evidence: Evidence };
  /** The most promising first. Only the first few have been tried. */
  repairs: Repair[];
}

/** Budgets count checks, not time, so that a diagnosis is the same on every machine. */
export interface Budget {
  evidence: number;
  repairs: number;
  /** How many of the nodes above the error are probed. */
  levels?: number;
  /** Long shots are proposed too. */
  isWide?: boolean;
}

export const BLAME_BUDGET: Budget = { evidence: 200, repairs: 30 };

export async function examine(problem: Problem, budget: Budget, pause?: Pause): Promise<Examination> {
  if (!isBlameable(problem.failure)) {
    return {
      problem,
      repairs: statusOf(problem.failure) === "type-error" ? [] : repairsWithoutTypes(problem),
    };
  }
  const whatIf = new WhatIf(problem);
  const evidence = await gatherEvidence(whatIf, { checks: budget.evidence, levels: budget.levels, pause });
  const repairs = await verifyInOrder(
    whatIf,
    proposeRepairs(whatIf, evidence, budget.isWide),
    budget.repairs,
    pause,
  );
  return { problem, typed: { whatIf, evidence }, repairs };
}

/** All that ranking and explaining need of a type error. */
export interface Findings {
  evidence: Evidence;
  repairs: Repair[];
}

/** A file's first type error, examined as it is for blame. Training examples are made of this. */
export async function findingsOn(checker: Checker, source: SourceFile): Promise<Findings | undefined> {
  const file = checkFile(checker, source);
  const failure = file.failures.find(isBlameable);
  const { typed, repairs = [] } = failure ? await examine({ file, failure }, BLAME_BUDGET) : {};
  return typed && { evidence: typed.evidence, repairs };
}
