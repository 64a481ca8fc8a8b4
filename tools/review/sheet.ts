import { createPatch } from "diff";
import type { DiagnosedError, Diagnosis } from "../../src/analysis/diagnosis.ts";
import { hintFor } from "../../src/analysis/presentation.ts";
import { CONFIDENT } from "../../src/analysis/verdict.ts";
import { positionOf, textOf } from "../../src/syntax/span.ts";
import { Random } from "../mistakes/random.ts";
import type { Drawn } from "./draw.ts";

/** A program is shown whole, unless it is longer than this many lines on either side of its repair. */
const CONTEXT = 12;
const LONGEST_PLACE = 70;

/** A file may have older errors too, such as names that OCaml has since removed. */
const errorFor = ({ kind = "" }: Drawn, { errors }: Diagnosis): DiagnosedError | undefined =>
  errors.find(({ status }) => status.startsWith(kind.split(":")[0] ?? "")) ?? errors[0];

/** All that a student reads before the fixes, as one paragraph, so that its layout does not tell the version. */
export function wordsOn(drawn: Drawn, answer: Diagnosis): string {
  const error = errorFor(drawn, answer);
  if (!error) return "(No error is reported.)";
  const [suspect] = error.suspects;
  const span = suspect ?? error.compiler;
  const code = textOf(drawn.source, span).replace(/\s+/g, " ").slice(0, LONGEST_PLACE);
  const place = `${suspect && suspect.p < CONFIDENT ? "Perhaps at" : "At"} «${code}», line ${positionOf(drawn.source, span.from).line}:`;
  const { note, remedy, is, needs, difference, readAs } = suspect?.reason ?? {};
  const hint = error.hint ?? hintFor(error, suspect);
  const words = [note, remedy, is?.text, needs?.text, difference, readAs && `Read as \`${readAs}\`.`, hint];
  const said = [...new Set(words.filter(Boolean))];
  return [place, ...(said.length > 0 ? said : ["(Only the compiler's message.)"])].join(" ");
}

/** The order in which an error's versions are shown. */
export const orderFor = ({ id }: Pick<Drawn, "id">, versions: readonly string[]): string[] =>
  new Random(`order ${id}`).shuffled(versions.toSorted());

export function entryFor(drawn: Drawn, number: number, words: readonly string[]): string {
  const [source = "", fix = ""] = [drawn.source, drawn.fix].map(
    (text) => `${text.replaceAll("\r", "").trimEnd()}\n`,
  );
  const repair = createPatch("", source, fix, "", "", { context: CONTEXT }).split("\n").slice(4).join("\n");
  const lettered = words.map((each, index) => `${"ABCDEF"[index]}. ${each}`);
  return `## ${number}\n\n${repair}\n${lettered.join("\n")}\n\n`;
}
