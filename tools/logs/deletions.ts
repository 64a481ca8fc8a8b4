import { diagnosisOf } from "../../src/analysis/diagnose.ts";
import { Checker } from "../../src/project/checker.ts";
import { Program } from "../../src/project/program.ts";
import { memoised } from "../../src/syntax/lazy.ts";
import { applyEdits, positionOf, type Span } from "../../src/syntax/span.ts";
import type { Split } from "../corpus/split.ts";
import { Random } from "../mistakes/random.ts";
import { linesIn, repositoryFiles } from "./corpus-files.ts";
import { linesApart } from "./lines-apart.ts";
import { deletionOf } from "./slips.ts";

const LEAST_LINES = 100;

export interface DeletionOptions {
  corpus: string;
  set: Split;
  count: number;
  misses?: boolean;
}

export async function measureDeletions(
  checker: Checker,
  { corpus, set, count, misses }: DeletionOptions,
): Promise<void> {
  const { compiler } = checker;
  const texts = repositoryFiles(corpus, set).filter((text) => linesIn(text) >= LEAST_LINES);
  const isSound = memoised(
    async (source: string) => (await diagnosisOf({ source }, { checker }, "checked")).status === "ok",
  );
  const random = new Random("deletions");
  const rows: { status: string; culprit: boolean; compiler: boolean; milliseconds: number }[] = [];
  for (let drawn = 0; drawn < count; drawn++) {
    const program = new Program(compiler, random.pick(texts) ?? "");
    const token = random.pick(program.tokens);
    if (!token) continue;
    const source = applyEdits(program.source, [deletionOf(program, token)]);
    // A file that needs other files has unknown names of its own.
    if (!compiler.outline(source).error && !(await isSound(program.source))) continue;
    const start = process.cpuUsage();
    const diagnosis = await diagnosisOf({ source }, { checker: new Checker(compiler) }, "checked");
    const { user, system } = process.cpuUsage(start);
    const milliseconds = (user + system) / 1000;
    const isNear = (span: Span | null | undefined): boolean =>
      Boolean(
        span &&
          linesApart(source, { from: span.from, to: span.from }, { from: token.from, to: token.from }) <= 1,
      );
    const { status, suspects } = diagnosis;
    rows.push({ status, culprit: isNear(suspects[0]), compiler: isNear(diagnosis.compiler), milliseconds });
    if (misses && /syntax|scope/.test(status) && !isNear(suspects[0]))
      console.log(
        `${token.text} on line ${positionOf(source, token.from).line}, in ${source.slice(source.lastIndexOf("\n", token.from) + 1).split("\n")[0]}\n  ${diagnosis.errors[0]?.hint}`,
      );
  }
  const lengths = texts.map(linesIn).sort((a, b) => a - b);
  console.log(
    `${count} tokens deleted from ${texts.length} files, of ${lengths[lengths.length >> 1]} lines at the median`,
  );
  for (const status of ["syntax-error", "scope-error"]) {
    const own = rows.filter((row) => row.status === status);
    const share = (tool: "culprit" | "compiler"): string =>
      ((100 * own.filter((row) => row[tool]).length) / own.length).toFixed(1);
    const times = own.map(({ milliseconds }) => Math.round(milliseconds)).sort((a, b) => a - b);
    console.log(
      `${status}: ${own.length}, within a line: Culprit ${share("culprit")}%, the compiler ${share("compiler")}%; processor time: median ${times[times.length >> 1]} ms, longest ${times.at(-1)} ms`,
    );
  }
}
