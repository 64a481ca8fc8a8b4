import type { Stage } from "../../analysis/diagnosis.ts";

/** Moments of a diagnosis. `asked` and `answered` enclose each run of the model. `offered`: a repair can be shown. */
export type Moment = "begun" | "asked" | "answered" | "offered" | Stage;

/** Puts a moment on the browser's performance timeline, where its profiler and `npm run bench` find it. */
export function mark(moment: Moment): void {
  if (moment === "begun") performance.clearMarks();
  performance.mark(moment);
}
