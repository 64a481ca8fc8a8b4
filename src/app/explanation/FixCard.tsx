import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Fix, Sketch } from "../../analysis/diagnosis.ts";
import { howToComplete, isFix, isGuess, likelihoodOf, percent } from "../../analysis/presentation.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { applyInEditor, sketchInEditor } from "../source/editor-commands.ts";
import { Diff } from "./Diff.tsx";

interface Props {
  source: string;
  fix: Fix | Sketch;
}

function Effect({ fix: { isComplete, signature } }: { fix: Fix }): ReactNode {
  return (
    <>
      {isComplete ? "Type-checks" : "Clears this error, though others remain"}
      {signature ? (
        <>
          , with <code>{signature}</code>
        </>
      ) : (
        "."
      )}
    </>
  );
}

/** A fix, or a sketch. */
export function FixCard({ source, fix }: Props): ReactNode {
  const [verb, run] = isFix(fix)
    ? ["Apply", () => applyInEditor(source, fix.edits, `Applied: ${fix.title}`)]
    : ["Insert", () => sketchInEditor(source, fix)];
  return (
    <div className="fix">
      <div className="fix-title">
        <h3>
          <Prose text={fix.title} />{" "}
          <span className={clsx("tag", isGuess(fix) && "guess")}>
            {likelihoodOf(fix)}, {percent(fix.p)}
          </span>
        </h3>
        <Button label={verb} aria-label={`${verb}: ${fix.title.replaceAll("`", "")}`} onClick={run} />
      </div>
      <Diff source={source} edits={fix.edits} />
      <p className="aside">{isFix(fix) ? <Effect fix={fix} /> : <Prose text={howToComplete(fix)} />}</p>
    </div>
  );
}
