import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Span } from "../src/syntax/span.ts";

export type Term = "sp14" | "fa15";

/** An ill-typed student program from the data of "Learning to Blame" (Seidel et al., 2017). */
export interface BenchmarkCase {
  id: string;
  /** The program. All other fields are label, and must not reach the model's input. */
  bad: string;
  /** The student's next version that compiled. */
  fix: string;
  /** The expressions that the student changed. */
  changed: Span[];
  /** The expressions in the type error's slice. A token is labelled if it is in both lists. */
  slice: Span[];
}

/** The spans of a program that a listing gives as `(line,column)-(line,column)`. */
function spansListed(program: string, listing: string): Span[] {
  const lineStarts = [0, ...Array.from(program.matchAll(/\n/g), ({ index }) => index + 1)];
  const offset = (line = "", column = ""): number =>
    (lineStarts[Number(line) - 1] ?? Number.NaN) + Number(column);
  return [...listing.matchAll(/\((\d+),(\d+)\)-\((\d+),(\d+)\)/g)]
    .map(([, ...at]) => ({ from: offset(at[0], at[1]), to: offset(at[2], at[3]) }))
    .filter(({ from, to }) => from < to);
}

/** Reads one term from a clone of github.com/ucsd-progsys/nate. */
export function readBenchmark(clone: string, term: Term): BenchmarkCase[] {
  const folder = join(clone, "data", term);
  if (!existsSync(folder)) {
    throw new Error(`${clone} has no data/${term}: it should be a clone of github.com/ucsd-progsys/nate.`);
  }
  return readdirSync(folder)
    .filter((name) => name.endsWith(".ml"))
    .sort()
    .map((name) => {
      const [bad = "", labels = ""] = readFileSync(join(folder, name), "utf8").split("\n(* fix");
      const spansUnder = (heading: string): Span[] =>
        spansListed(bad, labels.split(`(* ${heading}`)[1]?.split("*)")[0] ?? "");
      return {
        id: name.replace(".ml", ""),
        bad,
        fix: labels.split("\n*)")[0] ?? "",
        changed: spansUnder("changed spans"),
        slice: spansUnder("type error slice"),
      };
    });
}

/** The places that another tool gave for a program, best first, as the benchmark's authors recorded them. */
export const publishedSpans = (
  clone: string,
  term: Term,
  tool: "sherrloc" | "mycroft",
  { id, bad }: Pick<BenchmarkCase, "id" | "bad">,
): Span[] => spansListed(bad, readFileSync(join(clone, "data", term, tool, `${id}.ml.out`), "utf8"));
