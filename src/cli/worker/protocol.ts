import type { Diagnosis, Request, Stage } from "../../analysis/diagnosis.ts";

/** What a worker is started with. */
export interface WorkerSettings {
  modelFolder: string;
  /** The memory behind its `Heartbeat`. */
  heartbeat: SharedArrayBuffer;
}

export interface Job {
  request: Request;
  until: Stage;
}

export interface Answer extends Diagnosis {
  /** Why the work stopped after the compiler's verdict, so that suspects or fixes are missing. */
  incomplete?: string;
}

/** A worker posts each stage as it is reached, so that the stage outlives the worker, and then `done`. */
export type Reply = { kind: "progress"; diagnosis: Diagnosis } | { kind: "done"; modelFault?: string };
