import "./run.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Coloured } from "../controls/Coloured.tsx";
import { Prose } from "../controls/Prose.tsx";
import { unwrapped } from "../verdicts/wording.ts";
import { CallTree } from "./CallTree.tsx";
import { Output } from "./Output.tsx";
import type { Phrase } from "./transcript.ts";

interface Props {
  phrase: Phrase;
  isWaiting: boolean;
  onInput(line?: string): void;
}

/** A phrase's output, its calls, and how it ended. */
export function PhraseResult({ phrase: { output, outcome, trace }, isWaiting, onInput }: Props): ReactNode {
  // The place of an error is shown in the code itself.
  const text = outcome?.text.replace(/^File ".*\n(?=Error)/m, "").trimEnd();
  // The field stays between two reads, so that no key is lost.
  const isReading = isWaiting || (!outcome && output.some(({ stream }) => stream === "stdin"));
  return (
    <>
      <Output output={output} onInput={isReading ? onInput : undefined} />
      {trace && <CallTree trace={trace} />}
      {outcome && text && (
        <pre className={clsx("outcome", outcome.kind)}>
          {outcome.kind === "done" && <Coloured code={text} />}
          {outcome.kind === "raised" && text}
          {outcome.kind === "rejected" && unwrapped(text)}
          {!/^(done|raised|rejected)$/.test(outcome.kind) && <Prose text={text} />}
        </pre>
      )}
    </>
  );
}
