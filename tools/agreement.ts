import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import pMap from "p-map";
import { nativeProgram } from "../scripts/native.ts";
import { diagnosisOf } from "../src/analysis/diagnose.ts";
import { wholeNumber } from "../src/cli/whole-number.ts";
import { loadCompiler } from "../src/compiler/load.ts";
import { Checker } from "../src/project/checker.ts";
import { readBenchmark } from "./benchmark.ts";
import { Random } from "./mistakes/random.ts";

interface Options {
  seed: string;
  sample?: number;
  fixed?: boolean;
}

const ACCEPTED = "accepted";
const LOCATION = /^File ".*", lines? (\d+)(?:-(\d+))?, characters (\d+)-(\d+):$/m;

/** A span as `line:column-line:column`, with columns in bytes as ocamlc counts them. */
function location(source: string, ...offsets: number[]): string {
  const position = (offset: number): string => {
    const lines = source.slice(0, offset).split("\n");
    return `${lines.length}:${Buffer.byteLength(lines.at(-1) ?? "")}`;
  };
  return offsets.map(position).join("-");
}

async function builtVerdict(checker: Checker, source: string): Promise<string> {
  const { compiler, refusal } = await diagnosisOf({ source }, { checker }, "checked");
  return refusal ?? (compiler ? location(source, compiler.from, compiler.to) : ACCEPTED);
}

/** With `-i`, ocamlc allows weak type variables at the top level, as the toplevel does. */
async function nativeVerdict(folder: string, file: string, source: string): Promise<string> {
  await writeFile(join(folder, file), source);
  const flags = ["-i", "-w", "-a", "-alert", "-all", "-color", "never"];
  const child = spawn(nativeProgram("ocamlc"), [...flags, file], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (status === 0) return ACCEPTED;
  const [found, line, lastLine = line, from, to] = errors.match(LOCATION) ?? [];
  return found ? `${line}:${from}-${lastLine}:${to}` : errors;
}

async function compare(clone: string, options: Options, folder: string): Promise<void> {
  const checker = new Checker(loadCompiler());
  const all = (["sp14", "fa15"] as const).flatMap((term) =>
    readBenchmark(clone, term).map(({ id, bad, fix }) => ({
      name: `${term}_${id}`,
      source: options.fixed ? fix : bad,
    })),
  );
  const programs = new Random(options.seed).shuffled(all).slice(0, options.sample);
  // One checker sees them all, so that anything a check leaves behind would show in a later one.
  const built: string[] = [];
  for (const { source } of programs) built.push(await builtVerdict(checker, source));
  const agreements = await pMap(
    programs,
    async ({ name, source }, index) => {
      const verdict = await nativeVerdict(folder, `${name}.ml`, source);
      if (verdict !== built[index]) console.log(`${name}: checker ${built[index]}, ocamlc ${verdict}`);
      return verdict === built[index];
    },
    { concurrency: availableParallelism() },
  );
  const agreeing = agreements.filter(Boolean).length;
  const rejected = built.filter((verdict) => verdict !== ACCEPTED).length;
  console.log(
    `OCaml ${checker.compiler.version}: the same verdict and location on ${agreeing} of ${programs.length} programs (${rejected} rejected).`,
  );
  process.exitCode = agreeing === programs.length ? 0 : 1;
}

const program = new Command("npm run agreement --")
  .description(
    "Compares the built checker with the native ocamlc on the benchmark's programs, in shuffled order.",
  )
  .argument("<clone>", "a clone of github.com/ucsd-progsys/nate")
  .option("--seed <text>", "chooses the order", "0")
  .option("--sample <count>", "compare only this many", wholeNumber(1, 1_000_000))
  .option("--fixed", "compare on the students' corrected programs instead")
  .action(async (clone: string, options: Options) => {
    const folder = await mkdtemp(join(tmpdir(), "culprit-agreement-"));
    await compare(clone, options, folder).finally(() => rm(folder, { recursive: true }));
  });

await program.parseAsync().catch((error: Error) => program.error(error.message));
