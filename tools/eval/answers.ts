import { spawn } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { bin } from "../../package.json";
import type { Answer } from "../../src/analysis/engine/api.ts";

const COMMAND = fileURLToPath(new URL(`../../${bin.culprit}`, import.meta.url));

export interface Setting {
  model?: string;
  textOnly?: boolean;
  fixes?: boolean;
  /** Asks for many fixes, however unlikely. */
  reach?: boolean;
  /** Another build of the command. */
  command?: string;
}

/** Asks the built command, so that what is scored is what users run. It sees the programs alone. */
export async function answersTo(
  sources: readonly string[],
  { model, textOnly, fixes, reach, command: path = COMMAND }: Setting,
): Promise<Answer[]> {
  const folder = await mkdtemp(join(tmpdir(), "culprit-eval-"));
  try {
    const files = sources.map((_, index) => `${index}.ml`);
    for (const [index, source] of sources.entries()) await writeFile(join(folder, `${index}.ml`), source);
    const flags = [...(model ? ["--model", resolve(model)] : []), ...(textOnly ? ["--text-only"] : [])];
    const command = spawn(
      process.execPath,
      [
        resolve(path),
        "diagnose",
        "--json",
        ...(reach ? ["--max-fixes", "50"] : fixes ? [] : ["--no-fixes"]),
        ...flags,
        ...files,
      ],
      {
        cwd: folder,
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    const answers: Answer[] = [];
    for await (const line of createInterface({ input: command.stdout })) {
      answers.push(JSON.parse(line));
      if (process.stderr.isTTY) process.stderr.write(`${answers.length} of ${files.length}\r`);
    }
    if (answers.length < files.length) {
      throw new Error(`The command stopped after ${answers.length} of ${files.length} programs.`);
    }
    return answers;
  } finally {
    await rm(folder, { recursive: true });
  }
}
