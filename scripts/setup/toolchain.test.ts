import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCompiler } from "../../src/compiler/load.ts";
import { nativeProgram } from "../native.ts";
import { debianMirrors } from "./debian.ts";
import { StagedHost } from "./testing.ts";
import { provideToolchain } from "./toolchain.ts";

function installOcaml(host, version, bin = host.bin) {
  for (const name of ["ocamlc", "ocamlfind", "js_of_ocaml", "cppo"])
    host.install(name, `echo ${version}`, bin);
  return bin;
}

const installPinned = (host) =>
  installOcaml(host, "5.3.0", join(host.env.XDG_CACHE_HOME, "culprit/ocaml-5.3.0/bin"));

test("the native toplevel is the checker's own version, and runs with nothing on PATH", async () => {
  const input = "print_string (List.hd (List.drop 1 [ {||}; Sys.ocaml_version ]))";
  const printed = execFileSync(nativeProgram("ocaml"), ["-stdin"], { input, env: {}, encoding: "utf8" });
  expect(printed).toBe((await loadCompiler()).version);
});

test.each(["5.3.1+flambda", "5.4.1"])("takes OCaml %s from PATH", async (version) => {
  const host = new StagedHost();
  installPinned(host);
  installOcaml(host, version);
  expect((await provideToolchain(host)).bin).toBe(host.bin);
});

test.each(["4.13.1", "5.2.1", "5.30.0"])("passes over OCaml %s, and its settings", async (version) => {
  const host = new StagedHost();
  const pinned = installPinned(host);
  installOcaml(host, version);
  host.env.CAML_LD_LIBRARY_PATH = "/another/stublibs";
  const { bin, env } = await provideToolchain(host);
  expect(bin).toBe(pinned);
  expect(env).toEqual({ PATH: `${pinned}:${host.bin}`, XDG_CACHE_HOME: host.env.XDG_CACHE_HOME });
});

test("takes the folder that the user names, or says what it lacks", async () => {
  const host = new StagedHost();
  installPinned(host);
  host.env.CULPRIT_OCAML = installOcaml(host, "5.4.1", join(host.folder, "course"));
  expect((await provideToolchain(host)).bin).toBe(host.env.CULPRIT_OCAML);
  rmSync(join(host.env.CULPRIT_OCAML, "js_of_ocaml"));
  await expect(provideToolchain(host)).rejects.toThrow("it lacks js_of_ocaml");
  installOcaml(host, "4.14.2", host.env.CULPRIT_OCAML);
  await expect(provideToolchain(host)).rejects.toThrow("it is OCaml 4.14.2");
});

test("away from Debian, asks for opam, and keeps to an opam root of its own", async () => {
  const host = new StagedHost();
  await expect(provideToolchain(host)).rejects.toThrow("brew install opam");

  const root = join(host.env.XDG_CACHE_HOME, "culprit/opam-5.3.0");
  const built = installOcaml(host, "5.3.0", join(host.folder, "built"));
  host.install("opam", `/bin/mkdir -p '${root}/culprit' && /bin/cp -R '${built}/.' '${root}/culprit/bin'`);
  expect((await provideToolchain(host)).bin).toBe(join(root, "culprit/bin"));
  await provideToolchain(host);
  expect(host.calls.filter((call) => call.startsWith("opam"))).toEqual([
    expect.stringMatching(`^opam init .*--root=${root} `),
    expect.stringMatching(`^opam switch create .*--root=${root} .*ocaml-base-compiler.5.3.0`),
  ]);
});

test("looks for Debian's packages only in the archives of the machine's own release", () => {
  const host = new StagedHost();
  const sources = ["bookworm", "bookworm", "bookworm-security", "nodistro"].map(
    (suite) => `${suite} file:/${suite}/`,
  );
  host.install("apt-get", `echo '${sources.join("\n")}'`);
  host.install("sh", "echo debian bookworm");
  expect(debianMirrors(host.env)).toEqual(["file:/bookworm/"]);
  host.install("sh", "echo ubuntu bookworm");
  expect(debianMirrors(host.env)).toEqual([]);
});
