import type { Pause } from "../evidence/what-if.ts";
import { explainWarning, numberOf } from "../explain/warnings/explain-warning.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import { summarise } from "../project/summary.ts";
import { blanksOf, filled } from "../repairs/blanks.ts";
import { isSketch } from "../repairs/repair.ts";
import { type Edit, inOrder, type Message, spanAfter } from "../syntax/span.ts";
import type { Warning, WarningFix } from "./diagnosis.ts";

/** These bound the work on a file that is warned about throughout. Each fix that is tried checks the file again. */
const MOST_EXPLAINED = 50;
const MOST_MENDED = 12;

export const explained = (file: CheckedFile, warnings: readonly Message[]): Warning[] =>
  warnings.map((warning, index) => {
    const reason = index < MOST_EXPLAINED ? explainWarning(file, warning)?.reason : undefined;
    return { ...warning, ...(reason && { reason }) };
  });

/** Whether edits remove a warning, and bring no error and no other warning. */
function removes(
  file: CheckedFile,
  all: readonly Message[],
  warning: Message,
  edits: readonly Edit[],
): boolean {
  const made = filled(edits);
  const edited = file.edited(made);
  if (edited.failures.length > file.failures.length) return false;
  const left = summarise(edited).warnings;
  const isKnown = (each: Message): boolean =>
    all.some(
      (old) =>
        old !== warning &&
        numberOf(old) === numberOf(each) &&
        spanAfter(old, made).from <= each.to &&
        each.from <= spanAfter(old, made).to,
    );
  return left.length < all.length && left.every(isKnown);
}

/** Gives each warning the first of its edits that the compiler bears out. */
export async function withFixes(
  file: CheckedFile,
  warnings: readonly Warning[],
  pause?: Pause,
): Promise<Warning[]> {
  async function fixFor(warning: Warning): Promise<WarningFix | undefined> {
    for (const { title, edits } of explainWarning(file, warning)?.proposals ?? []) {
      await pause?.();
      if (edits.length === 0 || !removes(file, warnings, warning, edits)) continue;
      const ordered = inOrder(edits);
      return { title, edits: ordered, ...(isSketch({ edits }) && { blanks: blanksOf(file, ordered) }) };
    }
    return undefined;
  }
  const mended: Warning[] = [];
  for (const [index, warning] of warnings.entries()) {
    const fix = index < MOST_MENDED ? await fixFor(warning) : undefined;
    mended.push({ ...warning, ...(fix && { fix }) });
  }
  return mended;
}
