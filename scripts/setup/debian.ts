import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Host, outputOf, run, SetupError } from "./host.ts";

const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

// The suite's C libraries come too, because its programs need newer ones than an older Debian has.
const PACKAGES = [
  ...["ocaml", "ocaml-base", "ocaml-interp", "libstdlib-ocaml", "libstdlib-ocaml-dev"],
  ...["libcompiler-libs-ocaml-dev", "ocaml-findlib", "libfindlib-ocaml", "cppo"],
  ...["js-of-ocaml", "libjs-of-ocaml", "libjs-of-ocaml-dev", "libc6", "libzstd1"],
];

const MACHINE_CODE = ["ocamlrun", "ocamlc", "ocamlfind", "js_of_ocaml", "cppo"];

/** The archives that apt is set to use and that may be Debian's own. None on any other system. */
export function debianMirrors(env: NodeJS.ProcessEnv): string[] {
  const system = outputOf(["sh", "-c", '. /etc/os-release && echo "$ID $VERSION_CODENAME"'], env);
  const [id, codename] = system?.split(" ") ?? [];
  if (id !== "debian") return [];
  const suites = [codename, "oldstable", "stable", "testing", "unstable", "sid"];
  const listing = ["apt-get", "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"];
  const sources = (outputOf([...listing, "Component: main"], env) ?? "").split("\n");
  const mirrors = sources.flatMap((source) => {
    const [suite, mirror] = source.split(" ");
    return mirror && suites.includes(suite) ? [mirror] : [];
  });
  return [...new Set(mirrors)];
}

/** Keeps the machine's proxies and credentials, but none of its state, sources or hooks. */
const aptConfiguration = (scratch: string): string => `
Dir::Etc::SourceList "${scratch}/sources.list";
Dir::Etc::SourceParts "${scratch}/none";
Dir::Etc::Preferences "${scratch}/none/preferences";
Dir::Etc::PreferencesParts "${scratch}/none";
Dir::State "${scratch}";
Dir::State::Lists "${scratch}/lists";
Dir::State::Status "${scratch}/status";
Dir::Cache "${scratch}";
Dir::Cache::pkgcache "pkgcache.bin";
Dir::Cache::srcpkgcache "srcpkgcache.bin";
APT::Default-Release "";
APT::Sandbox::User "root";
APT::Update::Error-Mode "any";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
`;

/** An `apt-get` for the suite, which keeps its state in `scratch`. Only an archive that Debian has signed is accepted. */
function aptFor(suite: string, mirrors: string[], scratch: string, { env }: Host): string[] {
  for (const folder of ["lists/partial", "none"]) mkdirSync(join(scratch, folder), { recursive: true });
  writeFileSync(join(scratch, "status"), "");
  writeFileSync(join(scratch, "apt.conf"), aptConfiguration(scratch));
  const apt = ["apt-get", "-qq", "-c", join(scratch, "apt.conf")];
  const hasSuite = (mirror: string): boolean => {
    const source = `deb [signed-by=${KEYRING} target=Packages] ${mirror} ${suite} main\n`;
    writeFileSync(join(scratch, "sources.list"), source);
    return outputOf([...apt, "update"], env) !== undefined;
  };
  if (!mirrors.some(hasSuite)) {
    throw new SetupError(
      `Debian's suite ${suite} could not be read from ${mirrors.join(" or ")}.\n` +
        "Check the connection, or name a folder with OCaml's programs in CULPRIT_OCAML.",
    );
  }
  return apt;
}

function unpack(
  apt: string[],
  packages: readonly string[],
  scratch: string,
  root: string,
  { env }: Host,
): void {
  run([...apt, "download", ...packages], env, scratch);
  for (const archive of readdirSync(scratch).filter((name) => name.endsWith(".deb"))) {
    run(["dpkg-deb", "--extract", join(scratch, archive), root], env);
  }
}

/** Paths differ with the processor and the suite. */
function locate(files: string[], pattern: RegExp): string {
  const file = files.find((path) => pattern.test(path));
  if (!file) throw new SetupError(`Debian's OCaml packages hold no file like ${pattern}.`);
  return file;
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** Writes `bin/` into `root`, for use once `root` has been moved to `home`. */
function writeWrappers(root: string, home: string): void {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" });
  const loader = join(home, locate(files, /^usr\/lib\/[^/]+\/ld[^/]*\.so\.\d$/));
  const stdlib = join(home, dirname(locate(files, /\/stdlib\.cma$/)));
  const settings = {
    OCAMLLIB: stdlib,
    OCAMLFIND_CONF: join(home, "findlib.conf"),
    CAML_LD_LIBRARY_PATH: join(stdlib, "stublibs"),
  };
  writeFileSync(
    join(root, "findlib.conf"),
    `path="${stdlib}:${stdlib}/METAS"\nstdlib="${stdlib}"\ndestdir="${stdlib}"\nldconf="ignore"\n`,
  );

  mkdirSync(join(root, "bin"));
  const program = (name: string): string => join(home, "usr/bin", name);
  const wrap = (name: string, ...command: string[]): void => {
    const lines = [
      "#!/bin/sh",
      // Another OCaml's libraries would not load.
      "unset OCAMLPATH OCAML_TOPLEVEL_PATH",
      ...Object.entries(settings).map(([key, value]) => `export ${key}=${quoted(value)}`),
      `export PATH=${quoted(join(home, "bin"))}:"$PATH"`,
      `exec ${[loader, "--library-path", dirname(loader), ...command].map(quoted).join(" ")} "$@"`,
    ];
    writeFileSync(join(root, "bin", name), `${lines.join("\n")}\n`, { mode: 0o755 });
  };
  for (const name of MACHINE_CODE) wrap(name, program(name));
  wrap("ocaml", program("ocamlrun"), program("ocaml"));
}

/**
 * Unpacks a Debian suite's OCaml into `home`, without root and without touching the machine's packages.
 * `home` appears whole or not at all, so two checkouts may do this at once.
 */
export function unpackDebianOcaml(suite: string, mirrors: string[], home: string, host: Host): void {
  mkdirSync(dirname(home), { recursive: true });
  const scratch = mkdtempSync(`${home}.partial-`);
  const root = join(scratch, "root");
  try {
    unpack(aptFor(suite, mirrors, scratch, host), PACKAGES, scratch, root, host);
    writeWrappers(root, home);
    if (!existsSync(home)) renameSync(root, home);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const DEBIAN_NAMES: Record<string, string> = { ounit2: "ounit" };

/** Unpacks Debian's builds of some of ocamlfind's packages, and the OCaml libraries that they need, beside the toolchain. */
export function addDebianLibraries(
  suite: string,
  packages: readonly string[],
  home: string,
  host: Host,
): void {
  const scratch = mkdtempSync(`${home}.partial-`);
  try {
    const apt = aptFor(suite, debianMirrors(host.env), scratch, host);
    const neededFor = (name: string): string[] => {
      const root = (DEBIAN_NAMES[name] ?? name).replace(/\..*/, "").replaceAll("_", "-").toLowerCase();
      const plan = outputOf(
        [...apt, "install", "--simulate", "--no-install-recommends", `lib${root}-ocaml-dev`],
        host.env,
      );
      return plan?.match(/(?<=^Inst )lib\S+-ocaml(-dev)?(?= )/gm) ?? [];
    };
    const needed = [...new Set(packages.flatMap(neededFor))].filter((name) => !PACKAGES.includes(name));
    if (needed.length > 0) unpack(apt, needed, scratch, home, host);
  } catch (error) {
    // Culprit works without its libraries, and the caller names those that are lacking.
    if (!(error instanceof SetupError)) throw error;
    host.say(error.message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
