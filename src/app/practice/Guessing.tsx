import { EditorView } from "@codemirror/view";
import { type ReactNode, useMemo, useState } from "react";
import { spansOf } from "../../analysis/presentation.ts";
import { overlaps, type Span, sameSpan } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import type { Marks, Place } from "../editor/marks.ts";
import { unsoundIn } from "../engine/counts.ts";
import { seenFrom } from "../engine/subject.ts";
import { FileTabs } from "../files/FileTabs.tsx";
import { causesOf, type Program } from "../formats/program.ts";
import { withOpen } from "../formats/project.ts";
import { useScrollTo } from "../lecture/follow.ts";
import { ForbiddenLine } from "../rules/ForbiddenLine.tsx";
import { CodeEditor, UNMARKED } from "../source/CodeEditor.tsx";
import { underlines } from "../source/marks-of.ts";
import { useEngine } from "../state/engine.ts";
import { useSheet } from "../state/sheet.ts";
import { type Attempt, changeAttempt } from "../state/show.ts";
import { visitFile } from "../state/subject.ts";
import { ModelLoading } from "../verdicts/ModelLoading.tsx";
import { Trouble } from "../verdicts/Trouble.tsx";
import { lineOf, quoted } from "../verdicts/wording.ts";
import { Answers } from "./Answers.tsx";
import { ExpectedLine } from "./ExpectedLine.tsx";
import { GuessEditor } from "./GuessEditor.tsx";
import { findsCause } from "./judging.ts";
import { answersTo, errorsSeenFrom, type Mistake, mistakesOf } from "./mistakes.ts";

interface Props {
  program: Program;
  attempt: Attempt;
}

function headlineFor(source: string, guess: Span, { cause }: Mistake): string {
  if (!cause) return "Here is what the two tools say.";
  return findsCause(source, guess, cause) ? "You found it." : "The mistake is elsewhere.";
}

/** The blame of the mistakes that have been shown. The rest would give away those still to be found. */
function blameShown(
  tokens: Marks["blame"],
  shown: readonly Mistake[],
  hidden: readonly Mistake[],
): Marks["blame"] {
  const secrets = hidden.flatMap(({ cause, error }) => {
    const isOwn = error && !shown.some((each) => each.error === error);
    return [
      cause ?? [],
      isOwn ? [error.definition, ...error.suspects.slice(0, 1).flatMap(spansOf)] : [],
    ].flat();
  });
  return tokens.filter(
    (token) => !token.file && !secrets.some((secret) => !secret.file && overlaps(secret, token)),
  );
}

/** The first two parts of practice: the student points at a mistake, then sees the answers, once for each. */
export function Guessing({ program, attempt: { stage, guesses } }: Props): ReactNode {
  const sheet = useSheet();
  const own = sheet.others && program.file;
  const { source } = withOpen(sheet, own ?? "");
  const isOwnOpen = !own || sheet.file === own;
  const result = useEngine((engine) => engine.result);
  const isSound = useEngine(
    ({ isCounting, errorCounts }) =>
      result?.diagnosis.status === "ok" && !isCounting && unsoundIn(errorCounts).length === 0,
  );
  const [picked, setPicked] = useState<Span>();
  const isRevealed = stage === "answer";
  const guess = isRevealed ? guesses.at(-1) : picked;
  const causes = useMemo(() => causesOf(program), [program]);
  const { shown, hidden } = useMemo(() => {
    const mistakes = mistakesOf(causes, result ? errorsSeenFrom(own, result) : []);
    const answers = answersTo(source, guesses, mistakes);
    return { shown: answers, hidden: mistakes.filter((mistake) => !answers.includes(mistake)) };
  }, [source, causes, guesses, result, own]);

  const marks = useMemo((): Partial<Marks> => {
    const tokens = result?.diagnosis.tokens.map((token) => seenFrom(own, result.path, token));
    // A right guess needs no second frame.
    const framed = shown.flatMap(({ cause }): Place[] =>
      cause && !(guess && sameSpan(guess, cause)) ? [{ ...cause, role: "cause" }] : [],
    );
    return {
      places: guess ? [{ ...guess, role: "guess" }, ...framed] : framed,
      errors: underlines(
        source,
        shown.flatMap(({ error }) => (error && !error.compiler.file ? error.compiler : [])),
      ),
      blame: tokens && shown.length > 0 ? blameShown(tokens, shown, hidden) : [],
    };
  }, [source, guess, shown, hidden, result, own]);

  const isNew = guess && !shown.some(({ cause }) => cause && findsCause(source, guess, cause));
  const mistake = shown.at(-1);
  const answered = isRevealed && guess && mistake;
  const total = shown.length + hidden.length;
  const question = shown.length > 0 ? "Where is the next mistake?" : "Where is the mistake?";
  const pane = useScrollTo(
    answered ? (mistake.cause ?? mistake.error?.compiler)?.from : undefined,
    guesses.length,
  );

  function goOn(): void {
    if (own) visitFile(own);
    if (isRevealed) {
      changeAttempt({ stage: hidden.length > 0 ? "guess" : "repair" });
      setPicked(undefined);
      // The button is about to be disabled, and the next guess is made in the editor.
      if (pane.current) EditorView.findFromDOM(pane.current)?.focus();
    } else if (guess && isNew) changeAttempt({ stage: "answer", guesses: [...guesses, guess] });
  }

  const onward = hidden.length > 0 ? "Find the next mistake" : "Now repair it";
  return (
    <main className="workspace practice">
      <section ref={pane} className="source card" aria-label="Program">
        <FileTabs hidesCounts onChoose={visitFile} />
        {isOwnOpen ? (
          <GuessEditor
            source={source}
            marks={marks}
            onGuess={(span) => isRevealed || setPicked(span)}
            onConfirm={goOn}
          />
        ) : (
          <CodeEditor
            key={sheet.file}
            label={`${sheet.file}`}
            value={sheet.source}
            marks={UNMARKED}
            isReadOnly
          />
        )}
        <ForbiddenLine />
        <ExpectedLine />
      </section>
      <div className="verdicts stack">
        <Trouble />
        <section className="task card padded stack" aria-label="Task">
          <div className="stack" aria-live="polite">
            <p className="aside">
              Step {isRevealed ? 2 : 1} of 3
              {total > 1 && `, mistake ${shown.length + (isRevealed ? 0 : 1)} of ${total}`}
            </p>
            <h2>{answered ? headlineFor(source, guess, mistake) : question}</h2>
            {!isRevealed && (
              <p>
                {guess ? (
                  <>
                    Your guess is <code className="cm-place-guess">{quoted(source, guess, 28)}</code> on line{" "}
                    {lineOf(source, guess)}.{!isNew && " That mistake has been shown: look for another."}
                  </>
                ) : (
                  `Click the code${own ? ` of ${own}` : ""} that you would change, or move the cursor there with the arrow keys.`
                )}
              </p>
            )}
            {answered && <Answers source={source} guess={guess} mistake={mistake} causes={causes} />}
            {isRevealed && isSound && <p>The compiler accepts this program as it is.</p>}
            {isRevealed && hidden.length === 0 && program.note && (
              <p>
                <Prose text={program.note} />
              </p>
            )}
          </div>
          {isRevealed && <ModelLoading />}
          <div className="row">
            <Button
              label={isRevealed ? onward : "Check my guess"}
              look="primary"
              disabled={!isRevealed && !isNew}
              onClick={goOn}
            />
            {shown.length > 0 && hidden.length > 0 && (
              <Button
                label="Skip to the repair"
                look="quiet"
                onClick={() => changeAttempt({ stage: "repair" })}
              />
            )}
          </div>
        </section>
      </div>
    </main>
  );
}
