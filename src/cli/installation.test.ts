import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dependencies } from "../../package.json";
import { Installation } from "./testing.ts";

const IMPORTED_PACKAGE = /^import [^"]*"((?:@[\w-]+\/)?\w[\w:.-]*)/gm;

// A clone has the development packages too, so only an installed command would show the difference.
test("the bundle imports exactly the packages that are installed with it", async () => {
  const culprit = new Installation();
  onTestFinished(() => culprit.remove());
  await culprit.build();
  const folder = join(culprit.folder, "dist-cli");
  const imported = readdirSync(folder)
    .flatMap((file) => [...readFileSync(join(folder, file), "utf8").matchAll(IMPORTED_PACKAGE)])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name));
  expect([...new Set(imported)].sort()).toEqual(Object.keys(dependencies).sort());
});
