import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { listedLibraries } from "./libraries/build.ts";
import { provideLibraries } from "./libraries/provide.ts";
import { recordToolchain } from "./native.ts";
import { run, SetupError, thisHost } from "./setup/host.ts";
import { provideChromium, provideNeovim } from "./setup/system-packages.ts";
import { provideToolchain } from "./setup/toolchain.ts";

const BUILD_CHECKER = fileURLToPath(new URL("../checker/build.sh", import.meta.url));
const BUILD_RUNNER = fileURLToPath(new URL("../checker/runner/build.sh", import.meta.url));

const { chromium, neovim } = new Command("npm run setup --")
  .description(
    "Installs the OCaml toolchain if it is missing, and builds the checker, the runner and the libraries if need be.",
  )
  .option("--chromium", "also provide a browser for the tests")
  .option("--neovim", "also provide an editor for the tests")
  .parse()
  .opts<{ chromium?: boolean; neovim?: boolean }>();

try {
  const toolchain = await provideToolchain(thisHost);
  const { bin, env } = toolchain;
  run(["sh", BUILD_CHECKER], env);
  run(["sh", BUILD_RUNNER], env);
  recordToolchain(bin);
  const lacking = provideLibraries(listedLibraries(), toolchain, thisHost);
  if (lacking.length > 0)
    thisHost.say(`This OCaml lacks ${lacking.join(", ")}, so Culprit will not know them either.`);
  if (chromium) await provideChromium(thisHost);
  if (neovim) await provideNeovim(thisHost);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
