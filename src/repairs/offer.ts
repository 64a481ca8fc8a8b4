import type { Fix } from "../analysis/diagnosis.ts";
import type { Pause } from "../evidence/evidence.ts";
import type { Workbench } from "../project/workbench.ts";
import { inOrder, overlaps, spanAfter } from "../syntax/span.ts";
import { type Draft, FollowUp, lowered, MOST_FIXES } from "./search.ts";

/** Checks the edited program from scratch, so that what a fix claims owes nothing to stand-ins. */
export function certify(bench: Workbench, { title, hint, edits }: Draft): Fix {
  const edited = bench.edited(edits);
  const isComplete = edited.survey().length === 0;
  const places = edits.map((edit) => {
    const { from } = spanAfter(
      edit,
      edits.filter((other) => other !== edit),
    );
    return { from: from - 1, to: from + edit.insert.length + 1 };
  });
  const signature = [...edited.accepted]
    .filter(([definition]) => places.some((place) => overlaps(place, definition)))
    .map(([, accepted]) => accepted.signature())
    .filter(Boolean)
    .join("\n");
  return { title, hint, edits: inOrder(edits), signature, isComplete };
}

function joined(drafts: readonly Draft[]): Draft | undefined {
  const edits = inOrder(drafts.flatMap((draft) => draft.edits));
  if (edits.some((edit, index) => index > 0 && edit.from < (edits[index - 1]?.to ?? 0))) return undefined;
  const title = drafts.map((draft, index) => (index > 0 ? lowered(draft.title) : draft.title)).join("; ");
  return { title, hint: drafts[0]?.hint ?? "", edits };
}

/** Fixes for the whole program, from those for each of its errors. */
export async function joinFixes(bench: Workbench, perError: readonly Fix[][], pause?: Pause): Promise<Fix[]> {
  const firsts = perError.flatMap((fixes) => fixes.slice(0, 1));
  if (firsts.length === 0 || firsts.length < perError.length) return [];
  const variations = [1, 2].flatMap((rank) =>
    perError.flatMap((fixes, index) => (fixes[rank] ? [firsts.with(index, fixes[rank])] : [])),
  );
  const complete: Fix[] = [];
  for (const choice of [firsts, ...variations.slice(0, 8)]) {
    if (complete.length === MOST_FIXES) break;
    await pause?.();
    const draft = joined(choice);
    const fix = choice.length === 1 ? choice[0] : draft && certify(bench, draft);
    if (fix?.isComplete) complete.push(fix);
  }
  // Setting one error aside can hide another, which shows only now.
  const start = complete.length === 0 ? joined(firsts) : undefined;
  const finished = start && (await new FollowUp(pause).finish(bench, start, new Map()));
  return finished ? [certify(bench, finished)] : complete;
}
