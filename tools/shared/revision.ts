import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { digest } from "./digest.ts";

/** What a statement loads when the module runs. */
function specifierOf(statement: ts.Statement): ts.Expression | undefined {
  if (ts.isImportDeclaration(statement) && !statement.importClause?.isTypeOnly)
    return statement.moduleSpecifier;
  return ts.isExportDeclaration(statement) && !statement.isTypeOnly ? statement.moduleSpecifier : undefined;
}

/** Some modules and all of the project's code that they import statically, the built checker included: each path with its digest. */
export function codeOf(...modules: URL[]): Map<string, string> {
  const paths = new Set(modules.map((module) => fileURLToPath(module)));
  const digests = new Map<string, string>();
  for (const path of paths) {
    const code = readFileSync(path);
    digests.set(path, digest(code));
    if (!path.endsWith(".ts")) continue;
    const { statements } = ts.createSourceFile(path, String(code), ts.ScriptTarget.Latest);
    for (const { text: name } of statements.flatMap((each) => specifierOf(each) ?? []) as ts.StringLiteral[])
      if (/^[.#]/.test(name)) paths.add(createRequire(path).resolve(name));
  }
  return digests;
}

/** A digest of all that code. Results stored under it are never taken for those of other code. */
export const revisionOf = (...modules: URL[]): string => digest(...codeOf(...modules).values());
