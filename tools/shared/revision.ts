import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { digest } from "./digest.ts";

/**
 * A digest of some modules and all of the project's code that they import statically, the built checker included.
 * Results stored under it are never taken for those of other code.
 */
export function revisionOf(...modules: URL[]): string {
  const paths = new Set(modules.map((module) => fileURLToPath(module)));
  const digests: string[] = [];
  for (const path of paths) {
    const code = readFileSync(path, "utf8");
    digests.push(digest(code));
    if (!path.endsWith(".ts")) continue;
    const { statements } = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
    for (const { moduleSpecifier, importClause } of statements.filter(ts.isImportDeclaration)) {
      const { text: name } = moduleSpecifier as ts.StringLiteral;
      if (/^[.#]/.test(name) && !importClause?.isTypeOnly) paths.add(createRequire(path).resolve(name));
    }
  }
  return digest(...digests);
}
