import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { findProgram } from "../path.ts";
import { addDebianLibraries, debianMirrors, unpackDebianOcaml } from "./debian.ts";
import { type Host, outputOf, run, SetupError } from "./host.ts";
import { installWithApt } from "./system-packages.ts";

/** What the set-up provides, and CI tests. A released Debian suite keeps its versions. */
const PINNED = { ocaml: "5.3.0", jsOfOcaml: "5.9.1", debianSuite: "trixie" };
/** The checker uses the compiler's own libraries, which change with each release. */
const SUPPORTED = ["5.3", "5.4"];

export interface Toolchain {
  /** The folder that holds `ocamlc`. */
  bin: string;
  /** The environment in which to use it. */
  env: NodeJS.ProcessEnv;
  /** Adds what it can of some of ocamlfind's packages. Only a toolchain that the set-up installed is ever changed. */
  install?(packages: readonly string[]): void;
}

/** A toolchain that the shell has not loaded must not see the settings of one that it has. */
function toolchainIn(bin: string, env: NodeJS.ProcessEnv): Toolchain {
  const others = Object.entries(env).filter(([name]) => !/^O?CAML/.test(name));
  return { bin, env: { ...Object.fromEntries(others), PATH: `${bin}${delimiter}${env.PATH}` } };
}

/** Why the toolchain cannot build the checker, if it cannot. */
function flawOf({ bin, env }: Toolchain): string | undefined {
  const version = outputOf([join(bin, "ocamlc"), "-version"], env);
  if (!version) return "it has no ocamlc that runs";
  if (!SUPPORTED.some((series) => version.startsWith(`${series}.`))) {
    return `it is OCaml ${version}, and Culprit needs ${SUPPORTED.join(" or ")}`;
  }
  const lacks = (...command: string[]): boolean => outputOf(command, env) === undefined;
  if (outputOf(["ocamlfind", "ocamlc", "-version"], env) !== version) return "it lacks ocamlfind";
  if (lacks("ocamlfind", "query", "js_of_ocaml") || lacks("js_of_ocaml", "--version")) {
    return "it lacks js_of_ocaml";
  }
  return lacks("cppo", "-version") ? "it lacks cppo" : undefined;
}

function insistOn(toolchain: Toolchain, description: string): Toolchain {
  const flaw = flawOf(toolchain);
  if (flaw) throw new SetupError(`${description} cannot build the checker: ${flaw}.`);
  return toolchain;
}

/** `home` becomes an opam root of its own, so the user's switches stay as they are. */
async function compileWithOpam(home: string, host: Host): Promise<void> {
  if (!findProgram("opam", host.env)) {
    await installWithApt(
      ["opam", "build-essential", "ca-certificates"],
      `Culprit needs opam to install OCaml ${PINNED.ocaml}. Install it (on macOS: brew install opam), then run this again.`,
      host,
    );
  }
  const root = ["--yes", `--root=${home}`];
  const packages = `ocaml-base-compiler.${PINNED.ocaml},ocamlfind,js_of_ocaml.${PINNED.jsOfOcaml},cppo`;
  run(["opam", "init", ...root, "--bare", "--no-setup"], host.env);
  run(["opam", "switch", "create", ...root, "culprit", `--packages=${packages}`], host.env);
}

/** The pinned toolchain, kept in the user's cache so that all checkouts share it. */
async function pinnedToolchain(host: Host): Promise<Toolchain> {
  const cache = join(host.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "culprit");
  const [unpacked, compiled] = [join(cache, `ocaml-${PINNED.ocaml}`), join(cache, `opam-${PINNED.ocaml}`)];
  const fromDebian: Toolchain = {
    ...toolchainIn(join(unpacked, "bin"), host.env),
    install: (packages) => addDebianLibraries(PINNED.debianSuite, packages, unpacked, host),
  };
  const fromOpam: Toolchain = {
    ...toolchainIn(join(compiled, "culprit/bin"), host.env),
    // One by one, since some need a C library that the machine may lack.
    install(packages) {
      const opam = ["opam", "install", "--yes", "--no-depexts", `--root=${compiled}`, "--switch=culprit"];
      for (const name of packages) outputOf([...opam, name], host.env);
    },
  };
  const ready = [fromDebian, fromOpam].find((toolchain) => !flawOf(toolchain));
  if (ready) return ready;

  const mirrors = debianMirrors(host.env);
  const [home, toolchain] = mirrors.length > 0 ? [unpacked, fromDebian] : [compiled, fromOpam];
  host.say(`Installing OCaml ${PINNED.ocaml} and js_of_ocaml into ${home}`);
  rmSync(home, { recursive: true, force: true });
  if (mirrors.length > 0) unpackDebianOcaml(PINNED.debianSuite, mirrors, home, host);
  else await compileWithOpam(home, host);
  return insistOn(toolchain, `The OCaml in ${home}`);
}

/** The toolchain that CULPRIT_OCAML names, or else a suitable one on PATH, or else the pinned one. */
export async function provideToolchain(host: Host): Promise<Toolchain> {
  const { env } = host;
  if (env.CULPRIT_OCAML) {
    return insistOn(toolchainIn(resolve(env.CULPRIT_OCAML), env), `CULPRIT_OCAML (${env.CULPRIT_OCAML})`);
  }
  const ocamlc = findProgram("ocamlc", env);
  const onPath = ocamlc && { bin: dirname(ocamlc), env };
  return onPath && !flawOf(onPath) ? onPath : pinnedToolchain(host);
}
