import { useMemo } from "react";
import { applyEdits, type Edit } from "../../syntax/span.ts";
import { withPlainBreaks } from "../formats/draft.ts";
import type { Program } from "../formats/program.ts";
import { useCheckedAside } from "../state/aside.ts";
import { useEngine } from "../state/engine.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { repairIn } from "./repair.ts";

export interface ShownRepair {
  source: string;
  edits: Edit[];
  /** Unknown until the compiler has said. */
  isAccepted: boolean | undefined;
}

/** The author's repair of the program in the editor, for as long as it still fits what the lecturer has typed. */
export function useShownRepair(program: Program | undefined): ShownRepair | undefined {
  const { source, expected } = useSheet();
  const isOffered = useSheet(offersFixes);
  const hasError = useEngine(({ result }) => result?.diagnosis.status !== "ok");
  const edits = useMemo(
    () => (program && isOffered ? repairIn(program, source) : undefined),
    [program, isOffered, source],
  );
  const verdict = useCheckedAside(edits && applyEdits(source, edits), expected);
  const isAccepted = typeof verdict === "object" ? verdict.status === "ok" : undefined;
  const isOriginal = program && source === withPlainBreaks(program.source);
  const fits = isOriginal || (hasError && isAccepted !== false);
  return edits && fits ? { source, edits, isAccepted } : undefined;
}
