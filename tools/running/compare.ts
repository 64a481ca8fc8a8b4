import { diagnosisOf } from "../../src/analysis/diagnose.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { loadRunner } from "../../src/run/load.ts";
import type { Runner } from "../../src/run/results.ts";
import { type FoundFile, fileName } from "../corpus/source-file.ts";
import { Random } from "../mistakes/random.ts";
import { labelledCases } from "../shared/cases.ts";
import { readJsonLines } from "../shared/json-lines.ts";
import { inRunner, type Mode, natively, type Observed } from "./sides.ts";

/** Other people's programs run natively here, so none may name a way out of the process. Nor a clock or a fresh seed. */
const UNFIT =
  /\b(Unix\w*|Sys|Filename|In_channel|Out_channel|Arg|Obj|Marshal|Dynlink|Top\w+|Thread|Domain|Gc|external|open_(in|out)\w*|from_file\w*|Digest\.file|\w*self_init|input_value)\b|#\s*(use|load|mod_use|require|cd|directory|ppx)/;

const HARMLESS = /\b(Obj\.repr|Sys\.(time|getenv|getenv_opt))\b/g;

const MODES: Mode[] = ["script", "toplevel"];

const isSame = (a: Observed, b: Observed | undefined): boolean =>
  a.output === b?.output && a.status === b.status;

function firstDifference(native: Observed, own: Observed): string {
  const [nativeLines, ownLines] = [native.output.split("\n"), own.output.split("\n")];
  const line = [...nativeLines, ""].findIndex((text, index) => text !== (ownLines[index] ?? ""));
  if (line < 0) return `status ${native.status} natively, ${own.status} here`;
  const shown = (lines: string[]): string => JSON.stringify(lines[line]?.slice(0, 200));
  return `line ${line + 1}\n    native ${shown(nativeLines)}\n    runner ${shown(ownLines)}`;
}

type Finding = "same" | "different" | "left out";

/** Leaves out what does not compile alone, does not end, differs between two native runs, or only defines functions. */
function compareProgram(runner: Runner, name: string, source: string): Finding {
  const toplevel = natively(source, "toplevel");
  if (!toplevel || /^Error|^Unknown directive/m.test(toplevel.errors)) return "left out";
  const script = natively(source, "script");
  if (!script) return "left out";
  const computes = script.output !== "" || /^(val|-) [^=]*=\s+(?!\s|<fun>)/m.test(toplevel.output);
  if (!computes) return "left out";
  for (const mode of MODES) {
    const native = mode === "script" ? script : toplevel;
    const own = inRunner(runner, source, mode);
    if (isSame(native, own)) continue;
    if (!isSame(native, natively(source, mode))) return "left out";
    console.log(
      `${name}, as ${mode}: ${firstDifference(native, own)}\n    ended: ${own.last?.outcome.text.slice(0, 200)}`,
    );
    return "different";
  }
  return "same";
}

/** The checker sets most unfit files aside for much less than a native run costs. */
async function mayCompute(checker: Checker, source: string): Promise<boolean> {
  if (UNFIT.test(source)) return false;
  const { status, definitions } = await diagnosisOf({ source }, { checker }, "checked");
  return (
    status === "ok" &&
    definitions.some(({ signature }) => !signature || /^(val|-) (?![^\n]*->)/m.test(signature))
  );
}

/** Gives the number that differ. */
export async function compareCorpus(files: string, count: number, seed: string): Promise<number> {
  const checker = new Checker(loadCompiler());
  const runner = loadRunner();
  const texts = new Map(readJsonLines<FoundFile>(files).map((file) => [file.text, file]));
  const found: Record<Finding, number> = { same: 0, different: 0, "left out": 0 };
  let fromSp14 = 0;
  // SP14's files solve the same few problems, so they only make up the count.
  const lateness = ({ origin }: FoundFile): number => Number(origin === "sp14");
  for (const file of new Random(seed)
    .shuffled([...texts.values()])
    .toSorted((a, b) => lateness(a) - lateness(b))) {
    const isFit = await mayCompute(checker, file.text);
    const finding = isFit ? compareProgram(runner, fileName(file), file.text) : "left out";
    found[finding]++;
    if (finding !== "left out" && file.origin === "sp14") fromSp14++;
    if (finding === "same" && found.same % 100 === 0) console.error(`${found.same} the same so far`);
    if (found.same + found.different === count) break;
  }
  console.log(
    `The same output, answers and exit status on ${found.same} of ${found.same + found.different} programs, ${fromSp14} of them from SP14. ${found["left out"]} others were left out.`,
  );
  return found.different;
}

/** Each repaired program is run with its tests after it, and the tests also as examples. */
export function compareTests(file: string): number {
  const runner = loadRunner();
  const cases = labelledCases(file).filter(({ fix, tests }) => fix && tests?.length);
  let [same, compared, passing, all] = [0, 0, 0, 0];
  for (const { id, fix = "", tests = [] } of cases) {
    const source = `${fix}\n${tests.map((test) => `;; ${test}\n`).join("")}`;
    const finding = UNFIT.test(source.replace(HARMLESS, ""))
      ? "left out"
      : compareProgram(runner, id, source);
    if (finding === "left out") console.log(`${id} was left out.`);
    else compared++;
    same += Number(finding === "same");
    for (const [index, { status, message }] of runner.tryOut(fix, tests).examples.entries()) {
      all++;
      if (status === "passed") passing++;
      else console.log(`${id}: ${status}: ${tests[index]} ${message ?? ""}`);
    }
  }
  console.log(
    `The same output, answers and exit status on ${same} of ${compared} programs. As examples, ${passing} of their ${all} tests pass.`,
  );
  return compared - same + all - passing;
}
