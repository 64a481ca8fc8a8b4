import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { capitalised, readDune } from "../../src/project/dune.ts";
import { outputOf, SetupError } from "../setup/host.ts";

/** A library as OCaml has compiled it. */
export interface Compiled {
  name: string;
  /** Where its interfaces are. */
  folder: string;
  archives: string[];
  /** Packages, as ocamlfind names them. */
  requires: string[];
}

/** The checker and the runner have these built in. */
const BUILT_IN = /^(str|unix|stdlib|threads|compiler-libs)(\.|$)/;

const query = (env: NodeJS.ProcessEnv, format: string, names: readonly string[]): string[] | undefined =>
  outputOf(
    ["ocamlfind", "query", "-recursive", "-predicates", "byte", "-format", format, ...names],
    env,
  )?.split("\n");

export const isInstalled = (name: string, env: NodeJS.ProcessEnv): boolean =>
  query(env, "%p", [name]) !== undefined;

export const closureOf = (names: readonly string[], env: NodeJS.ProcessEnv): string[] =>
  (names.length > 0 ? (query(env, "%p", names) ?? []) : []).filter((name) => !BUILT_IN.test(name));

/** Some packages, and all that they need. One that only gathers others has no archive. */
export const installedPackages = (names: readonly string[], env: NodeJS.ProcessEnv): Compiled[] =>
  (names.length > 0 ? (query(env, "%p|%d|%A", names) ?? []) : []).flatMap((line) => {
    const [name = "", folder = "", archives = ""] = line.split("|");
    if (BUILT_IN.test(name)) return [];
    return [
      {
        name,
        folder,
        archives: archives
          .split(" ")
          .filter((file) => file.endsWith(".cma"))
          .map((file) => join(folder, file)),
        requires: closureOf([name], env).filter((other) => other !== name),
      },
    ];
  });

export const sourcesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => /\.mli?$/.test(file))
    .sort();

/** Compiles a folder of sources in `scratch`. A `dune` file there gives its name, its wrapper and the packages that it needs. */
export function compileFolder(folder: string, scratch: string, env: NodeJS.ProcessEnv): Compiled {
  const dune = join(folder, "dune");
  const stanza = existsSync(dune)
    ? readDune(readFileSync(dune, "utf8")).stanzas.find(({ names }) => names.length > 0)
    : undefined;
  const [own = basename(folder), publicName] = stanza?.names ?? [];
  const moduleOf = (file: string): string => capitalised(file.replace(/\.mli?$/, ""));
  const sources = sourcesIn(folder).filter((file) => stanza?.claimOn(moduleOf(file)) ?? !stanza);
  if (sources.length === 0) throw new SetupError(`${folder} holds no .ml or .mli file.`);
  mkdirSync(scratch, { recursive: true });
  for (const file of sources) copyFileSync(join(folder, file), join(scratch, file));
  const modules = [...new Set(sources.map(moduleOf))];
  if (stanza?.isWrapped && !modules.includes(capitalised(own))) {
    writeFileSync(join(scratch, `${own}.ml`), modules.map((name) => `module ${name} = ${name}\n`).join(""));
    sources.push(`${own}.ml`);
  }
  const packages = ["str", "unix", ...(stanza?.libraries ?? [])];
  const ocamlc = (...words: string[]): string => {
    const { status, stdout, stderr } = spawnSync("ocamlfind", ["ocamlc", ...words], {
      cwd: scratch,
      env,
      encoding: "utf8",
    });
    if (status !== 0) throw new SetupError(`${folder} does not compile:\n${stderr}`);
    return stdout.trim();
  };
  const ordered = ocamlc("-depend", "-sort", ...sources).split(/\s+/);
  ocamlc("-package", packages.join(), "-a", ...ordered, "-o", "library.cma");
  return {
    name: publicName ?? own,
    folder: scratch,
    archives: [join(scratch, "library.cma")],
    requires: closureOf(packages, env),
  };
}
