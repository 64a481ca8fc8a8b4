import { create } from "zustand";
import type { Diagnosis, Stage } from "../../analysis/diagnosis.ts";
import type { ModelStatus } from "../model/model-host.ts";
import { useSheet } from "./sheet.ts";

/** A diagnosis, with the text that its spans refer to. The editor may have moved on since. */
export interface Result {
  /** The sheet's. */
  key: number;
  source: string;
  expected: string;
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
}

export const useEngine = create<Engine>(() => ({ model: { state: "loading", fraction: 0 }, isBusy: true }));

/** Whether a result's spans are those of the text in the editor. */
export const useIsFresh = (result: Result | undefined): boolean =>
  useSheet(({ source }) => source === result?.source);
