import { type ReactNode, useEffect } from "react";
import { examplesIn } from "../../analysis/running.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { ExamplesPane } from "../examples/ExamplesPane.tsx";
import { ifFresh, type Tried, useTrials } from "../examples/trials.ts";
import { Diff } from "../explanation/Diff.tsx";
import { draftOf, withPlainBreaks } from "../formats/draft.ts";
import type { Program } from "../formats/program.ts";
import { repairIn } from "../lecture/repair.ts";
import { selectInEditor } from "../source/editor-commands.ts";
import { Legend } from "../source/Legend.tsx";
import { ProgramEditor } from "../source/ProgramEditor.tsx";
import { useCheckedAside } from "../state/aside.ts";
import { useEngine } from "../state/engine.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { attemptAt, changeAttempt, goToProgram, goToTally, type Show } from "../state/show.ts";
import { VerdictAnnouncer } from "../verdicts/VerdictAnnouncer.tsx";
import { Verdicts } from "../verdicts/Verdicts.tsx";
import { ExpectedLine } from "./ExpectedLine.tsx";
import { afterExamples, type Outcome, outcomeOf } from "./outcome.ts";

interface Props {
  show: Show;
  program: Program;
}

const HEADLINES: Record<Outcome["kind"], string> = {
  failing: "Edit the program until it type-checks.",
  evaded: "It type-checks, but it is not repaired.",
  unjudged: "It type-checks. Culprit could not tell whether it is repaired.",
  repaired: "Repaired: it type-checks.",
  sound: "This program had no error to repair.",
};

/** Nothing until the compiler has seen both the exercise and what the student has made of it. */
function useTypedOutcome({ source, expected = "", repair }: Program): Outcome | undefined {
  const result = useEngine((engine) => engine.result);
  const original = useCheckedAside(source, expected);
  const answer = useCheckedAside(repair, expected);
  if (!result || !original || (repair !== undefined && !answer)) return undefined;
  // The student's draft can be opened in the playground too, where these can be edited.
  if (result.diagnosis.status === "ok" && result.expected !== withPlainBreaks(expected)) {
    return { kind: "evaded", why: "The expected types have been changed. Restore the original." };
  }
  if (original === "failed") return result.diagnosis.status === "ok" ? { kind: "unjudged" } : undefined;
  const accepted = typeof answer === "object" && answer.status === "ok" ? answer : undefined;
  return outcomeOf({ source: withPlainBreaks(source), original, answer: accepted }, result.diagnosis);
}

/** A repair that type-checks must pass the deck's examples too, whatever has become of the draft's own. */
function useOutcome(program: Program): { outcome?: Outcome; tried?: Tried; isTrying?: boolean } {
  const typed = useTypedOutcome(program);
  const source = useEngine(({ result }) => result?.source);
  const { examples } = draftOf(program);
  const tried = useTrials(source, examples);
  const authors = useTrials(program.repair, examples);
  if (typed?.kind !== "repaired" || examplesIn(examples).length === 0) return { outcome: typed, tried };
  const fresh = ifFresh(tried, source, examples);
  const isKnown = fresh && (authors || program.repair === undefined);
  return isKnown ? { outcome: afterExamples(fresh, authors), tried } : { tried, isTrying: true };
}

/** A program can type-check and still be wrong, so one that differs from the author's is set beside it. */
function AuthorsRepair({ program }: { program: Program }): ReactNode {
  const isWorthShowing = useSheet(
    (sheet) => offersFixes(sheet) && sheet.source.trim() !== withPlainBreaks(program.repair ?? "").trim(),
  );
  const source = withPlainBreaks(program.source);
  const edits = isWorthShowing && repairIn(program, source);
  return (
    edits && (
      <div className="fix">
        <p className="aside">Compare yours with the author's repair:</p>
        <Diff source={source} edits={edits} />
      </div>
    )
  );
}

/** The last part of practice: the playground, until the program is repaired. */
export function Repairing({ show, program }: Props): ReactNode {
  const { outcome, tried, isTrying } = useOutcome(program);
  const { examples } = draftOf(program);
  const kind = outcome?.kind;
  const success = kind === "repaired" || kind === "sound" ? kind : undefined;
  const isUnrecorded = kind !== undefined && attemptAt(show).outcome !== success;
  const isLast = show.index + 1 === show.deck.programs.length;
  useEffect(() => selectInEditor(useSheet.getState().source, { from: 0, to: 0 }), []);
  useEffect(() => {
    if (isUnrecorded) changeAttempt({ outcome: success });
  }, [isUnrecorded, success]);
  let headline = isTrying ? "It type-checks. Trying the examples…" : HEADLINES[kind ?? "failing"];
  if (kind === "repaired" && tried) headline = "Repaired: it type-checks, and passes the examples.";
  const onward = isLast ? "Finish" : "Go on";
  return (
    <main className="workspace practice">
      <section className="source card" aria-label="Program">
        <ProgramEditor />
        <ExpectedLine />
        {examples && <ExamplesPane examples={examples} tried={tried} />}
        <Legend />
      </section>
      <div className="verdicts stack">
        <section className="task card padded stack" aria-label="Task">
          <div className="row">
            <div aria-live="polite">
              <p className="aside">Step 3 of 3</p>
              <h2>{headline}</h2>
              {outcome?.kind === "evaded" && <Prose text={outcome.why} />}
            </div>
            <Button
              label={success ? onward : "Skip"}
              look={success ? "primary" : "quiet"}
              className="push"
              onClick={isLast ? goToTally : () => goToProgram(show.index + 1)}
            />
          </div>
          {success && <AuthorsRepair program={program} />}
        </section>
        <VerdictAnnouncer />
        <Verdicts />
      </div>
    </main>
  );
}
