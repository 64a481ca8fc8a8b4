import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { writeJsonLines } from "../../shared/json-lines.ts";
import { readModules } from "../extract.ts";
import { type FunctionRecord, functionsIn, type ModuleRecord } from "../records.ts";
import { fileName } from "../source-file.ts";
import { readSplitFiles } from "../stages.ts";
import { table, withShare } from "../tables.ts";
import type { Settings } from "../workspace.ts";
import { sampleOf, timed, timePipeline } from "./sample.ts";

/** LibSA4Py takes minutes over the largest files. */
const MOST_CHARACTERS = 12_000;

type Aspect = (record: FunctionRecord) => unknown;

const MAIN_ASPECTS: Record<string, Aspect> = {
  Names: ({ name }) => name,
  Parameters: ({ params }) => Object.keys(params),
  Annotations: ({ params, ret_type }) => [Object.values(params), ret_type],
  "Return expressions": ({ ret_exprs }) => ret_exprs,
  Docstrings: ({ docstring, params_descr }) => [docstring, params_descr],
};

const ASPECTS: Record<string, Aspect> = {
  ...MAIN_ASPECTS,
  "All five": (record) => Object.values(MAIN_ASPECTS).map((aspect) => aspect(record)),
  "Local variables": ({ variables }) => variables,
  "Uses of parameters": ({ params_occur }) => params_occur,
};

export interface Comparison {
  /** On whichever side has more: a function that one side lacks agrees in nothing. */
  functions: number;
  differences: { file: string; name: string | undefined; aspect: string; ours: unknown; theirs: unknown }[];
}

/** Compares, function by function in order, each file that LibSA4Py gave a record for. */
export function compare(
  ours: ReadonlyMap<string, ModuleRecord>,
  theirs: ReadonlyMap<string, ModuleRecord>,
): Comparison {
  const comparison: Comparison = { functions: 0, differences: [] };
  for (const [file, module] of theirs) {
    const own = ours.get(file);
    const sides = [own ? functionsIn(own) : [], functionsIn(module)];
    for (let index = 0; sides.some((side) => index < side.length); index++) {
      const [a, b] = sides.map((side) => side[index]);
      comparison.functions++;
      for (const [aspect, read] of Object.entries(ASPECTS)) {
        const values = { ours: a && read(a), theirs: b && read(b) };
        if (isDeepStrictEqual(values.ours, values.theirs)) continue;
        comparison.differences.push({ file, name: (a ?? b)?.name, aspect, ...values });
      }
    }
  }
  return comparison;
}

export async function measureAgreement(settings: Settings, libsa4py: string, count: number): Promise<string> {
  if (settings.language !== "python") throw new Error("LibSA4Py reads only Python: pass --language python.");
  const suitable = readSplitFiles(settings).filter(
    ({ text }) => text.length <= MOST_CHARACTERS && /\bdef /.test(text),
  );
  const files = sampleOf(suitable, count);
  const folder = join(settings.out, "measure/agreement");
  rmSync(folder, { recursive: true, force: true });
  for (const file of files) {
    const path = join(folder, "repos", fileName(file));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, file.text);
  }
  const ourTime = await timePipeline(settings, files, join(folder, "ours"));
  // One job: with more, Python's workers outlive it and their time goes uncounted.
  const options = ["--p", join(folder, "repos"), "--o", join(folder, "theirs"), "--no-nlp", "--j", "1"];
  const theirTime = timed([libsa4py, "process", ...options], join(folder, "libsa4py.txt"));
  const ours = readModules(join(folder, "ours/projects"));
  const theirs = new Map(
    Array.from(readModules(join(folder, "theirs/processed_projects")), ([path, module]) => [
      path.replace(/^repos\//, ""),
      module,
    ]),
  );
  const { functions, differences } = compare(ours, theirs);
  await writeJsonLines(join(folder, "differences.jsonl"), differences);
  const agreeing = (aspect: string): number =>
    functions - differences.filter((each) => each.aspect === aspect).length;
  return [
    table(`Agreement on ${functions} functions in ${theirs.size} files`, [
      ["", "functions that agree"],
      ...Object.keys(ASPECTS).map((aspect) => [aspect, withShare(agreeing(aspect), functions)]),
    ]),
    table(`Speed on ${files.length} files`, [
      ["", "files with a record", "wall seconds", "CPU seconds"],
      [`This pipeline, --jobs ${settings.jobs}`, ours.size, ourTime.wall, ourTime.cpu],
      ["LibSA4Py, one job", theirs.size, theirTime.wall, theirTime.cpu],
      ["Ratio", "", theirTime.wall / ourTime.wall, theirTime.cpu / ourTime.cpu],
    ]),
  ].join("\n");
}
