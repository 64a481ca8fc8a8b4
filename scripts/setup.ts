import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { recordToolchain } from "./native.ts";
import { run, SetupError, thisHost } from "./setup/host.ts";
import { provideChromium } from "./setup/system-packages.ts";
import { provideToolchain } from "./setup/toolchain.ts";

const BUILD_CHECKER = fileURLToPath(new URL("../checker/build.sh", import.meta.url));
const BUILD_RUNNER = fileURLToPath(new URL("../checker/runner/build.sh", import.meta.url));

const { chromium } = new Command("npm run setup --")
  .description(
    "Installs the OCaml toolchain if it is missing, and builds the checker and the runner if need be.",
  )
  .option("--chromium", "also provide a browser for the tests")
  .parse()
  .opts<{ chromium?: boolean }>();

try {
  const { bin, env } = await provideToolchain(thisHost);
  run(["sh", BUILD_CHECKER], env);
  run(["sh", BUILD_RUNNER], env);
  recordToolchain(bin);
  if (chromium) await provideChromium(thisHost);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
