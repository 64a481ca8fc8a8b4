import { useMemo } from "react";
import { applyEdits, type Edit } from "../../syntax/span.ts";
import { subjectOf } from "../engine/subject.ts";
import { withPlainBreaks } from "../formats/draft.ts";
import type { Program } from "../formats/program.ts";
import { withOpen } from "../formats/project.ts";
import { useCheckedAside, useUnsoundOthers } from "../state/aside.ts";
import { useEngine } from "../state/engine.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { repairIn } from "./repair.ts";

export interface ShownRepair {
  source: string;
  /** In a project, the file that it changes. */
  path?: string;
  edits: Edit[];
  /** Unknown until the compiler has said. */
  isAccepted: boolean | undefined;
}

/** The author's repair of the program in the editor, for as long as it still fits what the lecturer has typed. */
export function useShownRepair(program: Program | undefined): ShownRepair | undefined {
  const sheet = withOpen(useSheet(), program?.file ?? "");
  const { source } = sheet;
  const isOffered = useSheet(offersFixes);
  const hasError = useEngine(({ result }) => result?.diagnosis.status !== "ok");
  const edits = useMemo(
    () => (program && isOffered ? repairIn(program, source) : undefined),
    [program, isOffered, source],
  );
  const repaired = edits && { ...sheet, source: applyEdits(source, edits) };
  const verdict = useCheckedAside(repaired && subjectOf(repaired));
  const unsound = useUnsoundOthers(repaired);
  const isAccepted =
    typeof verdict === "object" && unsound ? verdict.status === "ok" && unsound.length === 0 : undefined;
  const isOriginal = program && source === withPlainBreaks(program.source);
  const fits = isOriginal || (hasError && isAccepted !== false);
  return edits && fits ? { source, path: sheet.others && sheet.file, edits, isAccepted } : undefined;
}
