import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { digest } from "../../shared/digest.ts";
import { writeWhole } from "../../shared/json-lines.ts";
import { projectOf, readManifest } from "../manifest.ts";
import { fileName, type SourceFile } from "../source-file.ts";
import type { Settings } from "../workspace.ts";

/** The first files in the order of a hash, so that a smaller sample is part of a larger one. */
export function sampleOf<File extends SourceFile>(files: readonly File[], count: number): File[] {
  if (files.length < count) throw new Error(`This needs ${count} files, and there are ${files.length}.`);
  return files
    .map((file) => ({ file, draw: digest(fileName(file)) }))
    .sort((a, b) => (a.draw < b.draw ? -1 : 1))
    .slice(0, count)
    .map(({ file }) => file);
}

export interface Seconds {
  wall: number;
  /** User and system time, child processes included. Other load on the machine affects it less. */
  cpu: number;
}

/** Node cannot read its children's CPU time, and the shell can. Their output goes to `log`. */
export function timed(command: readonly string[], log: string): Seconds {
  const script = 'TIMEFORMAT="%R %U %S"; { time "$@" >"$0" 2>&1; } 2>&1';
  try {
    const times = execFileSync("bash", ["-c", script, log, ...command], { encoding: "utf8" });
    const [wall = 0, user = 0, system = 0] = times.replaceAll(",", ".").split(" ").map(Number);
    return { wall, cpu: user + system };
  } catch (cause) {
    throw new Error(`${command[0]} failed:\n${readFileSync(log, "utf8").slice(-2000)}`, { cause });
  }
}

const literally = (text: string): string => text.replace(/[^\w/]/g, "\\$&");

/** Times the whole command, from git to the report and with nothing remembered, on these files alone. */
export async function timePipeline(
  settings: Settings,
  files: readonly SourceFile[],
  out: string,
): Promise<Seconds> {
  const repositories = readManifest(settings.manifest).flatMap(({ url, commit, licence, prelude }) => {
    const paths = files
      .filter(({ project }) => project === projectOf({ url }))
      .map(({ path }) => literally(path));
    return paths.length > 0 ? [{ url, commit, licence, prelude, include: `^(${paths.join("|")})$` }] : [];
  });
  rmSync(out, { recursive: true, force: true });
  const manifest = join(out, "manifest.json");
  await writeWhole(manifest, [JSON.stringify(repositories)]);
  const { language, clones, jobs } = settings;
  const options = Object.entries({ language, clones, jobs, manifest, out }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const main = fileURLToPath(new URL("../main.ts", import.meta.url));
  return timed([process.execPath, "--import", "tsx", main, "--no-seeds", ...options], join(out, "log.txt"));
}
