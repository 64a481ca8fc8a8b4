import { spawnSync } from "node:child_process";
import { diffArrays } from "diff";
import { nativeProgram } from "../../scripts/native.ts";
import type { Answer } from "../../src/analysis/engine/api.ts";
import type { Compiler } from "../../src/compiler/compiler.ts";
import { applyEdits, type Edit } from "../../src/syntax/span.ts";
import type { Case } from "../shared/cases.ts";
import { Meant } from "../shared/meant.ts";

/** How a tool's repairs of one program stand to the one that was meant. */
export interface RepairScore {
  /** What is shown first is what was meant. */
  isHelped: boolean;
  /** That has a probability of at least a half. */
  isSure: boolean;
  /** It is what was meant, or one of the listed fixes is. */
  isReached: boolean;
}

const MOST_REMOVED_TOKENS = 20;
const LONGEST_RUN_MS = 10_000;

/** A fix that is not the reference is as good if it keeps the student's work and passes the case's tests. */
function passesTests(compiler: Compiler, { source, tests = [] }: Case, fixed: string): boolean {
  if (tests.length === 0) return false;
  const [before = [], after = []] = [source, fixed].map((text) =>
    compiler.tokens(text).map((token) => token.text),
  );
  const removed = diffArrays(before, after).flatMap((change) => (change.removed ? change.value : [])).length;
  if (removed > Math.min(MOST_REMOVED_TOKENS, before.length / 3)) return false;
  const verdict = tests.map((test) => `(${test})`).join(" && ");
  const input = `${fixed}\n;;\nlet () = if ${verdict} then print_string "all hold"`;
  const options = { input, encoding: "utf8", timeout: LONGEST_RUN_MS } as const;
  return spawnSync(
    nativeProgram("ocaml"),
    ["-w", "-a", "-I", "+str", "str.cma", "-stdin"],
    options,
  ).stdout.endsWith("all hold");
}

/** Nothing if the case does not say what was meant. */
export function repairScoreOf(
  compiler: Compiler,
  labelled: Case,
  { fixes, sketch }: Answer,
): RepairScore | undefined {
  const { source, fix } = labelled;
  if (fix === undefined) return undefined;
  const meant = new Meant(compiler, source, fix);
  const isMeant = ({ edits }: { edits: Edit[] }): boolean =>
    meant.isMadeBy(edits) || passesTests(compiler, labelled, applyEdits(source, edits));
  const isHelped = sketch ? meant.isMadeBy(sketch.edits) : fixes.slice(0, 1).some(isMeant);
  return {
    isHelped,
    isSure: ((sketch ?? fixes[0])?.p ?? 0) >= 0.5,
    isReached: isHelped || fixes.slice(sketch ? 0 : 1).some(isMeant),
  };
}
