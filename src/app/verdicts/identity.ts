import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { overlaps, textOf } from "../../syntax/span.ts";
import type { Result } from "../state/engine.ts";

/**
 * The same for one error while the code around it is edited, and different for any other: also for one with
 * the same name or none, and for the next one in the same definition.
 */
export function identityOf({ key, path, source, diagnosis }: Result, error: DiagnosedError): string {
  const { definitions, errors } = diagnosis;
  const home = definitions.find((definition) => overlaps(definition, error.definition));
  const neighbours = errors.filter(({ definition }) => home && overlaps(home, definition));
  return JSON.stringify([
    key,
    path,
    [home && definitions.indexOf(home), definitions.length],
    [neighbours.indexOf(error), neighbours.length],
    error.compiler.message,
    textOf(source, error.compiler),
  ]);
}
