import { spawnSync } from "node:child_process";
import { findChromium } from "../chromium.ts";
import { findProgram } from "../path.ts";

/** The opam switch that the set-up makes when no OCaml at hand will do. */
export const OWN_SWITCH = "culprit";

/** The versions of the tools that the checker is built with. A missing tool has none. */
export interface Toolchain {
  ocaml?: string;
  jsOfOcaml?: string;
  /** ocamlfind is there, and finds compiler-libs. */
  hasFindlib: boolean;
  hasJsLibrary: boolean;
  hasCppo: boolean;
}

/** All that the set-up's decisions rest on. */
export interface Machine {
  onPath: Toolchain;
  /** The OCaml on PATH is not the system's, so it would hide any that apt installs. */
  hidesSystemOcaml: boolean;
  opam?: { isInitialised: boolean; current?: Toolchain; own?: Toolchain };
  /** The versions that apt offers. It knows none until its lists have been fetched. */
  apt?: { ocaml?: string; jsOfOcaml?: string };
  chromium?: string;
  chromiumSetting?: string;
}

function outputOf([program = "", ...args]: string[]): string | undefined {
  const env = { ...process.env, LC_ALL: "C" };
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", env });
  return status === 0 ? stdout.trim() : undefined;
}

/** The words that run a command in an opam switch: by default, the current one. */
export const opamExec = (name?: string): string[] => [
  "opam",
  "exec",
  ...(name ? [`--switch=${name}`] : []),
  "--",
];

function toolchainUnder(prefix: string[]): Toolchain {
  const ask = (...command: string[]): string | undefined => outputOf([...prefix, ...command]);
  return {
    ocaml: ask("ocamlc", "-version"),
    jsOfOcaml: ask("js_of_ocaml", "--version"),
    hasFindlib: ask("ocamlfind", "query", "compiler-libs.common") !== undefined,
    hasJsLibrary: ask("ocamlfind", "query", "js_of_ocaml") !== undefined,
    hasCppo: ask("cppo", "-version") !== undefined,
  };
}

function inspectOpam(): Machine["opam"] {
  const switches = outputOf(["opam", "switch", "list", "--short"])?.split("\n");
  return {
    isInitialised: switches !== undefined,
    current: outputOf(["opam", "switch", "show"]) ? toolchainUnder(opamExec()) : undefined,
    own: switches?.includes(OWN_SWITCH) ? toolchainUnder(opamExec(OWN_SWITCH)) : undefined,
  };
}

const aptCandidate = (name: string): string | undefined =>
  outputOf(["apt-cache", "policy", name])?.match(/Candidate: (?:\d+:)?(\d[\d.]*)/)?.[1];

/** Asking apt and opam takes seconds, so that waits until a decision needs it. */
export function inspectMachine(): Machine {
  const ocamlc = findProgram("ocamlc");
  return {
    onPath: toolchainUnder([]),
    hidesSystemOcaml: ocamlc !== undefined && !/^(\/usr)?\/bin\//.test(ocamlc),
    get opam() {
      return findProgram("opam") ? inspectOpam() : undefined;
    },
    get apt() {
      if (!findProgram("apt-get")) return undefined;
      return { ocaml: aptCandidate("ocaml"), jsOfOcaml: aptCandidate("js-of-ocaml") };
    },
    chromium: findChromium(),
    chromiumSetting: process.env.CHROMIUM || undefined,
  };
}
