import { isBlameable } from "../compiler/status.ts";
import type { Pause, WhatIf } from "../evidence/what-if.ts";
import { filled } from "../repairs/blanks.ts";
import { isOfferable, type Repair } from "../repairs/repair.ts";
import { keyOf, proposeRepairs } from "../repairs/types/propose.ts";
import { verifyInOrder } from "../repairs/verify.ts";
import { contains } from "../syntax/span.ts";
import type { Examination } from "./examine.ts";

const MORE_REPAIRS = 25;
const MOST_COUNTED = 8;
const VICTIMS_ASKED = 4;

/** The definitions that both this error and a later one depend on. */
function sharedWithLaterErrors({ file, failure, dependencies, slice }: WhatIf): WhatIf["slice"] {
  const later = file.failures.filter((each) => isBlameable(each) && each.from > failure.definition.to);
  const theirs = new Set(
    later.slice(0, VICTIMS_ASKED).flatMap((each) => dependencies.sliceFor(each.definition)),
  );
  return slice.filter((definition) => definition !== failure.definition && theirs.has(definition));
}

/**
 * An error's repairs, with those of the definitions that later errors depend on too, and with how many of
 * those errors each mends. One wrong field is likelier than three wrong uses of it.
 */
export async function withCommonCauses({ typed, repairs }: Examination, pause?: Pause): Promise<Repair[]> {
  const shared = typed ? sharedWithLaterErrors(typed.whatIf) : [];
  if (!typed || shared.length === 0) return repairs;
  const { whatIf, evidence } = typed;
  const isShared = ({ edits, losesCode }: Repair): boolean =>
    !losesCode && edits.every((edit) => shared.some((definition) => contains(definition, edit)));
  const keyFor = ({ edits }: Repair): string => keyOf(evidence.source, filled(edits));
  const known = new Set(repairs.map(keyFor));
  const more = proposeRepairs(whatIf, evidence, true).filter((repair) => !known.has(keyFor(repair)));
  const candidates = [...repairs, ...more].filter(isShared);
  const counted: Repair[] = [];
  let countsLeft = MOST_COUNTED;
  for (const repair of await verifyInOrder(whatIf, candidates, MORE_REPAIRS, pause)) {
    if (repair.verdict && isOfferable(repair) && countsLeft-- > 0) {
      await pause?.();
      const left = whatIf.file.patched(filled(repair.edits)).failures.length;
      const alsoMends = Math.max(0, whatIf.file.failures.length - 1 - left);
      counted.push({ ...repair, verdict: { ...repair.verdict, alsoMends } });
    } else counted.push(repair);
  }
  return [...repairs.filter((repair) => !isShared(repair)), ...counted];
}
