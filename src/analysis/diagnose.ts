import { CheckAborted } from "../compiler/compiler.ts";
import { isBlameable } from "../compiler/status.ts";
import type { Pause } from "../evidence/what-if.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import type { Checker } from "../project/checker.ts";
import { refusalOf } from "../project/limits.ts";
import { snapshotOf } from "../project/snapshot.ts";
import { summarise } from "../project/summary.ts";
import type { Model } from "../rank/network/model.ts";
import { withSketchesPooled } from "../rank/ranking.ts";
import { isOfferable } from "../repairs/repair.ts";
import { editsBetween } from "../syntax/edits.ts";
import { blameErrors, contextOf } from "./blame.ts";
import type { Diagnosis, Request, Stage } from "./diagnosis.ts";
import { earlyOfferFor, type Offer, offerFor, offerForAll } from "./fixes.ts";
import { hasAssertions, rankTested, type TryOut } from "./intent.ts";
import { refused } from "./refusal.ts";
import { assemble, compilerFirst } from "./report.ts";
import { searchRepairs } from "./search.ts";
import { explained, withFixes } from "./warnings.ts";

export interface Tools {
  checker: Checker;
  /** Without it, type errors get the compiler's verdict alone. */
  model?: Model;
  pause?: Pause;
  /** Without it, repairs are not run. */
  tryOut?: TryOut;
}

export interface Progress {
  stage: Stage;
  diagnosis: Diagnosis;
  /** Some error gets no suspects or fixes without the model. */
  needsModel?: boolean;
}

async function* stages(request: Request, { checker, model, pause, tryOut }: Tools): AsyncGenerator<Progress> {
  const { source, expected, textOnly, showsInput, mostFixes, examples = [], lastSound } = request;
  const [file] = snapshotOf(checker, [{ text: source, expected }]).files as [CheckedFile];
  const plainSummary = summarise(file);
  const summary = { ...plainSummary, warnings: explained(file, plainSummary.warnings) };
  const plain = await blameErrors(file, { pause });
  const needsModel = file.failures.some(isBlameable);
  yield {
    stage: plain.length > 0 ? "checked" : summary.warnings.length > 0 ? "blamed" : "complete",
    diagnosis: assemble(plain, summary),
    needsModel,
  };
  if (plain.length === 0 && summary.warnings.length === 0) return;

  const tests =
    tryOut && (examples.length > 0 || hasAssertions(file)) ? { examples, tryOut, pause } : undefined;
  const changes = lastSound === undefined ? undefined : editsBetween(source, lastSound);
  // Only examples are worth keeping blame waiting.
  const intent = { changes, tests: examples.length > 0 ? tests : undefined };
  const cases =
    model && needsModel
      ? await blameErrors(file, { model, isTextOnly: textOnly, pause, known: plain, ...intent })
      : plain;
  const blamed = assemble(cases, summary, showsInput);
  if (plain.length > 0) yield { stage: "blamed", diagnosis: blamed, needsModel };

  const withOffers = (offers: readonly Offer[]): Diagnosis["errors"] =>
    blamed.errors.map((error, index) => ({ ...error, ...offers[index] }));
  const early: Offer[] = [];
  for (const { ranking } of compilerFirst(cases))
    early.push(await earlyOfferFor(file, ranking?.repairs ?? [], pause));
  if (early.some(({ fixes }) => fixes.length > 0))
    yield { stage: "blamed", diagnosis: { ...blamed, errors: withOffers(early) }, needsModel };

  const offers: Offer[] = [];
  for (const found of compilerFirst(cases)) {
    const { repairs } = await rankTested(contextOf(found, true), await searchRepairs(found, pause), tests);
    const offerable = withSketchesPooled(repairs).filter(({ repair }) => isOfferable(repair));
    offers.push(await offerFor(file, offerable, mostFixes, pause));
  }
  yield {
    stage: "complete",
    diagnosis: {
      ...blamed,
      errors: withOffers(offers),
      warnings: await withFixes(file, summary.warnings, pause),
      ...(await offerForAll(file, offers, mostFixes, pause)),
    },
    needsModel,
  };
}

/**
 * Diagnoses a program, giving each stage as soon as it is ready. A program that is refused, or has neither
 * errors nor warnings, is `complete` at once. Leave the loop after `blamed` to skip the search for fixes.
 */
export async function* diagnose(request: Request, tools: Tools): AsyncGenerator<Progress> {
  const refusal = refusalOf(request.source) ?? refusalOf(request.expected ?? "");
  let latest: Diagnosis | undefined;
  try {
    for await (const progress of refusal ? [] : stages(request, tools)) {
      latest = progress.diagnosis;
      yield progress;
    }
    if (refusal) yield { stage: "complete", diagnosis: refused(refusal) };
  } catch (error) {
    // Our own walks over the tree can run out of stack too. Firefox calls that an InternalError.
    const isTooDeep =
      error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
    if (!(error instanceof CheckAborted || isTooDeep)) throw error;
    yield { stage: "complete", diagnosis: latest ?? refused(new CheckAborted(error).message) };
  }
}

/** The diagnosis at its last stage, or at `until`. */
export async function diagnosisOf(
  request: Request,
  tools: Tools,
  until: Stage = "complete",
): Promise<Diagnosis> {
  let last = refused("");
  for await (const { stage, diagnosis } of diagnose(request, tools)) {
    last = diagnosis;
    if (stage === until) break;
  }
  return last;
}
