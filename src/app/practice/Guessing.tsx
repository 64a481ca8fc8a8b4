import { type ReactNode, useMemo, useState } from "react";
import type { Marks, Place } from "../../editor/marks.ts";
import { type Span, sameSpan } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import type { Program } from "../formats/program.ts";
import { underlines } from "../source/marks-of.ts";
import { useEngine } from "../state/engine.ts";
import { useSheet } from "../state/sheet.ts";
import { ModelLoading } from "../verdicts/ModelLoading.tsx";
import { Trouble } from "../verdicts/Trouble.tsx";
import { lineOf, quoted } from "../verdicts/wording.ts";
import { Answers } from "./Answers.tsx";
import { GuessEditor } from "./GuessEditor.tsx";
import { findsCause } from "./judging.ts";

interface Props {
  program: Program;
  onRepair(): void;
}

function headlineFor(guess: Span, cause: Span | undefined): string {
  if (!cause) return "Here is what the two tools say.";
  return findsCause(guess, cause) ? "You found it." : "The mistake is elsewhere.";
}

/** The first two parts of practice: the student points at the mistake, then sees the answers. */
export function Guessing({ program, onRepair }: Props): ReactNode {
  const { source, expected } = useSheet();
  const diagnosis = useEngine(({ result }) => result?.diagnosis);
  const [guess, setGuess] = useState<Span>();
  const [isRevealed, setRevealed] = useState(false);
  const cause =
    program.cause && program.cause.from < Math.min(program.cause.to, source.length)
      ? program.cause
      : undefined;

  const marks = useMemo((): Partial<Marks> => {
    const places: Place[] = guess ? [{ ...guess, role: "guess" }] : [];
    if (!isRevealed) return { places };
    return {
      // A right guess needs no second frame.
      places: cause && !(guess && sameSpan(guess, cause)) ? [...places, { ...cause, role: "cause" }] : places,
      errors: underlines(source, diagnosis?.errors.map(({ compiler }) => compiler) ?? []),
      blame: diagnosis?.tokens ?? [],
    };
  }, [source, guess, cause, diagnosis, isRevealed]);

  const reveal = (): void => setRevealed(guess !== undefined);
  const [error] = diagnosis?.errors ?? [];
  return (
    <main className="workspace practice">
      <section className="source card" aria-label="Program">
        <GuessEditor
          source={source}
          marks={marks}
          onGuess={(span) => isRevealed || setGuess(span)}
          onConfirm={reveal}
        />
        {expected && (
          <p className="legend">
            Expected: <code>{expected.trim()}</code>
          </p>
        )}
      </section>
      <div className="verdicts stack">
        <Trouble />
        <section className="task card padded stack" aria-label="Task">
          <div className="stack" aria-live="polite">
            <p className="aside">Step {isRevealed ? 2 : 1} of 3</p>
            <h2>{isRevealed && guess ? headlineFor(guess, cause) : "Where is the mistake?"}</h2>
            {!isRevealed && (
              <p>
                {guess ? (
                  <>
                    Your guess is <code className="cm-place-guess">{quoted(source, guess, 28)}</code> on line{" "}
                    {lineOf(source, guess)}.
                  </>
                ) : (
                  "Click the code that you would change, or move the cursor there with the arrow keys."
                )}
              </p>
            )}
            {isRevealed && guess && <Answers source={source} guess={guess} error={error} cause={cause} />}
            {isRevealed && diagnosis?.status === "ok" && <p>The compiler accepts this program as it is.</p>}
            {isRevealed && program.note && (
              <p>
                <Prose text={program.note} />
              </p>
            )}
          </div>
          {isRevealed && <ModelLoading />}
          <div>
            <Button
              label={isRevealed ? "Now repair it" : "Check my guess"}
              look="primary"
              disabled={!guess}
              onClick={isRevealed ? onRepair : reveal}
            />
          </div>
        </section>
      </div>
    </main>
  );
}
