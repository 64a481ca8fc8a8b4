import { cpSync, existsSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { Command } from "commander";
import { BUILT, LIST, listedLibraries, ROOT } from "./libraries/build.ts";
import { provideLibraries } from "./libraries/provide.ts";
import { SetupError, thisHost } from "./setup/host.ts";
import { provideToolchain } from "./setup/toolchain.ts";

const [named = ""] = new Command("npm run add-library --")
  .description("Adds a library to libraries.json, and builds it for the page and the command.")
  .argument("<library>", "a folder of .ml and .mli files, or a package that ocamlfind knows")
  .parse().args;

// npm runs a script in the package's root, wherever it was called.
const folder = resolve(process.env.INIT_CWD ?? ".", named);
const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
const entry = isFolder ? `./${relative(ROOT, folder).split(sep).join("/")}` : named;

try {
  if (!isFolder && !/^\w[\w.-]*$/.test(named)) throw new SetupError(`There is no folder ${named}.`);
  const entries = [...new Set([...listedLibraries(), entry])];
  if (provideLibraries(entries, await provideToolchain(thisHost), thisHost).includes(entry))
    throw new SetupError(`There is no folder ${named}, and ocamlfind knows no such package.`);
  writeFileSync(LIST, `${JSON.stringify(entries, undefined, 2)}\n`);
  if (existsSync(join(ROOT, "dist"))) cpSync(BUILT, join(ROOT, "dist/libraries"), { recursive: true });
  console.log(`Added ${entry}. The command has it now, and the page once dist/ is published.`);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
