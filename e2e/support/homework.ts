import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  BlobReader,
  BlobWriter,
  TextReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Program } from "../../src/app/formats/program.ts";

export const AST = `type expr =
  | Num of int
  | Add of expr * expr
`;

export const EVAL = `open Ast

let rec eval = function
  | Num n -> n
  | Add (a, b) -> eval a + eval b
`;

export const BROKEN_EVAL: string = EVAL.replace("a + eval", "a +. eval");

export const TESTS = `let () = assert (Eval.eval (Ast.Add (Num 1, Num 2)) = 3)
let () = print_string "All passed"
`;

/** As an instructor hands it out. */
export const exerciseWith = (source: string): Program => ({
  title: "Evaluator",
  file: "eval.ml",
  source,
  others: [
    { file: "ast.ml", source: AST, given: true },
    { file: "tests.ml", source: TESTS, given: true },
  ],
});

export function writeFolder(folder: string, files: Record<string, string | Buffer>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export async function zipOf(files: Record<string, string>): Promise<Buffer> {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  for (const [path, text] of Object.entries(files)) await writer.add(path, new TextReader(text));
  return Buffer.from(await (await writer.close()).arrayBuffer());
}

export async function filesIn(zip: Buffer): Promise<Record<string, Buffer>> {
  const reader = new ZipReader(new BlobReader(new Blob([Uint8Array.from(zip)])), { useWebWorkers: false });
  const files: Record<string, Buffer> = {};
  for (const entry of await reader.getEntries()) {
    if (!entry.directory) files[entry.filename] = Buffer.from(await entry.getData(new Uint8ArrayWriter()));
  }
  return files;
}
