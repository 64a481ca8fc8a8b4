import type { Model } from "../../rank/network/model.ts";
import type { Span } from "../../syntax/span.ts";
import type { Progress } from "../diagnose.ts";
import type { Diagnosis, Request, Stage, TypeHover } from "../diagnosis.ts";
import type { TryOut } from "../intent.ts";
import type { ReadLibrary, Whereabouts } from "../projects.ts";
import type { ShownSentence } from "../sentence-at.ts";
import type { Witness } from "../witness.ts";

// What the engine, in its worker, and its supervisor say to each other.

export type { Progress, ShownSentence };

export interface Job {
  request: Request;
  /** The last stage that is wanted. */
  until: Stage;
  /** Syntax and scope errors are diagnosed in full all the same. */
  withoutModel?: boolean;
}

export interface Answer extends Diagnosis {
  /** Why the work stopped after the compiler's verdict, so that suspects or fixes are missing. */
  incomplete?: string;
}

export interface Engine {
  /** OCaml's. */
  version(): string;
  /** Reports each stage, so that it outlives the worker. If the model fails, gives its error's message. */
  diagnose(job: Job): Promise<string | undefined>;
  /** Ends the running diagnosis at its next pause. */
  abandon(): void;
  /** The compiler's verdict alone. It leaves the running diagnosis as it is. */
  check(request: Request): Promise<Diagnosis>;
  hover(source: string, offset: number, whereabouts?: Whereabouts): Promise<TypeHover | undefined>;
  sentenceAt(source: string, offset: number): ShownSentence | string;
  witnessAt(request: Request, place: Span): Promise<Witness | undefined>;
}

/** What the supervisor does for the engine. */
export interface Host extends Model {
  tryOut: TryOut;
  readLibrary: ReadLibrary;
  report(progress: Progress): void;
  /** A step begins, which may fairly take `size` times as long as an ordinary one. */
  pulse(size: number): void;
}
