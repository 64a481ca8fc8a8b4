import { weakNumbering } from "../compiler/results.ts";
import type { Pause } from "../evidence/what-if.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import { sum } from "../rank/places.ts";
import type { RankedRepair } from "../rank/ranking.ts";
import { blanksOf, filled } from "../repairs/blanks.ts";
import { isOfferable, isSketch, lowered } from "../repairs/repair.ts";
import { inOrder, overlaps, spanAfter } from "../syntax/span.ts";
import type { Fix, Question, Sketch, Suggestion } from "./diagnosis.ts";
import { questionOn } from "./question.ts";

/** What is offered for one error, or for a whole file. */
export interface Offer {
  fixes: Fix[];
  sketch?: Sketch;
  question?: Question;
}

const USUAL_FIXES = 3;
/** Unless more are asked for, a fix below either of these is noise. */
const LEAST_P = 0.05;
const LEAST_SHARE_OF_FIRST = 0.1;
const LEAST_EARLY_P = 0.3;
const MOST_SPARE_JOINS = 8;

export const rounded = (p: number): number => Math.round(p * 1e4) / 1e4;

/** Checks the edited file from scratch, so that what a fix claims owes nothing to patches. */
export function certified(file: CheckedFile, { title, hint, edits, p }: Suggestion): Fix {
  const made = filled(edits);
  const edited = file.edited(made);
  const places = made.map((edit) => {
    const { from } = spanAfter(
      edit,
      made.filter((other) => other !== edit),
    );
    return { from: from - 1, to: from + edit.insert.length + 1 };
  });
  const signature = edited.program.definitions
    .filter((definition) => edited.isSound(definition) && places.some((place) => overlaps(place, definition)))
    .map((definition) => edited.entryOf(definition).accepted.signature(edited.scope))
    .filter(Boolean)
    .join("\n");
  return {
    title,
    hint,
    edits: inOrder(edits),
    p: rounded(p),
    signature: weakNumbering()(signature),
    isComplete: edited.failures.length === 0,
  };
}

function worthShowing<T extends { p: number }>(ranked: readonly T[], most: number | undefined): T[] {
  const least = Math.max(LEAST_P, LEAST_SHARE_OF_FIRST * (ranked[0]?.p ?? 0));
  return most === undefined
    ? ranked.filter(({ p }) => p >= least).slice(0, USUAL_FIXES)
    : ranked.slice(0, most);
}

const sketchOf = (file: CheckedFile, { title, hint, edits, p }: Suggestion): Sketch => ({
  title,
  hint,
  edits,
  p: rounded(p),
  blanks: blanksOf(file, edits),
});

/** `most` asks for that many fixes, however unlikely. */
export async function offerFor(
  file: CheckedFile,
  ranked: readonly RankedRepair[],
  most: number | undefined,
  pause?: Pause,
): Promise<Offer> {
  const drafts = ranked.map(({ repair: { title = "", hint, edits }, p }) => ({ title, hint, edits, p }));
  const [first] = worthShowing(drafts, most);
  const fixes: Fix[] = [];
  for (const draft of worthShowing(
    drafts.filter((each) => !isSketch(each)),
    most,
  )) {
    await pause?.();
    fixes.push(certified(file, draft));
  }
  const question = questionOn(file, drafts);
  return {
    fixes,
    ...(first && isSketch(first) && { sketch: sketchOf(file, first) }),
    ...(question && { question }),
  };
}

/** A likely fix that blame has found already, so that no one waits for the longer search. That search may replace it. */
export async function earlyOfferFor(
  file: CheckedFile,
  ranked: readonly RankedRepair[],
  pause?: Pause,
): Promise<Offer> {
  const likely = ranked.filter(
    ({ repair, p }) => p >= LEAST_EARLY_P && isOfferable(repair) && !isSketch(repair),
  );
  return offerFor(file, likely.slice(0, 1), 1, pause);
}

function joined(all: readonly Suggestion[]): Suggestion | undefined {
  // The errors of a pasted transcript share one repair.
  const drafts = [...new Map(all.map((draft) => [JSON.stringify(draft.edits), draft])).values()];
  const edits = inOrder(drafts.flatMap((draft) => draft.edits));
  if (edits.some((edit, index) => index > 0 && edit.from < (edits[index - 1]?.to ?? 0))) return undefined;
  const title = drafts.map((draft, index) => (index > 0 ? lowered(draft.title) : draft.title)).join("; ");
  return { title, hint: drafts[0]?.hint ?? "", edits, p: drafts.reduce((product, { p }) => product * p, 1) };
}

/** The likeliest ways to choose one fix for each error. */
function likeliestChoices(perError: readonly Fix[][], count: number): Fix[][] {
  const logP = (choice: readonly Fix[]): number => sum(choice.map(({ p }) => Math.log(p + 1e-6)));
  return perError.reduce<Fix[][]>(
    (choices, fixes) =>
      choices
        .flatMap((choice) => fixes.map((fix) => [...choice, fix]))
        .sort((a, b) => logP(b) - logP(a))
        .slice(0, count),
    [[]],
  );
}

/** What makes the whole file check, from what is offered for each of its errors. */
export async function offerForAll(
  file: CheckedFile,
  offers: readonly Offer[],
  most = USUAL_FIXES,
  pause?: Pause,
): Promise<Offer> {
  // One repair may mend several errors.
  const fixes = offers.flatMap((offer) => offer.fixes.filter(({ isComplete }) => isComplete));
  const choices =
    offers.length > 1
      ? likeliestChoices(
          offers.map((offer) => offer.fixes),
          most + MOST_SPARE_JOINS,
        )
      : [];
  let joins = 0;
  for (const choice of choices.filter((each) => !each.some(({ isComplete }) => isComplete))) {
    if (joins === most) break;
    await pause?.();
    const draft = joined(choice);
    const fix = draft && certified(file, draft);
    if (!fix?.isComplete) continue;
    fixes.push(fix);
    joins++;
  }
  const distinct = new Map(fixes.map((fix) => [JSON.stringify(fix.edits), fix]));
  const firsts = offers.flatMap(({ sketch, fixes }): Suggestion[] => (sketch ? [sketch] : fixes.slice(0, 1)));
  const draft = firsts.length === offers.length && firsts.some(isSketch) ? joined(firsts) : undefined;
  const sketch = draft && certified(file, draft);
  return {
    fixes: [...distinct.values()].sort((a, b) => b.p - a.p).slice(0, most),
    ...(sketch?.isComplete && { sketch: sketchOf(file, sketch) }),
  };
}
