import { loadCompiler } from "../compiler/load.ts";
import { Checker } from "../project/checker.ts";
import { shippedModel } from "../rank/testing.ts";
import { diagnosisOf } from "./diagnose.ts";
import type { Diagnosis, Request, Stage } from "./diagnosis.ts";

// For tests: the real compiler and the shipped model.

export const checker = new Checker(loadCompiler());

export { shippedModel };

export async function diagnosed(
  source: string,
  options: Omit<Request, "source"> = {},
  until?: Stage,
): Promise<Diagnosis> {
  return diagnosisOf({ source, ...options }, { checker, model: await shippedModel() }, until);
}
