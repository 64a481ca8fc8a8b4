import { statusOf } from "../compiler/status.ts";
import type { Pause } from "../evidence/evidence.ts";
import { holeAt } from "../evidence/probes.ts";
import type { Definition } from "../project/program.ts";
import { editedText, editsWithin, type Failure, type Workbench } from "../project/workbench.ts";
import { blame, type Judgement } from "../rank/blame.ts";
import type { Model } from "../rank/network/model.ts";
import { contains } from "../syntax/span.ts";
import { ancestors } from "../syntax/tree.ts";
import { type Investigation, investigate } from "./investigation.ts";

/** One independent error, with what the model made of it if it is a type error. */
export interface Inquiry {
  failure: Failure;
  /** The program with every other error set aside. */
  bench: Workbench;
  investigation?: Investigation;
  judgement?: Judgement;
}

/** Later errors keep the compiler's message alone, which bounds the work on a file that is broken throughout. */
const MOST_BLAMED = 12;
const PATCHES_TRIED = 3;

export const isBlameable = (failure: Failure): boolean =>
  statusOf(failure) === "type-error" || failure.kind === "missing-rec";

/** The benches in which one of the likeliest suspects is a hole that clears the error. */
function patchedBenches(
  bench: Workbench,
  { findings, whatIf, definitions }: Investigation,
  { ranking }: Judgement,
): Workbench[] {
  const holes = ranking
    .slice(0, PATCHES_TRIED)
    .flatMap(
      ({ node }) =>
        [node, ...ancestors(node)].find((each) => findings.get(each)?.hole.effect === "clears") ?? [],
    );
  return [...new Set(holes)].map((node) => {
    const patched = bench.fork();
    const edits = holeAt(whatIf.program.source, node);
    const isTouched = (each: Definition): boolean =>
      each === whatIf.failure.definition || contains(each, node);
    for (const definition of definitions.filter(isTouched)) {
      patched.standIns.set(definition, {
        kind: definition.kind,
        text: editedText(definition, editsWithin(definition, edits)),
      });
    }
    return patched;
  });
}

/**
 * Goes through the errors in order. After each, the suspect is replaced by a hole, not its whole
 * definition by a stub: so its other victims are not reported, and a wrong call of it still is.
 */
export async function inquire(
  clean: Workbench,
  model: Model,
  isTextOnly: boolean,
  pause?: Pause,
): Promise<Inquiry[]> {
  const inquiries: Inquiry[] = [];
  let settled = clean.fork();
  for (let blamed = 0; ; ) {
    const bench = settled.fork();
    const failures = bench.survey();
    const failure = blamed < MOST_BLAMED ? failures.find(isBlameable) : undefined;
    for (const other of failures.slice(0, failure && failures.indexOf(failure)))
      inquiries.push({ failure: other, bench });
    if (!failure) return inquiries;

    const investigation = await investigate(bench, failure, pause);
    const judgement = await blame(investigation, model, isTextOnly);
    inquiries.push({ failure, bench, investigation, judgement });
    blamed++;

    for (const [definition, standIn] of bench.standIns) {
      if (definition.from <= failure.definition.from) settled.standIns.set(definition, standIn);
    }
    if (failure.definition === bench.program.definitions.at(-1)) return inquiries;
    const remaining = patchedBenches(settled, investigation, judgement).map((patched) => ({
      patched,
      count: patched.fork().survey().length,
    }));
    settled = remaining.sort((a, b) => a.count - b.count)[0]?.patched ?? settled;
  }
}
