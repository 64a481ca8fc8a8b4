import { describe, expect, test } from "vitest";
import { inspectMachine } from "./machine.ts";
import { planChromium, planToolchain } from "./plan.ts";
import { provide } from "./provide.ts";

const NONE = { hasFindlib: false, hasJsLibrary: false, hasCppo: false };
const complete = (ocaml, jsOfOcaml = "5.9.1") => ({
  ocaml,
  jsOfOcaml,
  hasFindlib: true,
  hasJsLibrary: true,
  hasCppo: true,
});
const machine = (facts = {}) => ({ onPath: NONE, hidesSystemOcaml: false, ...facts });

const DEBIAN = machine({ apt: { ocaml: "4.13.1", jsOfOcaml: "4.0.0" } });
const READY = machine({ onPath: complete("4.13.1", "4.0.0") });
const APT_INSTALL =
  "apt-get install -y --no-install-recommends ocaml ocaml-findlib js-of-ocaml libjs-of-ocaml-dev cppo";
const CREATE_SWITCH = "opam switch create -y --no-switch culprit 5.3.0";

const commandsFor = (facts) => planToolchain(machine(facts)).commands.map(({ words }) => words.join(" "));

describe("the plan", () => {
  test("finds this machine ready, since it has built the checker", () => {
    expect(planToolchain(inspectMachine()).kind).toBe("ready");
  });

  test.each([
    ["4.12.1", "5.9.1", "impossible"],
    ["4.13.1", "4.0.0", "ready"],
    ["4.13.1", "3.8.0", "impossible"],
    ["5.3.1+flambda", "5.9.1", "ready"],
    ["5.4.0", "6.2.0", "impossible"],
  ])("with only OCaml %s and js_of_ocaml %s is %s", (ocaml, jsOfOcaml, kind) => {
    expect(planToolchain(machine({ onPath: complete(ocaml, jsOfOcaml) })).kind).toBe(kind);
  });

  test("uses an opam switch that the shell has not loaded", () => {
    const opam = { isInitialised: true, current: complete("5.2.0") };
    expect(planToolchain(machine({ opam }))).toEqual({ kind: "ready", prefix: ["opam", "exec", "--"] });
  });

  test("adds only what is missing to a suitable opam switch, even where there is apt", () => {
    const opam = { isInitialised: true, current: { ...complete("4.14.2"), hasCppo: false } };
    expect(commandsFor({ ...DEBIAN, opam })).toEqual(["opam install -y cppo"]);
  });

  test("makes its own switch beside an OCaml that is too new", () => {
    const opam = { isInitialised: true, current: complete("5.4.0") };
    expect(commandsFor({ ...DEBIAN, opam, hidesSystemOcaml: true })).toEqual([
      CREATE_SWITCH,
      "opam install -y --switch=culprit ocamlfind js_of_ocaml.5.9.1 cppo",
    ]);
  });

  test("asks for a browser only if there is none, and never overrules the setting", () => {
    expect(planChromium({ ...DEBIAN, chromium: "/usr/bin/chromium" }).kind).toBe("ready");
    expect(planChromium(DEBIAN).commands.at(-1).words.at(-1)).toBe("chromium");
    expect(planChromium({ ...DEBIAN, chromiumSetting: "/opt/nothing" }).advice).toContain("/opt/nothing");
  });
});

/** A host that is each of `machines` in turn, and records what it is asked to run. */
function host(machines, overrides = {}) {
  const [ran, said] = [[], []];
  return {
    ran,
    said,
    isRoot: false,
    inspect: () => (machines.length > 1 ? machines.shift() : machines[0]),
    say: (text) => said.push(text),
    run: (words) => ran.push(words.join(" ")) > 0,
    ...overrides,
  };
}

describe("installing", () => {
  test("as root, says what it installs and goes ahead", async () => {
    const root = host([DEBIAN, READY], { isRoot: true });
    await provide(planToolchain, root);
    expect(root.said.join()).toContain(APT_INSTALL);
    expect(root.ran).toEqual(["apt-get update", APT_INSTALL]);
  });

  test("at a terminal, uses sudo after a yes", async () => {
    const user = host([DEBIAN, READY], { confirm: async (question) => question.includes(APT_INSTALL) });
    await provide(planToolchain, user);
    expect(user.ran).toEqual(["sudo apt-get update", `sudo ${APT_INSTALL}`]);
  });

  test("at a terminal, runs nothing after a no", async () => {
    const user = host([DEBIAN], { confirm: async () => false });
    await expect(provide(planToolchain, user)).rejects.toThrow("Nothing was installed");
    expect(user.ran).toEqual([]);
  });

  test("with nobody to ask, fails with the exact command", async () => {
    const script = host([DEBIAN]);
    await expect(provide(planToolchain, script)).rejects.toThrow(
      `sudo apt-get update && sudo ${APT_INSTALL}`,
    );
    expect(script.ran).toEqual([]);
  });

  test("turns to opam when apt's packages prove too old", async () => {
    const stale = machine({
      apt: { ocaml: "4.13.1", jsOfOcaml: "3.8.0" },
      onPath: complete("4.13.1", "3.8.0"),
    });
    const rescued = { ...stale, opam: { isInitialised: true, own: complete("5.3.0") } };
    const root = host([machine({ apt: {} }), stale, rescued], { isRoot: true });
    expect(await provide(planToolchain, root)).toEqual(["opam", "exec", "--switch=culprit", "--"]);
    expect(root.ran).toContain(CREATE_SWITCH);
  });

  test("stops at a command that fails", async () => {
    const root = host([DEBIAN], { isRoot: true, run: () => false });
    await expect(provide(planToolchain, root)).rejects.toThrow("This failed: apt-get update");
  });

  test("does not repeat an installation that did not help", async () => {
    const root = host([DEBIAN], { isRoot: true });
    await expect(provide(planToolchain, root)).rejects.toThrow("still cannot use");
    expect(root.ran).toHaveLength(2);
  });
});
