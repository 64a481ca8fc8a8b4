import workerpool from "workerpool";
import { CheckAborted } from "../../src/ocaml/compiler.ts";
import { loadCompiler } from "../../src/ocaml/load.ts";
import { Toplevel } from "../../src/ocaml/toplevel.ts";
import type { LabelledCase } from "./cases.ts";
import { type Example, examplesOf } from "./example.ts";

const toplevel = new Toplevel(loadCompiler());

async function build(labelled: LabelledCase): Promise<Example[]> {
  try {
    return await examplesOf(toplevel, labelled);
  } catch (error) {
    if (error instanceof CheckAborted) return [];
    throw new Error(`Case ${labelled.id} failed: ${error instanceof Error ? error.stack : error}`);
  }
}

workerpool.worker({ build });
