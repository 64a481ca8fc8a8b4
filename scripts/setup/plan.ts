import { type Machine, OWN_SWITCH, opamExec, type Toolchain } from "./machine.ts";

export interface Command {
  words: string[];
  needsRoot?: boolean;
}

export type Plan =
  /** `prefix` goes before a command that uses the tool. */
  | { kind: "ready"; prefix: string[] }
  | { kind: "install"; what: string; commands: Command[] }
  | { kind: "impossible"; advice: string };

const OCAML = { oldest: "4.13", newest: "5.3", toInstall: "5.3.0" };
const OLDEST_JS_OF_OCAML = "4.0";
// Each release names compiler-libs differently, and in each js_of_ocaml's library depends on it.
const APT_PACKAGES = ["ocaml", "ocaml-findlib", "js-of-ocaml", "libjs-of-ocaml-dev", "cppo"];
const NO_TOOLS: Toolchain = { hasFindlib: false, hasJsLibrary: false, hasCppo: false };

/** Compares major and minor numbers only. */
function isAtLeast(version: string, least: string): boolean {
  const series = (text: string): string => text.match(/\d+\.\d+/)?.[0] ?? "0";
  return series(version).localeCompare(series(least), "en", { numeric: true }) >= 0;
}

const suitsOcaml = (version: string | undefined): boolean =>
  version !== undefined && isAtLeast(version, OCAML.oldest) && isAtLeast(OCAML.newest, version);

const suitsJsOfOcaml = (version: string | undefined): boolean =>
  version !== undefined && isAtLeast(version, OLDEST_JS_OF_OCAML);

/** By their names in opam. */
const missingPackages = (tools: Toolchain): string[] => [
  ...(tools.hasFindlib ? [] : ["ocamlfind"]),
  ...(tools.hasJsLibrary && suitsJsOfOcaml(tools.jsOfOcaml) ? [] : ["js_of_ocaml.5.9.1"]),
  ...(tools.hasCppo ? [] : ["cppo"]),
];

const isComplete = (tools: Toolchain | undefined): boolean =>
  tools !== undefined && suitsOcaml(tools.ocaml) && missingPackages(tools).length === 0;

const aptInstall = (...packages: string[]): Command[] => [
  { words: ["apt-get", "update"], needsRoot: true },
  { words: ["apt-get", "install", "-y", "--no-install-recommends", ...packages], needsRoot: true },
];

const opamInstall = (tools: Toolchain, ...options: string[]): Command => ({
  words: ["opam", "install", "-y", ...options, ...missingPackages(tools)],
});

/** Leaves the user's current switch selected, and their shell's files as they are. */
const ownSwitch = (opam: Machine["opam"]): Command[] => [
  ...(opam ? [] : aptInstall("opam", "build-essential", "ca-certificates")),
  ...(opam?.isInitialised ? [] : [{ words: ["opam", "init", "-y", "--bare", "--no-setup"] }]),
  ...(opam?.own
    ? []
    : [{ words: ["opam", "switch", "create", "-y", "--no-switch", OWN_SWITCH, OCAML.toInstall] }]),
  opamInstall(opam?.own ?? NO_TOOLS, `--switch=${OWN_SWITCH}`),
];

/** The least that makes the checker buildable: nothing, a few packages, or a whole OCaml. */
export function planToolchain(machine: Machine): Plan {
  if (isComplete(machine.onPath)) return { kind: "ready", prefix: [] };
  const { opam, apt } = machine;
  if (isComplete(opam?.current)) return { kind: "ready", prefix: opamExec() };
  if (isComplete(opam?.own)) return { kind: "ready", prefix: opamExec(OWN_SWITCH) };

  if (opam?.current && suitsOcaml(opam.current.ocaml)) {
    const what = "the checker's build tools, in your current opam switch";
    return { kind: "install", what, commands: [opamInstall(opam.current)] };
  }
  const aptMaySuit = apt && (!apt.ocaml || (suitsOcaml(apt.ocaml) && suitsJsOfOcaml(apt.jsOfOcaml)));
  if (aptMaySuit && !machine.hidesSystemOcaml) {
    return { kind: "install", what: "OCaml and js_of_ocaml", commands: aptInstall(...APT_PACKAGES) };
  }
  if (opam || apt) {
    const what = `OCaml ${OCAML.toInstall} and js_of_ocaml, in an opam switch named ${OWN_SWITCH}`;
    return { kind: "install", what, commands: ownSwitch(opam) };
  }
  return {
    kind: "impossible",
    advice:
      `Culprit is built with OCaml ${OCAML.oldest} to ${OCAML.newest}, and neither apt nor opam is here to install it.\n` +
      "Install opam (on macOS: brew install opam), then run this again.",
  };
}

export function planChromium(machine: Machine): Plan {
  if (machine.chromium) return { kind: "ready", prefix: [] };
  if (machine.chromiumSetting) {
    return {
      kind: "impossible",
      advice: `CHROMIUM is set to ${machine.chromiumSetting}, which is not a program.`,
    };
  }
  if (machine.apt)
    return { kind: "install", what: "Chromium, for the tests", commands: aptInstall("chromium") };
  return {
    kind: "impossible",
    advice:
      "The browser tests need Chromium or Chrome. Install one, and put it on PATH or name it in CHROMIUM.",
  };
}
