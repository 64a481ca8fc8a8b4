import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline/promises";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { inspectMachine } from "./setup/machine.ts";
import { planChromium, planToolchain } from "./setup/plan.ts";
import { type Host, provide, SetupError } from "./setup/provide.ts";

const BUILD_CHECKER = fileURLToPath(new URL("../checker/build.sh", import.meta.url));

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D close the terminal without an answer, which is a no.
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([closed, terminal.question(`${question} [y/N] `).catch(() => "")]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

// All goes to standard error, since `npm pack` and `npm run eval` print their results after this.
const host: Host = {
  isRoot: process.getuid?.() === 0,
  inspect: inspectMachine,
  say: (text) => console.error(text),
  confirm: process.stdin.isTTY && process.stderr.isTTY ? confirm : undefined,
  run: ([program = "", ...args]) =>
    spawnSync(program, args, {
      stdio: ["inherit", process.stderr, "inherit"],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    }).status === 0,
};

const { chromium } = new Command("npm run setup --")
  .description("Installs the OCaml toolchain if it is missing, and builds the checker if it is out of date.")
  .option("--chromium", "also provide a browser for the tests")
  .parse()
  .opts<{ chromium?: boolean }>();

try {
  const prefix = await provide(planToolchain, host);
  if (chromium) await provide(planChromium, host);
  if (!host.run([...prefix, "sh", BUILD_CHECKER])) throw new SetupError("The checker could not be built.");
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
