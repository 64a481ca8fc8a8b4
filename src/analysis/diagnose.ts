import { CheckAborted } from "../compiler/compiler.ts";
import { isBlameable } from "../compiler/status.ts";
import type { Pause } from "../evidence/what-if.ts";
import type { Project } from "../project/project.ts";
import { isInterface } from "../project/sources.ts";
import { summarise } from "../project/summary.ts";
import type { Model } from "../rank/network/model.ts";
import { withSketchesPooled } from "../rank/ranking.ts";
import { isOfferable } from "../repairs/repair.ts";
import { editsBetween } from "../syntax/edits.ts";
import { blameErrors, contextOf } from "./blame.ts";
import type { Diagnosis, Request, Stage } from "./diagnosis.ts";
import { earlyOfferFor, type Offer, offerFor, offerForAll } from "./fixes.ts";
import { hasAssertions, rankTested, type TryOut } from "./intent.ts";
import { ExaminedText } from "./project/examined-text.ts";
import { diagnoseInterface } from "./project/interface.ts";
import { projectOf, refusalOfRequest, type Workshop } from "./project/subject.ts";
import { surveyed } from "./project/surveyed.ts";
import { refused } from "./refusal.ts";
import { assemble, compilerFirst } from "./report.ts";
import { searchRepairs } from "./search.ts";
import { explained, withFixes } from "./warnings.ts";

export interface Tools extends Workshop {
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

async function* stages(request: Request, tools: Tools): AsyncGenerator<Progress> {
  const { model, pause } = tools;
  const { source, path, files, textOnly, showsInput, mostFixes, examples = [], lastSound } = request;
  if (isInterface(path ?? "")) {
    const project = (await projectOf(request, tools)) as Project;
    yield { stage: "complete", diagnosis: diagnoseInterface(project, tools.libraries), needsModel: false };
    return;
  }
  const { subject, isGiven, completed } = await surveyed(request, tools);
  const plainSummary = summarise(subject.file);
  const summary = {
    ...plainSummary,
    warnings: isGiven ? [] : explained(subject.file, plainSummary.warnings),
  };
  const alone = new ExaminedText(subject, request, false);
  const plain = await blameErrors(subject.file, { pause, bounds: alone });
  const needsModel = subject.file.failures.some(isBlameable);
  yield {
    stage: plain.length > 0 ? "checked" : summary.warnings.length > 0 ? "blamed" : "complete",
    diagnosis: completed(alone.inFiles(assemble(plain, summary))),
    needsModel,
  };
  if (plain.length === 0 && summary.warnings.length === 0) return;

  const text = new ExaminedText(subject, request, model !== undefined && needsModel);
  const { file } = text;
  const shown = (diagnosis: Diagnosis): Diagnosis => completed(text.inFiles(diagnosis));
  const { tryOut: run } = tools;
  const tryOut: TryOut | undefined =
    run && ((program, lines, steps) => run(program, lines, steps, { path, files }));
  const tests =
    tryOut && (examples.length > 0 || hasAssertions(file)) ? { examples, tryOut, pause } : undefined;
  const changes = lastSound === undefined ? undefined : text.spansFor(editsBetween(source, lastSound));
  // Only examples are worth keeping blame waiting.
  const intent = { changes, tests: examples.length > 0 ? tests : undefined };
  const cases =
    model && needsModel
      ? await blameErrors(file, { model, isTextOnly: textOnly, pause, known: plain, bounds: text, ...intent })
      : plain;
  const blamed = assemble(cases, summary, showsInput);
  if (plain.length > 0) yield { stage: "blamed", diagnosis: shown(blamed), needsModel };

  const withOffers = (offers: readonly Offer[]): Diagnosis["errors"] =>
    blamed.errors.map((error, index) => ({ ...error, ...offers[index] }));
  const early: Offer[] = [];
  for (const { ranking } of compilerFirst(cases))
    early.push(await earlyOfferFor(file, ranking?.repairs ?? [], pause));
  if (early.some(({ fixes }) => fixes.length > 0))
    yield { stage: "blamed", diagnosis: shown({ ...blamed, errors: withOffers(early) }), needsModel };

  const offers: Offer[] = [];
  for (const found of compilerFirst(cases)) {
    const allowed = (await searchRepairs(found, pause)).filter((repair) => text.allows(repair));
    const { repairs } = await rankTested(contextOf(found, true), allowed, tests);
    const offerable = withSketchesPooled(repairs).filter(({ repair }) => isOfferable(repair));
    offers.push(await offerFor(file, offerable, mostFixes, pause));
  }
  yield {
    stage: "complete",
    diagnosis: shown({
      ...blamed,
      errors: withOffers(offers),
      warnings: await withFixes(subject.file, summary.warnings, pause),
      ...(await offerForAll(file, offers, mostFixes, pause)),
    }),
    needsModel,
  };
}

/**
 * Diagnoses a program, giving each stage as soon as it is ready. A program that is refused, or has neither
 * errors nor warnings, is `complete` at once. Leave the loop after `blamed` to skip the search for fixes.
 */
export async function* diagnose(request: Request, tools: Tools): AsyncGenerator<Progress> {
  const refusal = refusalOfRequest(request);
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
