import { whyUnapplied } from "../../analysis/verdict.ts";
import type { FileResult } from "../batch.ts";
import { verdictOfFile } from "../examples.ts";

/** JSON lets these stand as they are, but terminals obey them, and some readers break lines at them. */
const TROUBLESOME = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function jsonLine(result: FileResult): string {
  const { file, answer, tested } = result;
  const verdict = verdictOfFile(result);
  // A script that reads only `status` must not take this for a pass.
  const withheld = verdict === "unapplied" && { status: "refused", refusal: whyUnapplied(answer) };
  return JSON.stringify({ file, verdict, ...answer, ...tested, ...withheld }).replace(
    TROUBLESOME,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
