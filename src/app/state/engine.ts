import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import type { Diagnosis, Stage } from "../../analysis/diagnosis.ts";
import type { Span } from "../../syntax/span.ts";
import type { ErrorCounts } from "../engine/counts.ts";
import type { Subject } from "../engine/subject.ts";
import { isSameCode, sourceOf, subjectOf } from "../engine/subject.ts";
import type { ModelStatus } from "../model/model-host.ts";
import { useSheet } from "./sheet.ts";

/** A diagnosis, with the texts that its spans refer to. The editor may have moved on since. */
export interface Result extends Subject {
  /** The sheet's. */
  key: number;
  diagnosis: Diagnosis;
  stage: Stage;
}

interface Engine {
  /** Known once the compiler has loaded. */
  compiler?: { version: string };
  model: ModelStatus;
  result?: Result;
  /** Why the last diagnosis ended early. */
  trouble?: string;
  /** More is to come for the text in the editor. */
  isBusy: boolean;
  /** Of a project's files. Each stays until it has been counted again. */
  errorCounts: ErrorCounts;
  isCounting: boolean;
  /** A library that the last diagnosis asked for could not be downloaded. */
  lacksLibrary?: boolean;
}

export const useEngine = create<Engine>(() => ({
  model: { state: "loading", fraction: 0 },
  isBusy: true,
  errorCounts: {},
  isCounting: true,
}));

/** What is known of a project's other files. */
export const useRest = (): Pick<Engine, "errorCounts" | "isCounting"> =>
  useEngine(useShallow(({ errorCounts, isCounting }) => ({ errorCounts, isCounting })));

/** Whether a result's spans are those of the text in the editor. */
export const useIsFresh = (result: Result | undefined): boolean =>
  useSheet((sheet) => result !== undefined && isSameCode(result, subjectOf(sheet, result.path)));

/** Gives the text that a span counts in: `source`, unless the span lies in another file of the diagnosed project. */
export function useSourceOf(source: string): (span: Pick<Span, "file">) => string {
  const files = useEngine(({ result }) => result?.files);
  return (span) => sourceOf({ source, files }, span);
}
