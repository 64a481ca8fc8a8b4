import { CheckAborted } from "../compiler/compiler.ts";
import { statusOf } from "../compiler/status.ts";
import type { Pause } from "../evidence/evidence.ts";
import { explain } from "../explain/explain.ts";
import { refusalOf } from "../project/limits.ts";
import { type Summary, summarise } from "../project/summary.ts";
import type { Toplevel } from "../project/toplevel.ts";
import { type Failure, Workbench } from "../project/workbench.ts";
import { shownPosition } from "../rank/input/reading.ts";
import type { Model } from "../rank/network/model.ts";
import { type Advice, advise } from "../repairs/hints/advise.ts";
import { certify, joinFixes } from "../repairs/offer.ts";
import { MOST_FIXES, searchFixes } from "../repairs/search.ts";
import { inOrder, spanOf } from "../syntax/span.ts";
import type { Blame, DiagnosedError, Diagnosis, Fix, Request, Stage } from "./diagnosis.ts";
import { type Inquiry, inquire } from "./inquiry.ts";

export interface Tools {
  toplevel: Toplevel;
  /** Without it, there is only the compiler's verdict. */
  model?: Model;
  pause?: Pause;
}

export interface Progress {
  stage: Stage;
  diagnosis: Diagnosis;
}

const MOST_SUSPECTS = 3;
/** Hints cost a few parses each, so a file that is broken throughout gets them for its first errors. */
const MOST_ADVISED = 12;
const NOTHING: Summary = { definitions: [], warnings: [], unwritten: [], expectationProblems: [] };

const rounded = (p: number): number => Math.round(p * 1e4) / 1e4;

export const refused = (refusal: string): Diagnosis => ({
  ...assemble([], [], NOTHING),
  status: "refused",
  refusal,
});

function assemble(errors: DiagnosedError[], tokens: Blame[], summary: Summary, fixes: Fix[] = []): Diagnosis {
  const [first] = errors;
  return {
    status: first?.status ?? "ok",
    compiler: first?.compiler ?? null,
    tokens,
    suspects: first?.suspects ?? [],
    fixes,
    errors,
    ...summary,
  };
}

/** The compiler parses a whole file before it checks any of it, so it stops at a syntax error first. */
function compilerFirst(inquiries: Inquiry[]): Inquiry[] {
  const unparsed = inquiries.find(({ failure }) => statusOf(failure) === "syntax-error");
  return unparsed ? [unparsed, ...inquiries.filter((each) => each !== unparsed)] : inquiries;
}

function report({ failure, investigation, judgement }: Inquiry, advice: Advice | undefined): DiagnosedError {
  return {
    status: statusOf(failure),
    definition: spanOf(failure.definition),
    name: failure.definition.names[0],
    compiler: { ...failure.reported(), message: failure.message() },
    expectation: failure.expectation?.line,
    hint: advice?.hint,
    suspects: (judgement?.ranking ?? []).slice(0, MOST_SUSPECTS).map(({ node, p }) => ({
      ...spanOf(node),
      p: rounded(p),
      reason: investigation && explain(investigation, node),
    })),
    fixes: [],
  };
}

/** A token that takes part in several errors has the highest of its blames. */
function mergedBlame(inquiries: readonly Inquiry[]): Blame[] {
  const byStart = new Map<number, Blame>();
  for (const token of inquiries.flatMap(({ judgement }) => judgement?.tokens ?? [])) {
    byStart.set(token.from, { ...token, p: rounded(Math.max(token.p, byStart.get(token.from)?.p ?? 0)) });
  }
  return inOrder([...byStart.values()]);
}

async function* stages(request: Request, { toplevel, model, pause }: Tools): AsyncGenerator<Progress> {
  const clean = Workbench.of(toplevel, request.source, request.expected);
  const surveyed = clean.fork();
  let inquiries = compilerFirst(surveyed.survey().map((failure) => ({ failure, bench: surveyed })));
  const summary = summarise(surveyed);
  const advice = new Map(
    inquiries
      .filter(({ failure }) => statusOf(failure) !== "type-error")
      .slice(0, MOST_ADVISED)
      .map(({ failure }) => [failure.definition, advise(surveyed, failure)]),
  );
  const adviceOn = (failure: Failure): Advice | undefined =>
    statusOf(failure) === "type-error" ? undefined : advice.get(failure.definition);
  const reports = (): DiagnosedError[] =>
    inquiries.map((inquiry) => ({
      ...report(inquiry, adviceOn(inquiry.failure)),
      ...(request.showsInput && { input: inquiry.judgement?.positions.map(shownPosition) }),
    }));
  const checked = assemble(reports(), [], summary);
  yield { stage: inquiries.length === 0 ? "complete" : "checked", diagnosis: checked };
  if (!model || inquiries.length === 0) return;

  inquiries = compilerFirst(await inquire(clean, model, request.textOnly ?? false, pause));
  const blamed = assemble(reports(), mergedBlame(inquiries), summary);
  yield { stage: "blamed", diagnosis: blamed };

  const fixes: Fix[][] = [];
  for (const { failure, bench, investigation, judgement } of inquiries) {
    // An error that showed only once this one was patched is not this one's to fix.
    for (const other of inquiries)
      if (!bench.standIns.has(other.failure.definition)) bench.setAside(other.failure.definition);
    const found = investigation ? await searchFixes(investigation, judgement?.ranking ?? [], pause) : [];
    const drafts = [...(adviceOn(failure)?.drafts ?? []), ...found];
    const certified = drafts.slice(0, MOST_FIXES).map((draft) => certify(clean, draft));
    fixes.push(certified.sort((a, b) => Number(b.isComplete) - Number(a.isComplete)));
  }
  const errors = blamed.errors.map((error, index) => ({ ...error, fixes: fixes[index] ?? [] }));
  yield {
    stage: "complete",
    diagnosis: assemble(errors, blamed.tokens, summary, await joinFixes(clean, fixes, pause)),
  };
}

/**
 * Diagnoses a program, giving each stage as soon as it is ready. A well-typed or refused program is
 * `complete` at once. Leave the loop after `blamed` to skip the search for fixes.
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
