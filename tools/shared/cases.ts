import * as z from "zod/mini";
import type { Compiler } from "../../src/compiler/compiler.ts";
import type { Span } from "../../src/syntax/span.ts";
import { readBenchmark, type Term } from "../benchmark.ts";
import { SPLITS, type Split } from "../corpus/split.ts";
import { readJsonLines } from "./json-lines.ts";

/** An ill-typed program, and where its mistake is. */
export interface Case {
  id: string;
  source: string;
  /** The program that was meant, where the data says. */
  fix?: string;
  /** Boolean expressions that are true of the program that was meant. */
  tests?: string[];
  /** Its expected types. */
  expected?: string;
  /** The kind of mistake, where the data says. */
  kind?: string;
  /** That of the file which a generated mistake came from. */
  split?: Split;
  /** The expressions that a fix changed. */
  causes: Span[];
  /** The type error's slice. Only the benchmark has one, and it is scored by the benchmark's rules. */
  slice?: Span[];
}

export function benchmarkCases(clone: string, term: Term): Case[] {
  return readBenchmark(clone, term).map(({ id, bad, fix, changed, slice }) => ({
    id,
    source: bad,
    fix,
    causes: changed,
    slice,
  }));
}

/** Those of the cases whose program is not, token for token, one of the others'. */
export function unseenAmong<T extends Case>(
  compiler: Compiler,
  cases: readonly T[],
  others: readonly Case[],
): T[] {
  const wordsOf = ({ source }: Case): string =>
    JSON.stringify(compiler.tokens(source).map(({ text }) => text));
  const seen = new Set(others.map(wordsOf));
  return cases.filter((each) => !seen.has(wordsOf(each)));
}

const labelled = z.object({
  id: z.optional(z.string()),
  bad: z.string(),
  fix: z.optional(z.string()),
  tests: z.optional(z.array(z.string())),
  expected: z.optional(z.string()),
  kind: z.optional(z.string()),
  split: z.optional(z.enum(SPLITS)),
  blame: z.optional(z.array(z.tuple([z.number(), z.number()]))),
});

/** Reads lines of `{"bad": program, "fix": program, "blame": [[from, to], …]}`. */
export function labelledCases(file: string): Case[] {
  return readJsonLines(file, labelled).map(({ id, bad, blame = [], ...rest }, index) => ({
    ...rest,
    id: id ?? String(index + 1),
    source: bad,
    causes: blame.map(([from, to]) => ({ from, to })),
  }));
}
