import { readBuiltLibrary } from "../project/testing.ts";
import { lazy } from "../syntax/lazy.ts";
import { loadRunner } from "./load.ts";
import type { PhraseResult, RunProgress, RunSession, SessionOptions } from "./results.ts";

export const sharedRunner = lazy(() => loadRunner(readBuiltLibrary));

export interface Transcript {
  phrases: PhraseResult[];
  /** Each phrase's text, for people. */
  answers: string[];
  stdout: string;
  stderr: string;
  state: RunProgress["state"];
}

/** Until the session is idle or waits for input. */
export function drain(session: RunSession): Transcript {
  const transcript: Transcript = { phrases: [], answers: [], stdout: "", stderr: "", state: "running" };
  while (transcript.state === "running") {
    const { events, state } = session.advance();
    transcript.state = state;
    for (const event of events) {
      if (event.kind === "output") transcript[event.stream] += event.text;
      if (event.kind !== "finished") continue;
      transcript.phrases.push(event.phrase);
      transcript.answers.push(event.phrase.outcome.text);
    }
  }
  return transcript;
}

export function run(source: string, options: SessionOptions & { input?: string } = {}): Transcript {
  const session = sharedRunner().start(options);
  session.submit(source);
  session.giveInput(options.input ?? "");
  session.endInput();
  return drain(session);
}
