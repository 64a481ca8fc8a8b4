import { Play, Square } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import { useStore } from "zustand";
import type { Span } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import { Coloured } from "../controls/Coloured.tsx";
import { PhraseResult } from "./PhraseResult.tsx";
import { RunTrouble } from "./RunTrouble.tsx";
import { Toplevel } from "./toplevel.ts";
import { runAloud } from "./wording.ts";

interface Props {
  code: string;
  /** What screen readers call it, after "Run". By default, "this code". */
  name?: string;
  /** The parts of the code to draw the eye to. */
  marks?: readonly Span[];
}

/** A few lines of OCaml with a Run button, and their result below them. The runner is loaded at the first click. */
export function Snippet({ code, name = "this code", marks }: Props): ReactNode {
  // biome-ignore lint/correctness/useExhaustiveDependencies: other code needs a transcript of its own.
  const toplevel = useMemo(() => new Toplevel(), [code]);
  const state = useStore(toplevel.store);
  const { status, entries, trouble } = state;
  const isBusy = status !== "idle";
  const phrases = entries[0]?.phrases ?? [];
  useEffect(() => () => void toplevel.stop(), [toplevel]);
  return (
    <div className="snippet">
      <div className="snippet-code">
        <pre>
          <Coloured code={code} marks={marks} />
        </pre>
        <Button
          icon={isBusy ? Square : Play}
          label={isBusy ? "Stop" : "Run"}
          aria-label={`${isBusy ? "Stop" : "Run"} ${name}`}
          className="run-button"
          onClick={() => void (isBusy ? toplevel.stop() : toplevel.run([code]))}
        />
      </div>
      <div className="snippet-result">
        {phrases.map((phrase) => (
          <PhraseResult
            key={phrase.from}
            phrase={phrase}
            isWaiting={status === "waiting" && !phrase.outcome}
            onInput={(line) => toplevel.giveInput(line)}
          />
        ))}
        {trouble && <RunTrouble trouble={trouble} />}
      </div>
      <p className="unseen" role="status">
        {runAloud(state)}
      </p>
    </div>
  );
}
