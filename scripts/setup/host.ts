import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline/promises";

/** The set-up cannot go on. Its message tells the user what to do. */
export class SetupError extends Error {}

/** The machine and the person that the set-up deals with. */
export interface Host {
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  say(text: string): void;
  /** Absent when there is no terminal to ask at. */
  confirm?(question: string): Promise<boolean>;
}

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D close the terminal without an answer, which is a no.
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([closed, terminal.question(`${question} [y/N] `).catch(() => "")]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

// All goes to standard error, since `npm pack` and `npm run eval` print their results after this.
export const thisHost: Host = {
  env: process.env,
  isRoot: process.getuid?.() === 0,
  say: (text) => console.error(text),
  confirm: process.stdin.isTTY && process.stderr.isTTY ? confirm : undefined,
};

/** What a command prints, or nothing if it fails or is not there. */
export function outputOf([program = "", ...args]: string[], env: NodeJS.ProcessEnv): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", env: { ...env, LC_ALL: "C" } });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a command that must succeed, and lets the user see its output. */
export function run(words: string[], env: NodeJS.ProcessEnv, cwd?: string): void {
  const [program = "", ...args] = words;
  const { status } = spawnSync(program, args, { stdio: ["inherit", 2, "inherit"], env, cwd });
  if (status !== 0) throw new SetupError(`This failed: ${words.join(" ")}`);
}
