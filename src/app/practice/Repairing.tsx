import { type ReactNode, useEffect } from "react";
import { examplesIn } from "../../analysis/running.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { unsoundIn } from "../engine/counts.ts";
import { subjectOf } from "../engine/subject.ts";
import { ExamplesPane } from "../examples/ExamplesPane.tsx";
import { ifFresh, type Tried, useTrials } from "../examples/trials.ts";
import { Diff } from "../explanation/Diff.tsx";
import { FileNote } from "../files/FileNote.tsx";
import { FileTabs } from "../files/FileTabs.tsx";
import { type Draft, draftOf, withPlainBreaks } from "../formats/draft.ts";
import type { Program } from "../formats/program.ts";
import { fileAt, filesOf, withOpen } from "../formats/project.ts";
import { repairIn } from "../lecture/repair.ts";
import { ForbiddenLine } from "../rules/ForbiddenLine.tsx";
import { focusEditor } from "../source/editor-commands.ts";
import { Legend } from "../source/Legend.tsx";
import { ProgramEditor } from "../source/ProgramEditor.tsx";
import { useCheckedAside, useUnsoundOthers } from "../state/aside.ts";
import { useEngine, useRest } from "../state/engine.ts";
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

const withRepair = (program: Program): Draft | undefined =>
  program.repair === undefined ? undefined : draftOf({ ...program, source: program.repair });

/** The student's work, open at the exercise's own file whichever they are looking at. */
const useWork = ({ file = "" }: Program): Draft => withOpen(useSheet(), file);

/** Nothing until the compiler has seen both the exercise and what the student has made of it. */
function useTypedOutcome(program: Program): Outcome | undefined {
  const [exercise, repaired, work] = [draftOf(program), withRepair(program), useWork(program)];
  const result = useEngine((engine) => engine.result);
  const { errorCounts, isCounting } = useRest();
  const aside = useCheckedAside(work.others && subjectOf(work));
  const now = work.others ? aside : result?.diagnosis;
  const original = useCheckedAside(subjectOf(exercise));
  const unsound = useUnsoundOthers(exercise);
  const answer = useCheckedAside(repaired && subjectOf(repaired));
  if (!now || !original || !unsound || (repaired && !answer) || (work.others && isCounting)) return undefined;
  if (now === "failed" || unsoundIn(errorCounts).length > 0) return { kind: "failing" };
  // The student's draft can be opened in the playground too, where these can be edited.
  if (now.status === "ok" && work.expected !== exercise.expected) {
    return { kind: "evaded", why: "The expected types have been changed. Restore the original." };
  }
  const lost = exercise.others && filesOf(exercise).find(({ file }) => !fileAt(work, file));
  if (lost) return { kind: "evaded", why: `\`${lost.file}\` is gone. Restore the original.` };
  if (original === "failed") return now.status === "ok" ? { kind: "unjudged" } : undefined;
  const accepted = typeof answer === "object" && answer.status === "ok" ? answer : undefined;
  return outcomeOf(
    { source: exercise.source, original, answer: accepted, wasBrokenElsewhere: unsound.length > 0 },
    now,
  );
}

/** A repair that type-checks must pass the deck's examples too, whatever has become of the draft's own. */
function useOutcome(program: Program): { outcome?: Outcome; tried?: Tried; isTrying?: boolean } {
  const typed = useTypedOutcome(program);
  const subject = subjectOf(useWork(program));
  const { examples } = draftOf(program);
  const repaired = withRepair(program);
  const tried = useTrials(subject, examples);
  const authors = useTrials(repaired && subjectOf(repaired), examples);
  if (typed?.kind !== "repaired" || examplesIn(examples).length === 0) return { outcome: typed, tried };
  const fresh = ifFresh(tried, subject, examples);
  const isKnown = fresh && (authors || !repaired);
  return isKnown ? { outcome: afterExamples(fresh, authors), tried } : { tried, isTrying: true };
}

/** A program can type-check and still be wrong, so one that differs from the author's is set beside it. */
function AuthorsRepair({ program }: { program: Program }): ReactNode {
  const work = useWork(program);
  const isWorthShowing =
    offersFixes(work) && work.source.trim() !== withPlainBreaks(program.repair ?? "").trim();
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
  useEffect(focusEditor, []);
  useEffect(() => {
    if (isUnrecorded) changeAttempt({ outcome: success });
  }, [isUnrecorded, success]);
  let headline = isTrying ? "It type-checks. Trying the examples…" : HEADLINES[kind ?? "failing"];
  if (kind === "repaired" && tried) headline = "Repaired: it type-checks, and passes the examples.";
  const onward = isLast ? "Finish" : "Go on";
  return (
    <main className="workspace practice">
      <section className="source card" aria-label="Program">
        <FileTabs />
        <FileNote />
        <ProgramEditor />
        <ForbiddenLine />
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
