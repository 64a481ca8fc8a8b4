import { EXAMPLES } from "../../src/app/gallery/gallery.ts";
import type { Edit } from "../../src/syntax/span.ts";
import { readBenchmark } from "../benchmark.ts";
import { readSeeds } from "../corpus/seeds.ts";
import { Random } from "../mistakes/random.ts";
import { readJsonLines } from "../shared/json-lines.ts";

export const SHORT_PROGRAMS: string[] = EXAMPLES.filter(({ expected }) => !expected).map(
  ({ source }) => source,
);

/** SP14, since timings are tuned on these and FA15 is kept for testing. */
export const benchmarkSample = (clone: string, count: number): string[] =>
  new Random("bench")
    .shuffled(readBenchmark(clone, "sp14"))
    .slice(0, count)
    .map(({ bad }) => bad);

/** From a file with one JSON object a line, whose `bad` is a whole program. */
export const homeworkSample = (file: string, count: number): string[] =>
  new Random("homework")
    .shuffled(readJsonLines<{ bad: string }>(file))
    .slice(0, count)
    .map(({ bad }) => bad);

export const FILE_LINES = [30, 300, 3000] as const;

const BROKEN = `let rec weighted_total scale entries =
  match entries with
  | [] -> []
  | (weight, score) :: rest ->
    if weight > 10 then scale * score + weighted_total scale rest
    else weight * score + weighted_total scale rest
`;

export interface LongFile {
  source: string;
  /** Edits the broken definition, which stays broken. No two rounds give the same text. */
  edit(round: number): Edit;
  /** A place in that definition at which to type. */
  cursor: number;
}

const linesIn = (text: string): number => text.split("\n").length;

/** Seed programs one after another, with one mistake at the very end, so that a whole check reads it all. */
export function longFile(lines: number): LongFile {
  let before = "";
  for (const { text } of new Random("file").shuffled(readSeeds("seeds"))) {
    // These would change what the later programs' names mean.
    const spills = /^(open|include|module (List|String|Array)\b|let (rec )?\()/m.test(text);
    if (!spills && linesIn(before + text + BROKEN) < lines) before += `${text};;\n`;
  }
  const source = before + BROKEN;
  const from = source.lastIndexOf("10 then");
  const digits = (round: number): string => String(round < 0 ? 10 : 100 + round);
  return {
    source,
    cursor: from,
    edit: (round) => ({ from, to: from + digits(round - 1).length, insert: digits(round) }),
  };
}
