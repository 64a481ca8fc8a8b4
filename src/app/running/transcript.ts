import type { Outcome, RunEvent, Trace } from "../../analysis/running.ts";
import { type Span, sameSpan, spanOf } from "../../syntax/span.ts";

export interface Chunk {
  stream: "stdout" | "stderr" | "stdin";
  text: string;
}

export interface Phrase extends Span {
  output: Chunk[];
  /** None while it runs. */
  outcome?: Outcome;
  trace?: Trace;
}

/** The program, or something typed at the prompt, with what came of it. */
export interface Entry {
  source: string;
  phrases: Phrase[];
}

export type Happening = Exclude<RunEvent, { kind: "output" }> | ({ kind: "output" } & Chunk);

function withChunk(output: readonly Chunk[], { stream, text }: Chunk): Chunk[] {
  const last = output.at(-1);
  return last?.stream === stream
    ? output.with(-1, { stream, text: last.text + text })
    : [...output, { stream, text }];
}

/** Phrases that have not changed keep their identity, so that they are not drawn again. */
export function after({ source, phrases: before }: Entry, happenings: readonly Happening[]): Entry {
  const phrases = [...before];
  for (const each of happenings) {
    const last = phrases.at(-1);
    if (each.kind === "started") phrases.push({ ...spanOf(each.phrase), output: [] });
    else if (each.kind === "output") {
      if (last) phrases.splice(-1, 1, { ...last, output: withChunk(last.output, each) });
    } else if (last && !last.outcome && sameSpan(last, each.phrase))
      phrases.splice(-1, 1, { ...last, ...each.phrase });
    else phrases.push({ ...each.phrase, output: [] });
  }
  return { source, phrases };
}

/** The end of some output, within so many lines and characters. */
export function tailOf(output: readonly Chunk[], lines: number, characters: number): Chunk[] {
  const tail: Chunk[] = [];
  let [linesLeft, room] = [lines, characters];
  for (const { stream, text } of output.toReversed()) {
    const kept = text
      .slice(-room)
      .split("\n")
      .slice(-linesLeft - 1);
    const shown = kept.join("\n");
    tail.unshift({ stream, text: shown });
    linesLeft -= kept.length - 1;
    room -= shown.length;
    if (shown.length < text.length || room === 0) break;
  }
  return tail;
}
