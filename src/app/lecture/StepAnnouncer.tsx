import type { ReactNode } from "react";
import { offersFor } from "../../analysis/presentation.ts";
import { CONFIDENT } from "../../analysis/verdict.ts";
import { hunksOf, textOfRow } from "../../syntax/hunks.ts";
import { titleOf } from "../formats/program.ts";
import { useEngine } from "../state/engine.ts";
import { useFocusedError, useFocusedSuspect } from "../state/focus.ts";
import { useSheet } from "../state/sheet.ts";
import { Announcer } from "../verdicts/Announcer.tsx";
import { acceptanceOf, compilerAloud, modelAloud } from "../verdicts/wording.ts";
import type { Found } from "../witness/found.ts";
import { witnessAloud } from "../witness/telling.ts";
import type { ShownRepair } from "./shown-repair.ts";
import type { Step } from "./steps.ts";

function repairAloud({ source, edits }: ShownRepair): string {
  const lines = hunksOf(source, edits).flatMap(({ after }) => after.map((row) => textOfRow(row).trim()));
  return `The author's repair: ${lines.join(", and ")}`;
}

interface Props {
  step: Step;
  repair: ShownRepair | undefined;
  witness: Found | undefined;
}

/** Tells a screen reader what the latest step revealed, and nothing beyond it. */
export function StepAnnouncer({ step, repair, witness }: Props): ReactNode {
  const title = useSheet(titleOf);
  const result = useEngine((engine) => engine.result);
  const error = useFocusedError();
  const reason = useFocusedSuspect(error)?.reason;
  const source = result?.source ?? "";
  const words: Record<Step, string | undefined> = {
    Code: title,
    Compiler: error && compilerAloud(source, error),
    Model: result && error && modelAloud(result, error, CONFIDENT),
    Reason: [reason?.note, reason?.is.text, reason?.needs?.text].join(" "),
    Run: witnessAloud(witness),
    Fix: repair ? repairAloud(repair) : error && offersFor(error)[0]?.title,
  };
  const isWellTyped = step !== "Code" && result?.diagnosis.status === "ok";
  return <Announcer text={`${step}. ${isWellTyped ? acceptanceOf(result).headline : (words[step] ?? "")}`} />;
}
