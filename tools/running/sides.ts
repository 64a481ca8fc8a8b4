import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { nativeProgram } from "../../scripts/native.ts";
import { exitStatusOf } from "../../src/run/outcomes.ts";
import type { PhraseResult, Runner } from "../../src/run/results.ts";

// One program, run natively and by the runner, on empty input.

/** `script`: as `ocaml FILE`. `toplevel`: as `#use`, so that the answers stand among the output. */
export type Mode = "script" | "toplevel";

export interface Observed {
  output: string;
  status: number;
}

export const FILE = "./program.ml";
/** Does `#use`, with the answers on standard output, and errors and the blank lines between answers elsewhere. */
const DRIVER = `#directory "+compiler-libs";;
let () =
  Topdirs.dir_remove_directory "+compiler-libs";
  let print = !Toploop.print_out_phrase in
  Toploop.print_out_phrase := (fun _ -> print Format.std_formatter);
  Sys.argv.(0) <- "${FILE}";
  let text = Lexing.from_channel (open_in_bin "${FILE}") in
  Lexing.set_filename text "${FILE}";
  try ignore (List.for_all (Toploop.execute_phrase true Format.err_formatter) (!Toploop.parse_use_file text))
  with _ -> prerr_string "\\nError: it does not compile."`;
const PROCESSOR_SECONDS = 3;
const MOST_OUTPUT = 2 ** 20;

/** A script's output is compared byte for byte. Answers are text, in which a stretch that is not UTF-8 is one `�`. */
const textOf = (bytes: Buffer, mode: Mode): string =>
  mode === "script" ? bytes.toString("latin1") : bytes.toString().replace(/\uFFFD+/g, "\uFFFD");

export function inScratchFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "culprit-run-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Nothing if it takes too long or prints too much. */
export function natively(source: string, mode: Mode): (Observed & { errors: string }) | undefined {
  const flags = ["-w", "-a", "-alert", "-all", "-noinit", "-I", "+str", "str.cma"];
  const { stdout, stderr, status } = inScratchFolder((folder) => {
    writeFileSync(join(folder, FILE), source);
    writeFileSync(join(folder, "driver.ml"), DRIVER);
    const command = [nativeProgram("ocaml"), ...flags, mode === "script" ? FILE : "./driver.ml"];
    return spawnSync("sh", ["-c", `ulimit -t ${PROCESSOR_SECONDS}; exec "$@"`, "sh", ...command], {
      cwd: folder,
      input: Buffer.alloc(0),
      // The stack has the runner's limit, in place of a gigabyte.
      env: { PATH: process.env.PATH, OCAMLRUNPARAM: "l=8M" },
      timeout: 120_000,
      killSignal: "SIGKILL",
      maxBuffer: MOST_OUTPUT,
    });
  });
  return status === null ? undefined : { output: textOf(stdout, mode), status, errors: String(stderr) };
}

export function inRunner(runner: Runner, source: string, mode: Mode): Observed & { last?: PhraseResult } {
  const session = runner.start({ name: FILE, isScript: mode === "script" });
  session.submit(source);
  session.endInput();
  const output: Uint8Array[] = [];
  let last: PhraseResult | undefined;
  for (let isOver = false; !isOver; ) {
    const { events, state } = session.advance();
    isOver = state === "idle";
    for (const event of events) {
      if (event.kind === "output" && event.stream === "stdout") output.push(event.bytes);
      if (event.kind !== "finished") continue;
      last = event.phrase;
      const { kind, text } = last.outcome;
      if (mode === "script") continue;
      if (text && kind !== "exited") output.push(Buffer.from(`${text}\n`));
      // `#use` ends at the first phrase that fails.
      isOver ||= kind !== "done";
    }
  }
  const text = textOf(Buffer.concat(output), mode);
  const hasStatus = mode === "script" || last?.outcome.kind === "exited";
  return { output: text, status: hasStatus ? exitStatusOf(last?.outcome) : 0, last };
}
