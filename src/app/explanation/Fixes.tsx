import { Lightbulb, Wrench } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { doubtOn, hintFor, offersFor } from "../../analysis/presentation.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import type { Result } from "../state/engine.ts";
import { useFocusedSuspect } from "../state/focus.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { FixCard } from "./FixCard.tsx";
import { NoFix } from "./NoFix.tsx";
import { Question } from "./Question.tsx";

interface Props {
  result: Result;
  error: DiagnosedError;
}

/** Gives away no more than is asked for: first a hint, then the fixes. */
export function Fixes({ result, error }: Props): ReactNode {
  const isOffered = useSheet(offersFixes);
  const [wish, setWish] = useState<"hint" | "fixes">();
  const answer = useRef<HTMLDivElement>(null);
  const offers = offersFor(error);
  const [first] = offers;
  const hint = hintFor(error, useFocusedSuspect(error));
  // A syntax or scope error's hint is on the screen already.
  const asked = wish ?? (error.hint ? "hint" : undefined);
  if (!isOffered) return <p className="aside">Fixes are turned off here: the repair is yours to find.</p>;

  function ask(what: "hint" | "fixes"): void {
    setWish(what);
    // The button is about to go, and the keyboard's place should not go with it.
    answer.current?.focus({ preventScroll: true });
    requestAnimationFrame(() => answer.current?.scrollIntoView({ block: "nearest" }));
  }

  const doubt = doubtOn(error);
  const [one, several] = doubt ? ["a guess", "guesses"] : ["the fix", "fixes"];
  const showFixes = offers.length > 1 ? `Show ${offers.length} ${several}` : `Show ${one}`;
  return (
    <div ref={answer} className="fixes stack" tabIndex={-1} aria-live={wish === "hint" ? "polite" : "off"}>
      {error.question && <Question question={error.question} />}
      {!asked && (hint || result.stage !== "complete") && (
        <div>
          <Button icon={Lightbulb} label="Give me a hint" onClick={() => ask("hint")} />
        </div>
      )}
      {hint && asked && !error.hint && (
        <p className="hint">
          <Lightbulb size="1.1em" aria-label="Hint" />
          <Prose text={hint} />
        </p>
      )}
      {!first && (asked || (!hint && result.stage === "complete")) && <NoFix result={result} error={error} />}
      {doubt && asked && <p className="aside">{doubt}</p>}
      {first && asked === "hint" && (
        <div>
          <Button icon={Wrench} label={showFixes} onClick={() => ask("fixes")} />
        </div>
      )}
      {first && asked === "fixes" && (
        <>
          {offers.map((fix) => (
            <FixCard key={JSON.stringify(fix.edits)} source={result.source} fix={fix} />
          ))}
          {error.fixes.length > 0 && (
            <p className="aside">
              A fix that type-checks may still not be what you meant. Read it before you apply it.
            </p>
          )}
        </>
      )}
    </div>
  );
}
