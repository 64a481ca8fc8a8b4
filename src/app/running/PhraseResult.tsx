import "./run.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Coloured } from "../controls/Coloured.tsx";
import { unwrapped } from "../verdicts/wording.ts";
import { CallTree } from "./CallTree.tsx";
import { Output } from "./Output.tsx";
import type { Phrase } from "./transcript.ts";

interface Props {
  phrase: Phrase;
  onInput?(line?: string): void;
}

/** A phrase's output, its calls, and how it ended. */
export function PhraseResult({ phrase: { output, outcome, trace }, onInput }: Props): ReactNode {
  const text = outcome?.text.trimEnd();
  return (
    <>
      <Output output={output} onInput={onInput} />
      {trace && <CallTree trace={trace} />}
      {outcome && text && (
        <pre className={clsx("outcome", outcome.kind)}>
          {outcome.kind === "done" ? <Coloured code={text} /> : unwrapped(text)}
        </pre>
      )}
    </>
  );
}
