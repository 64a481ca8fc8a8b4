import { findChromium } from "../chromium.ts";
import { findProgram } from "../path.ts";
import { type Host, run, SetupError } from "./host.ts";

/** Installs for the whole machine, so anyone but root is asked first. Without apt, it fails with `advice`. */
export async function installWithApt(packages: string[], advice: string, host: Host): Promise<void> {
  if (!findProgram("apt-get", host.env)) throw new SetupError(advice);
  const apt = host.isRoot ? ["apt-get"] : ["sudo", "apt-get"];
  const commands = [
    [...apt, "update"],
    [...apt, "install", "-y", "--no-install-recommends", ...packages],
  ];
  const listing = `\n\n  ${commands.map((words) => words.join(" ")).join(" && ")}\n`;
  const [what] = packages;
  if (host.isRoot) host.say(`Installing ${what}:${listing}`);
  else if (!host.confirm) throw new SetupError(`Culprit needs ${what}. Run this, then try again:${listing}`);
  else if (!(await host.confirm(`Culprit needs ${what}:${listing}\nRun that now?`))) {
    throw new SetupError("Nothing was installed.");
  }
  for (const words of commands) run(words, { ...host.env, DEBIAN_FRONTEND: "noninteractive" });
}

export async function provideChromium(host: Host): Promise<void> {
  if (findChromium(host.env)) return;
  if (host.env.CHROMIUM) {
    throw new SetupError(`CHROMIUM is set to ${host.env.CHROMIUM}, which is not a program.`);
  }
  await installWithApt(
    ["chromium"],
    "The browser tests need Chromium or Chrome. Install one, and put it on PATH or name it in CHROMIUM.",
    host,
  );
}

export async function provideNeovim(host: Host): Promise<void> {
  if (findProgram("nvim", host.env)) return;
  await installWithApt(["neovim"], "The language server's test needs Neovim. Put `nvim` on PATH.", host);
}
