import { offersFixes, useSheet } from "../state/sheet.ts";
import { goToProgram, goToStep, useView } from "../state/show.ts";

const STEPS = ["Code", "Compiler", "Model", "Reason", "Run", "Fix"] as const;

export type Step = (typeof STEPS)[number];

export const stepsWith = (fixes: boolean): Step[] => STEPS.filter((step) => fixes || step !== "Fix");

/** One step on or back, into the neighbouring program at either end. */
export function stepBy(direction: 1 | -1): void {
  const { show } = useView.getState();
  if (!show) return;
  const last = stepsWith(offersFixes(useSheet.getState())).length - 1;
  const step = show.step + direction;
  if (step < 0) goToProgram(show.index - 1, last);
  else if (step > last) goToProgram(show.index + 1);
  else goToStep(step);
}
