import { diagnosisOf, type Tools } from "../../src/analysis/diagnose.ts";
import { belongsToProject, isSourceFile, type ProjectFile } from "../../src/analysis/projects.ts";
import { isInterface } from "../../src/project/sources.ts";
import { applyEdits, type Edit, overlaps } from "../../src/syntax/span.ts";
import { cloneWithCommit, listBlobs, readBlobs } from "../corpus/git.ts";
import { projectOf, readManifest } from "../corpus/manifest.ts";
import { table } from "../corpus/tables.ts";
import { readJson } from "../shared/json-lines.ts";
import { plantsIn } from "./plant.ts";
import { newTools } from "./tools.ts";

function filesOf(name: string, clones: string): ProjectFile[] {
  const repository = readManifest("corpus/ocaml.json").find((each) =>
    `${name}/`.startsWith(`${projectOf(each)}/`),
  );
  if (!repository) throw new Error(`${name} is in no repository of the corpus.`);
  const folder = `${name}/`.slice(projectOf(repository).length + 1);
  const clone = cloneWithCommit(repository, clones);
  const blobs = listBlobs(clone, repository.commit).filter(
    ({ path }) => path.startsWith(folder) && belongsToProject(path.slice(folder.length)),
  );
  const texts = readBlobs(clone, blobs);
  return blobs.map(({ path }, index) => ({ path: path.slice(folder.length), text: texts[index] ?? "" }));
}

/** Each file that is not accepted, with the cause. */
async function alarmsIn(files: readonly ProjectFile[], tools: Tools, except?: string): Promise<string[]> {
  const alarms: string[] = [];
  for (const { path, text } of files.filter((file) => isSourceFile(file.path) && file.path !== except)) {
    const { status, compiler, refusal } = await diagnosisOf({ source: text, path, files }, tools, "checked");
    if (status !== "ok") alarms.push(`${path}: ${(compiler?.message ?? refusal)?.replace(/\s+/g, " ")}`);
  }
  return alarms;
}

function plantFor({ path, text }: ProjectFile, { checker }: Tools): Edit {
  if (isInterface(path))
    return { from: text.length, to: text.length, insert: "\nval planted : no_such_type" };
  const plants = plantsIn(checker.compiler, text);
  return plants[plants.length >> 1] as Edit;
}

/** Every listed project builds natively, so any error that Culprit finds in one is a false alarm. */
export async function courseProjects(clones: string): Promise<string> {
  const names = readJson("corpus/projects.json") as string[];
  const tools = await newTools();
  const counts = { quiet: 0, files: 0, found: 0, blamed: 0, contained: 0 };
  for (const name of names) {
    const files = filesOf(name, clones);
    const alarms = await alarmsIn(files, tools);
    counts.quiet += Number(alarms.length === 0);
    for (const alarm of alarms) console.error(`False alarm in ${name}/${alarm}`);
    for (const file of files.filter(({ path }) => isSourceFile(path))) {
      const plant = plantFor(file, tools);
      const { path } = file;
      const source = applyEdits(file.text, [plant]);
      const place = { from: plant.from, to: plant.from + plant.insert.length };
      const planted = files.map((each) => (each === file ? { path, text: source } : each));
      const { errors } = await diagnosisOf({ source, path, files: planted }, tools, "blamed");
      const error = errors.find(({ compiler }) => overlaps(compiler, place));
      const [suspect] = error?.suspects ?? [];
      const spread = (await alarmsIn(planted, tools, path)).filter((alarm) => !alarms.includes(alarm));
      counts.files++;
      counts.found += Number(error !== undefined);
      counts.blamed += Number(suspect !== undefined && !suspect.file);
      counts.contained += Number(spread.length === 0);
      if (!error) console.error(`Missed in ${name}/${path}`);
      for (const alarm of spread) console.error(`Spread from ${name}/${path} to ${alarm}`);
    }
  }
  return table("Course projects", [
    ["", "count", "of"],
    ["projects with no false alarm", counts.quiet, names.length],
    ["planted errors found in their file", counts.found, counts.files],
    ["with the first suspect in that file", counts.blamed, counts.files],
    ["with no new error in any other file", counts.contained, counts.files],
  ]);
}
