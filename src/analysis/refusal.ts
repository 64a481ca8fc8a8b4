import type { Diagnosis } from "./diagnosis.ts";

export { MOST_CHARACTERS, refusalOf } from "../project/limits.ts";

export const refused = (refusal: string): Diagnosis => ({
  status: "refused",
  compiler: null,
  tokens: [],
  suspects: [],
  fixes: [],
  errors: [],
  definitions: [],
  warnings: [],
  unwritten: [],
  expectationProblems: [],
  refusal,
});
