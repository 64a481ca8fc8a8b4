import { readFile } from "node:fs/promises";
import type { Tools } from "../../src/analysis/diagnose.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { Libraries } from "../../src/project/libraries.ts";
import { loadModel } from "../../src/rank/network/from-disk.ts";

/** A compiler of its own, with the built libraries and the shipped model. */
export async function newTools(): Promise<Tools> {
  const checker = new Checker(loadCompiler());
  const read = (name: string): Promise<string> => readFile(`public/libraries/${name}`, "utf8");
  return {
    checker,
    libraries: new Libraries(read, { interfaces: checker.compiler.interfaces }),
    model: await loadModel("public/models"),
  };
}
