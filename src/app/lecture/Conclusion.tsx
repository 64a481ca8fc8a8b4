import { type ReactNode, useEffect, useRef } from "react";
import { isForModel, offersFor } from "../../analysis/presentation.ts";
import { Prose } from "../controls/Prose.tsx";
import { FixCard } from "../explanation/FixCard.tsx";
import { NoFix } from "../explanation/NoFix.tsx";
import { ReasonText } from "../explanation/ReasonText.tsx";
import { useEngine } from "../state/engine.ts";
import { useFocusedError, useFocusedSuspect } from "../state/focus.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { Agreement } from "../verdicts/Agreement.tsx";
import type { Found } from "../witness/found.ts";
import { Steps } from "../witness/Steps.tsx";
import { RepairCard } from "./RepairCard.tsx";
import type { ShownRepair } from "./shown-repair.ts";
import { type Step, stepsWith } from "./steps.ts";

interface Props {
  revealed: readonly Step[];
  /** Shown in place of Culprit's own fix, which may type-check and still be wrong. */
  repair: ShownRepair | undefined;
  witness: Found | undefined;
  /** The program's lesson. It gives the answer away, so it comes last. */
  note: string | undefined;
}

const MOST_STEPS = 3;

/** What the latest step adds below the panes. One thing at a time, so that it fits a projector. */
export function Conclusion({ revealed, repair, witness, note }: Props): ReactNode {
  const result = useEngine((engine) => engine.result);
  const error = useFocusedError();
  const reason = useFocusedSuspect(error)?.reason;
  const lastStep = stepsWith(useSheet(offersFixes)).at(-1);
  const step = revealed.at(-1);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (step !== "Reason" && step !== "Fix" && !witness) return;
    // After the panes have scrolled, which may have moved the page too.
    const frame = requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [step, witness]);
  const fix = error && offersFor(error)[0];
  const lesson = note && (
    <p className="lesson">
      <Prose text={note} />
    </p>
  );
  return (
    <div ref={box} className="conclusion stack">
      {step === "Code" && <p className="lesson">Where is the mistake?</p>}
      {step === "Model" && result && error && <Agreement result={result} error={error} />}
      {step === "Reason" && result && reason && (
        <section className="card padded stack" aria-label="Reason">
          <ReasonText source={result.source} reason={reason} />
        </section>
      )}
      {step === "Run" && result && error && (
        <section className="card padded stack" aria-label="Run">
          {isForModel(error) ? (
            <Steps source={result.source} found={witness} most={MOST_STEPS} />
          ) : (
            <p>OCaml cannot tell what this code means, so there is nothing to run.</p>
          )}
        </section>
      )}
      {step === "Fix" && repair && (
        <section className="card padded" aria-label="Fix">
          <RepairCard repair={repair} />
        </section>
      )}
      {step === "Fix" && !repair && result && error && (
        <section className="card padded" aria-label="Fix">
          {fix ? <FixCard source={result.source} fix={fix} /> : <NoFix result={result} error={error} />}
        </section>
      )}
      {step === lastStep && lesson}
    </div>
  );
}
