import type { Host } from "../setup/host.ts";
import type { Toolchain } from "../setup/toolchain.ts";
import { areBuilt, BUILT, buildLibraries, isFolderEntry, noteBuilt } from "./build.ts";
import { isInstalled } from "./compiled.ts";

/** Builds what can be had of some libraries, unless that is done, and gives the names of the rest. */
export function provideLibraries(
  entries: readonly string[],
  { env, install }: Toolchain,
  host: Host,
): string[] {
  if (areBuilt(entries)) return [];
  const absent = (): string[] => entries.filter((entry) => !isFolderEntry(entry) && !isInstalled(entry, env));
  const wanted = absent();
  if (wanted.length > 0) install?.(wanted);
  const lacking = absent();
  const present = entries.filter((entry) => !lacking.includes(entry));
  if (!areBuilt(present)) {
    host.say("Building the libraries");
    buildLibraries(present, BUILT, env);
    noteBuilt(present);
  }
  return lacking;
}
