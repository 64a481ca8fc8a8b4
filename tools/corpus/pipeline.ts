import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { revisionOf } from "../shared/revision.ts";
import { cut } from "./cut-stage.ts";
import { extract } from "./extract.ts";
import type { Log } from "./progress.ts";
import { report } from "./report.ts";
import { collect, deduplicate, split } from "./stages.ts";
import { Workers } from "./workers.ts";
import type { Settings } from "./workspace.ts";

const STAGES = { collect, deduplicate, split, cut, extract, report };

export type Stage = keyof typeof STAGES;
export const STAGE_NAMES = Object.keys(STAGES) as Stage[];

/** The folder of remembered results. Those of other versions of the code are deleted. */
function cacheFolder({ out, language }: Settings): string {
  const parent = join(out, "remembered");
  const modules = [
    "worker.ts",
    "lemmas.ts",
    `${language}/front-end.ts`,
    ...(language === "ocaml" ? ["ocaml/cut.ts"] : []),
  ];
  const revision = revisionOf(...modules.map((name) => new URL(name, import.meta.url)));
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    if (name !== revision) rmSync(join(parent, name), { recursive: true });
  }
  return join(parent, revision);
}

/** Runs the given stages in the pipeline's order, or all of them if none is given. */
export async function runStages(stages: readonly Stage[], settings: Settings, log: Log): Promise<void> {
  if (
    settings.language !== "ocaml" &&
    (stages.includes("cut") || settings.seeds || settings.sp14 || settings.exclude)
  ) {
    throw new Error("The cut stage, --seeds, --sp14 and --exclude are for OCaml only.");
  }
  const all = STAGE_NAMES.filter((stage) => stage !== "cut" || settings.language === "ocaml");
  const workers = new Workers({ jobs: settings.jobs, cache: cacheFolder(settings), log });
  try {
    for (const stage of all.filter((each) => stages.length === 0 || stages.includes(each))) {
      await STAGES[stage]({ ...settings, workers, log });
    }
  } finally {
    await workers.close();
  }
}
