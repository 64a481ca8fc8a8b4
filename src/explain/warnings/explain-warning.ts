import type { CheckedFile } from "../../project/checked-file.ts";
import { contains, type Message } from "../../syntax/span.ts";
import type { Misunderstanding } from "../reason.ts";
import { capitalised } from "../wording.ts";
import { CASES } from "./cases.ts";
import { STATEMENTS } from "./statements.ts";
import { type Proposal, Warned } from "./warned.ts";

/** The beginner's bugs that compile. Of two entries that hold, the earlier is told. */
export const WARNINGS = [...CASES, ...STATEMENTS];

export const numberOf = ({ message }: Message): number => Number(/^Warning (\d+)/.exec(message)?.[1]);

/** The misunderstanding behind one of the compiler's warnings, if it is one that beginners meet, and edits that may undo it. */
export function explainWarning(
  file: CheckedFile,
  warning: Message,
): { reason: Misunderstanding; proposals: Proposal[] } | undefined {
  const definition = file.program.definitions.find((each) => contains(each, warning));
  if (!definition) return undefined;
  const warned = new Warned(file, definition, warning);
  for (const { kind, tell } of WARNINGS.filter(({ numbers }) => numbers.includes(numberOf(warning)))) {
    const telling = tell(warned);
    if (!telling) continue;
    const { note, remedy, hint, proposals = [] } = telling;
    return { reason: { kind, note: capitalised(note), ...(remedy && { remedy }), hint }, proposals };
  }
  return undefined;
}
