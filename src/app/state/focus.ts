import { create } from "zustand";
import type { DiagnosedError, Diagnosis, Suspect } from "../../analysis/diagnosis.ts";
import type { Span } from "../../syntax/span.ts";
import { useEngine } from "./engine.ts";

interface Focus {
  /** Where the user last put the cursor. Selecting code from a panel does not move it. */
  cursor: number;
  /** The suspect that the user asked about, until the next diagnosis or another error. */
  chosen: Suspect | undefined;
}

export const useFocus = create<Focus>(() => ({ cursor: 0, chosen: undefined }));

export const resetFocus = (): void => useFocus.setState({ cursor: 0, chosen: undefined });

export const moveCursor = (cursor: number): void => useFocus.setState({ cursor });

const holds = ({ from, to }: Span, offset: number): boolean => from <= offset && offset <= to;

/** The error of the definition at the cursor, else one whose first suspect is there, else the first. */
export function errorAt({ errors, definitions }: Diagnosis, cursor: number): DiagnosedError | undefined {
  const here = definitions.find((definition) => holds(definition, cursor));
  const own = errors.filter(({ definition }) => holds(definition, cursor));
  return (
    own.findLast(({ compiler }) => compiler.from <= cursor) ??
    own[0] ??
    errors.find(({ suspects: [first] }) => here && first && !first.file && holds(here, first.from)) ??
    errors[0]
  );
}

export function useFocusedError(): DiagnosedError | undefined {
  const diagnosis = useEngine(({ result }) => result?.diagnosis);
  return useFocus(({ cursor }) => diagnosis && errorAt(diagnosis, cursor));
}

export function useFocusedSuspect(error: DiagnosedError | undefined): Suspect | undefined {
  return useFocus(
    ({ chosen }) =>
      error?.suspects.find(
        ({ from, to, file }) => from === chosen?.from && to === chosen.to && file === chosen.file,
      ) ?? error?.suspects[0],
  );
}
