import { type ReactNode, useEffect } from "react";
import { Button } from "../controls/Button.tsx";
import { ExpectedTypes } from "../source/ExpectedTypes.tsx";
import { selectInEditor } from "../source/editor-commands.ts";
import { Legend } from "../source/Legend.tsx";
import { ProgramEditor } from "../source/ProgramEditor.tsx";
import { useEngine } from "../state/engine.ts";
import { useSheet } from "../state/sheet.ts";
import { endShow, goToProgram, type Show } from "../state/show.ts";
import { VerdictAnnouncer } from "../verdicts/VerdictAnnouncer.tsx";
import { Verdicts } from "../verdicts/Verdicts.tsx";

/** The last part of practice: the playground, until the program type-checks. */
export function Repairing({ show: { deck, index } }: { show: Show }): ReactNode {
  const isRepaired = useEngine(
    ({ result }) => result?.diagnosis.status === "ok" && result.diagnosis.definitions.length > 0,
  );
  const isLast = index + 1 === deck.programs.length;
  useEffect(() => selectInEditor(useSheet.getState().source, { from: 0, to: 0 }), []);
  return (
    <main className="workspace practice">
      <section className="source card" aria-label="Program">
        <ProgramEditor />
        {deck.programs[index]?.expected && <ExpectedTypes />}
        <Legend />
      </section>
      <div className="verdicts stack">
        <section className="task card padded row" aria-label="Task">
          <div aria-live="polite">
            <p className="aside">Step 3 of 3</p>
            <h2>{isRepaired ? "Repaired: it type-checks." : "Edit the program until it type-checks."}</h2>
          </div>
          {isRepaired && (
            <Button
              label={isLast ? "Finish" : "Go on"}
              look="primary"
              className="push"
              onClick={isLast ? endShow : () => goToProgram(index + 1)}
            />
          )}
        </section>
        <VerdictAnnouncer />
        <Verdicts />
      </div>
    </main>
  );
}
