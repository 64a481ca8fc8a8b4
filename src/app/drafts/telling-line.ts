import type { Draft } from "../formats/draft.ts";
import { titleOf } from "../formats/program.ts";
import { filesOf } from "../formats/project.ts";

const linesOf = (draft: Draft): string[] =>
  filesOf(draft)
    .flatMap(({ source, expected, examples }) => `${source}\n${expected}\n${examples}`.split("\n"))
    .map((line) => line.trim());

/** For a draft that shares its title, its first line that the fewest of its namesakes have. */
export function tellingLine(draft: Draft, all: readonly Draft[]): string | undefined {
  const namesakes = all
    .filter((other) => other !== draft && titleOf(other) === titleOf(draft))
    .map((other) => new Set(linesOf(other)));
  let best: { line?: string; holders: number } = { holders: namesakes.length };
  for (const line of namesakes.length > 0 ? linesOf(draft) : []) {
    const holders = namesakes.filter((lines) => lines.has(line)).length;
    if (line && holders < best.holders) best = { line, holders };
  }
  return best.line;
}
