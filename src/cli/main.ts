#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { description, version } from "../../package.json";
import { DEFAULT_LIMITS } from "../analysis/running.ts";
import { diagnoseCommand } from "./diagnose-command.ts";
import { ALL_CHECK, NO_VERDICT, UsageError } from "./exit-status.ts";
import type { LspOptions } from "./lsp-command.ts";
import { oneLine } from "./report/style.ts";
import { runCommand } from "./run-command.ts";
import { serveCommand } from "./serve-command.ts";
import { wholeNumber } from "./whole-number.ts";
import { engineInThread } from "./worker/thread.ts";

// Commander's own --version needs its text up front, which would load the compiler on every run.
async function printVersion(): Promise<void> {
  const engine = engineInThread();
  console.log(`culprit ${version} (OCaml ${await engine.version()})`);
  engine.stop();
}

const added = (item: string, items: string[] = []): string[] => [...items, item];
const addedAll = (list: string, items: string[] = []): string[] => [
  ...items,
  ...list
    .trim()
    .split(/[,\s]+/)
    .filter(Boolean),
];

class VersionWanted extends Error {}

const program = new Command("culprit")
  .description(`${description}.`)
  .option("-V, --version", "show Culprit's version and OCaml's")
  .on("option:version", () => {
    throw new VersionWanted();
  })
  .showHelpAfterError("(add --help for the options)")
  // A file's name that begins with a dash is quoted as an unknown option.
  .configureOutput({
    outputError: (message, write) =>
      write(`${oneLine(message.trimEnd().replace("\n(Did you", " (Did you"))}\n`),
  })
  .exitOverride();

program
  .command("diagnose")
  .description("find the cause of each error in OCaml files and projects")
  .argument("[files...]", "programs, or projects' folders; none, or -, reads standard input")
  .option("--json", "print one line of JSON for each file")
  .option("--no-fixes", "skip the search for fixes")
  .addOption(
    new Option("--max-fixes <count>", "list up to this many fixes, however unlikely (default: 3 likely ones)")
      .argParser(wholeNumber(1, 1000))
      .conflicts("fixes"),
  )
  .addOption(new Option("--hints-only", "give a hint, but keep the fixes back").conflicts(["json", "fixes"]))
  .addOption(new Option("--explain", "add where each type comes from, and a short lesson").conflicts("json"))
  .option("--expect <file.mli>", "hold the definitions to the types in this interface")
  .option("--examples <file>", "run these conditions, one on each line, such as rev [1; 2] = [2; 1]")
  .option("--given <file>", "a file that the course supplies, never to be blamed; can be repeated", added)
  .option("--forbid <items>", "what may not be used, such as List,@,loops; can be repeated", addedAll)
  .option("--report <file.html>", "also write a report on the whole class, and its table as CSV")
  .option("--text-only", "let the model read the text alone, without the compiler's evidence")
  .option("--model <folder>", "use another trained model")
  .option(
    "-j, --jobs <count>",
    "files to work on at once (default: 1, or 2 in a large batch)",
    wholeNumber(1, 64),
  )
  .addHelpText(
    "after",
    "\nExit status: 0 if every file checks, 1 if any has an error or fails an example,\n2 for a wrong call or a file that could not be checked in full.",
  )
  .action(diagnoseCommand);

program
  .command("run")
  .description("run a program as `ocaml FILE` does, but with no real files, processes or network")
  .argument("<file>", "the program, or its project's folder; - reads it from standard input")
  .argument("[arguments...]", "for Sys.argv; put -- first if any starts with a dash")
  .option(
    "--max-steps <count>",
    "stop after this many instructions",
    wholeNumber(1, 10 ** 15),
    DEFAULT_LIMITS.steps,
  )
  .option("--max-output <megabytes>", "stop after this much output", wholeNumber(1, 10 ** 6), 64)
  .addHelpText(
    "after",
    "\nExit status: the program's own, or 2 after an error, an uncaught exception or a limit.",
  )
  .action(runCommand);

program
  .command("lsp")
  .description("be an editor's language server")
  .option("--stdio", "speak on standard input and output, as it does anyway")
  .option("--no-fixes", "give causes and reasons, but no fixes or remedies")
  .option("--beside-ocaml-lsp", "only add to another server, which shows the compiler's errors")
  // VS Code passes this, and the protocol's library reads it.
  .addOption(new Option("--clientProcessId <id>").hideHelp())
  // Loaded here, so that the other commands do not wait for the protocol's library.
  .action(async (options: LspOptions) => (await import("./lsp-command.ts")).lspCommand(options));

program
  .command("serve")
  .description("serve the playground")
  .option("-p, --port <number>", "0 takes any free port", wholeNumber(0, 65535), 8377)
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .option("--open", "open it in the browser")
  .action(serveCommand);

// A reader that has seen enough, such as `head`, is no fault. The status still says if files went unchecked.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`culprit: cannot write the output: ${error.message}`);
  process.exit(NO_VERDICT);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof VersionWanted) await printVersion();
  else if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? ALL_CHECK : NO_VERDICT);
  else {
    // Node's own status for a crash is 1, which would pass for a verdict.
    console.error(error instanceof UsageError ? `culprit: ${oneLine(error.message)}` : error);
    process.exit(NO_VERDICT);
  }
}
