import { fileURLToPath } from "node:url";
import { loadModel } from "../model/from-disk.ts";
import { loadCompiler } from "../ocaml/load.ts";
import { once } from "../ocaml/once.ts";
import { Toplevel } from "../ocaml/toplevel.ts";
import { diagnosisOf } from "./diagnose.ts";
import type { Diagnosis, Request, Stage } from "./types.ts";

// For tests: the real compiler and the shipped model.

export const toplevel = new Toplevel(loadCompiler());

export const shippedModel = once(() =>
  loadModel(fileURLToPath(new URL("../../public/models", import.meta.url))),
);

export async function diagnosed(
  source: string,
  options: Omit<Request, "source"> = {},
  until?: Stage,
): Promise<Diagnosis> {
  return diagnosisOf({ source, ...options }, { toplevel, model: await shippedModel() }, until);
}
