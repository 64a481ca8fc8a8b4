import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Request, Stage } from "../analysis/diagnosis.ts";
import type { Answer } from "../analysis/engine/api.ts";
import { refused } from "../analysis/refusal.ts";
import type { Supervisor } from "../analysis/supervisor/supervisor.ts";
import type { Texts } from "./texts.ts";
import { type FindProject, requestFor } from "./workspace.ts";

export interface Result {
  texts: Texts;
  answer: Answer;
  /** Set once nothing more will come of it. */
  finished?: Request;
}

const DEBOUNCE_MS = 150;

/** A lexer or a `dune` file is followed, since others depend on it, but is no program. */
const isProgram = ({ uri }: TextDocument): boolean => !/(\.ml[ly]|\/dune)$/.test(uri);

/** Keeps a diagnosis of each open document. Emits `result` whenever one comes, goes or proves to be current. */
export class LiveDiagnoses extends EventEmitter {
  readonly results = new Map<string, Result>();
  readonly #engine: Supervisor;
  readonly #findProject: FindProject;
  readonly #until: Stage;
  readonly #lastSound = new Map<string, string>();
  #open: readonly TextDocument[] = [];
  #stale = new Set<string>();
  #round = new AbortController();

  constructor(engine: Supervisor, findProject: FindProject, until: Stage) {
    super();
    this.#engine = engine;
    this.#findProject = findProject;
    this.#until = until;
    this.setMaxListeners(0);
  }

  /** Something has changed. Drops all work under way, and starts again with the first of `open`. */
  async update(open: readonly TextDocument[]): Promise<void> {
    this.#round.abort();
    this.#round = new AbortController();
    const { signal } = this.#round;
    this.#engine.abandon();
    const programs = open.filter(isProgram);
    this.#open = open;
    this.#stale = new Set(programs.map(({ uri }) => uri));
    for (const kept of [this.results, this.#lastSound])
      for (const uri of kept.keys()) if (!this.#stale.has(uri)) kept.delete(uri);
    this.emit("result");
    await sleep(DEBOUNCE_MS);
    for (const document of programs) if (!signal.aborted) await this.#diagnose(document, signal);
  }

  /** Those that are of the present texts, once the document's own is among them. */
  async current(uri: string): Promise<Result[]> {
    while (this.#stale.has(uri)) await once(this, "result");
    return [...this.results].flatMap(([each, result]) => (this.#stale.has(each) ? [] : [result]));
  }

  async #diagnose(document: TextDocument, signal: AbortSignal): Promise<void> {
    const { uri } = document;
    const { request, texts } = await requestFor(document, this.#open, this.#findProject);
    if (signal.aborted) return;
    const known = this.results.get(uri);
    const answer =
      known && isDeepStrictEqual(known.finished, request) ? known.answer : await this.#ask(request, texts);
    if (signal.aborted) return;
    if (answer.status === "ok") this.#lastSound.set(uri, request.source);
    this.results.set(uri, { texts, answer, finished: request });
    this.#stale.delete(uri);
    this.emit("result");
  }

  async #ask(request: Request, texts: Texts): Promise<Answer> {
    const { uri } = texts.own;
    let answer: Answer | undefined;
    const job = { request: { ...request, lastSound: this.#lastSound.get(uri) }, until: this.#until };
    const fault = await this.#engine.diagnose(job, ({ stage, diagnosis }) => {
      answer = diagnosis;
      // The mark would first appear at the compiler's place, and then jump.
      if (stage === "checked") return;
      this.results.set(uri, { texts, answer });
      this.emit("result");
    });
    return answer ? { ...answer, incomplete: fault } : refused(fault ?? "");
  }
}
