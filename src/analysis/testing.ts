import { fileURLToPath } from "node:url";
import { loadCompiler } from "../compiler/load.ts";
import { Toplevel } from "../project/toplevel.ts";
import { loadModel } from "../rank/network/from-disk.ts";
import { once } from "../syntax/once.ts";
import { diagnosisOf } from "./diagnose.ts";
import type { Diagnosis, Request, Stage } from "./diagnosis.ts";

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
