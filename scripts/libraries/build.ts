import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { capitalised } from "../../src/project/dune.ts";
import { INDEX, type Library } from "../../src/project/libraries.ts";
import { type Compiled, compileFolder, installedPackages, sourcesIn } from "./compiled.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Names ocamlfind's packages, and folders of sources, which begin with a dot. */
export const LIST = join(ROOT, "libraries.json");
export const BUILT = join(ROOT, "public/libraries");
const ARCHIVER = join(ROOT, "checker/build/archive.byte");
const STAMP = join(ROOT, "checker/build/libraries-stamp");

export const listedLibraries = (): string[] => JSON.parse(readFileSync(LIST, "utf8"));

export const isFolderEntry = (entry: string): boolean => entry.startsWith(".");

const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** Named after its content, so that a browser may keep it for good. */
function writePart(out: string, name: string, units: Iterable<readonly string[]>): string {
  const text = JSON.stringify(Object.fromEntries(units));
  const file = `${name.replace(/[^\w.-]/g, "_")}-${digestOf(text)}.json`;
  writeFileSync(join(out, file), text);
  return file;
}

function pack({ name, folder, archives, requires }: Compiled, out: string, env: NodeJS.ProcessEnv): Library {
  const lines = execFileSync("ocamlrun", [ARCHIVER, "lines", ...archives], {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const code = new Map(
    lines
      .split("\n")
      .filter(Boolean)
      .map((line) => line.split("\t") as [string, string]),
  );
  // A package may share its folder with the standard library.
  const isOwn = (module: string): boolean => code.has(module) || !existsSync(join(folder, "stdlib.cmi"));
  const interfaces = (archives.length > 0 ? readdirSync(folder).sort() : []).flatMap((file) => {
    const module = capitalised(basename(file, ".cmi"));
    return file.endsWith(".cmi") && isOwn(module)
      ? [[module, readFileSync(join(folder, file), "base64")] as const]
      : [];
  });
  return {
    name,
    modules: interfaces.map(([module]) => module).filter((module) => !module.includes("__")),
    requires,
    interfaces: writePart(out, name, interfaces),
    code: writePart(out, `${name}-code`, code),
  };
}

/** Writes the libraries' interfaces and bytecode, and their index, in place of what `out` held. */
export function buildLibraries(entries: readonly string[], out: string, env: NodeJS.ProcessEnv): Library[] {
  const scratch = mkdtempSync(join(tmpdir(), "culprit-"));
  try {
    const own = entries
      .filter(isFolderEntry)
      .map((entry, index) => compileFolder(resolve(ROOT, entry), join(scratch, String(index)), env));
    const packages = [
      ...entries.filter((entry) => !isFolderEntry(entry)),
      ...own.flatMap(({ requires }) => requires),
    ];
    const compiled = [...own, ...installedPackages(packages, env)];
    rmSync(out, { recursive: true, force: true });
    mkdirSync(out, { recursive: true });
    const index = compiled.map((each) => pack(each, out, env));
    writeFileSync(join(out, INDEX), JSON.stringify(index));
    return index;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const stampOf = (entries: readonly string[]): string => {
  const sources = entries
    .filter(isFolderEntry)
    .map((entry) => resolve(ROOT, entry))
    .flatMap((folder) =>
      [...(existsSync(folder) ? sourcesIn(folder) : []), "dune"].map((file) => join(folder, file)),
    );
  const read = [join(ROOT, "checker/build/runner-stamp"), fileURLToPath(import.meta.url), ...sources].filter(
    existsSync,
  );
  return digestOf(JSON.stringify([entries, ...read.map((file) => readFileSync(file, "utf8"))]));
};

export const areBuilt = (entries: readonly string[]): boolean =>
  existsSync(join(BUILT, INDEX)) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stampOf(entries);

export const noteBuilt = (entries: readonly string[]): void => writeFileSync(STAMP, stampOf(entries));
