import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { markdownTable } from "markdown-table";
import * as z from "zod/mini";
import { type Drawn, SETS } from "./draw.ts";
import { orderFor } from "./sheet.ts";

export const VERDICTS_FILE = fileURLToPath(new URL("../../study/review.csv", import.meta.url));

/** By the letter that a reviewer writes. */
const VERDICTS: Record<string, string> = { n: "names", t: "true", m: "misleads" };

const verdict = z.object({
  round: z.coerce.number(),
  set: z.enum(SETS),
  id: z.string(),
  version: z.string(),
  verdict: z.enum(Object.values(VERDICTS)),
});

export type Verdict = z.infer<typeof verdict>;

export const readVerdicts = (): Verdict[] =>
  z.array(verdict).parse(parse(readFileSync(VERDICTS_FILE), { columns: true, bom: true }));

/** Reads marks such as `17 nt`: an entry's number on the sheet, then a letter for each of its paragraphs. */
export function verdictsFrom(
  marks: string,
  round: number,
  drawn: readonly Pick<Drawn, "id" | "set">[],
  versions: readonly string[],
): Verdict[] {
  const byNumber = new Map(
    [...marks.matchAll(/(\d+) +([a-z]+)/g)].map(([, number, letters]) => [Number(number), letters]),
  );
  return drawn.flatMap(({ id, set }, index) =>
    orderFor({ id }, versions).map((version, place) => {
      const given = VERDICTS[byNumber.get(index + 1)?.[place] ?? ""];
      if (!given) throw new Error(`Entry ${index + 1} needs one of n, t and m for each of its paragraphs.`);
      return { round, set, id, version, verdict: given };
    }),
  );
}

export function tally(verdicts: readonly Verdict[]): string {
  const runs = [...new Set(verdicts.map(({ round, version }) => `${round} ${version}`))].sort();
  const rows = runs.map((run) => {
    const own = verdicts.filter(({ round, version }) => `${round} ${version}` === run);
    const count = (name: string, set?: string): number =>
      own.filter((each) => each.verdict === name && (!set || each.set === set)).length;
    const bySet = SETS.map(
      (set) => `${count("names", set)} of ${own.filter((each) => each.set === set).length}`,
    );
    return [...run.split(" "), ...Object.values(VERDICTS).map((name) => String(count(name))), ...bySet];
  });
  return markdownTable([
    ["Round", "Version", "Names it", "Only true", "Misleads", ...SETS.map((set) => `Names, ${set}`)],
    ...rows,
  ]);
}
