import { Footprints } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { Button } from "../controls/Button.tsx";
import type { Result } from "../state/engine.ts";
import { useWitness } from "./found.ts";
import { Steps } from "./Steps.tsx";
import { witnessAloud } from "./telling.ts";

interface Props {
  result: Result;
  error: DiagnosedError;
}

const MOST_STEPS = 7;

function Answer({ result, error }: Props): ReactNode {
  const found = useWitness(result, error);
  const card = useRef<HTMLElement>(null);
  // The button that had the focus is gone.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (found && document.activeElement === card.current) card.current?.scrollIntoView({ block: "nearest" });
  }, [found]);
  return (
    <section ref={card} className="witness card padded stack" aria-label="Why it is an error" tabIndex={-1}>
      <h2>Why it is an error</h2>
      <Steps source={result.source} found={found} most={MOST_STEPS} />
      <p className="unseen" role="status">
        {witnessAloud(found)}
      </p>
    </section>
  );
}

/** On request, shows a run in which a type error makes the program go wrong. */
export function WhyAnError(props: Props): ReactNode {
  const [isAsked, setAsked] = useState(false);
  if (isAsked) return <Answer {...props} />;
  return (
    <div>
      <Button icon={Footprints} label="Show why it is an error" look="quiet" onClick={() => setAsked(true)} />
    </div>
  );
}
