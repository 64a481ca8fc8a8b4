import { z } from "zod";
import { readJsonLines, writeJsonLines, writeWhole } from "../shared/json-lines.ts";
import type { Cutting, Piece } from "./ocaml/cut.ts";
import type { CorpusProgram } from "./programs.ts";
import { type Candidate, type Selection, selectPrograms } from "./select.ts";
import { fileName, isSkipped, type Origin, type SkippedFile } from "./source-file.ts";
import { readSplitFiles } from "./stages.ts";
import { outputPath, type Workspace } from "./workspace.ts";

export interface CuttingSummary {
  candidates: number;
  dropped: Selection["dropped"];
  skipped: SkippedFile[];
  /** Of each program, in the order of `programs.jsonl`. */
  sizes: Pick<Piece, "tokens" | "definitions">[];
}

/** A logged solution is cut already, and its helpers belong to other problems. */
const CUTTINGS: Record<Origin, Cutting> = { repository: "pieces", seed: "both", sp14: "whole" };

async function heldOutPieces({ exclude, workers, log }: Workspace): Promise<Piece[]> {
  if (!exclude) return [];
  const programs = z.array(z.object({ fix: z.string() })).safeParse(readJsonLines(exclude));
  if (!programs.success) throw new Error(`Each line of ${exclude} needs a program in its "fix" field.`);
  const inputs = programs.data.map(({ fix }) => ({ text: fix, cutting: "both" as const }));
  const pieces = (await workers.map("cut", inputs)).map((result) => (isSkipped(result) ? [] : result));
  for (const [index, { length }] of pieces.entries()) {
    if (length === 0)
      log(`Record ${index + 1} of ${exclude} has no well-typed program, so it excludes nothing.`);
  }
  return pieces.flat();
}

export async function cut(workspace: Workspace): Promise<void> {
  const heldOut = await heldOutPieces(workspace);
  const files = readSplitFiles(workspace);
  const inputs = files.map(({ text, origin }) => ({ text, cutting: CUTTINGS[origin] }));
  const results = await workspace.workers.map("cut", inputs);
  const skipped: SkippedFile[] = [];
  const candidates = files.flatMap((file, index): Candidate[] => {
    const result = results[index] ?? [];
    if (!isSkipped(result)) {
      return result.map((piece) => ({ ...piece, origin: file.origin, file: file.unit, split: file.split }));
    }
    skipped.push({ file: fileName(file), ...result });
    return [];
  });
  const { programs, dropped } = selectPrograms(candidates, heldOut);
  const sizes = programs.map(({ tokens, definitions }) => ({ tokens, definitions }));
  const summary: CuttingSummary = { candidates: candidates.length, dropped, skipped, sizes };
  await writeJsonLines(
    outputPath(workspace, "programs"),
    programs.map(
      ({ id, origin, file, split, source }): CorpusProgram => ({ id, origin, file, split, source }),
    ),
  );
  await writeWhole(outputPath(workspace, "cutting"), [JSON.stringify(summary)]);
  workspace.log(`cut: ${programs.length} programs of ${candidates.length} candidates`);
}
