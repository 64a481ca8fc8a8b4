import { type ReactNode, useState } from "react";
import { RESULTS } from "../../../study/committed.ts";
import type { Figure } from "../../../study/results.ts";
import { Choice } from "../controls/Choice.tsx";
import { Comparison } from "./Comparison.tsx";
import { Limits } from "./Limits.tsx";
import { ThresholdCurve } from "./ThresholdCurve.tsx";
import {
  count,
  FIGURE_MEANINGS,
  FIGURE_NAMES,
  outcomeOf,
  type ShownTest,
  TEST_NAMES,
  whole,
} from "./wording.ts";

const DESCRIPTIONS: Record<ShownTest, string> = {
  fa15: "programs that students at UC San Diego really wrote, in a term that the model was not trained on",
  everyday: "model-written, model-labelled programs on other topics, which also guided the model's design",
};

/** The comparison of methods, which keeps the first release. */
export function Study(): ReactNode {
  const [test, setTest] = useState<ShownTest>("fa15");
  const [figure, setFigure] = useState<Figure>("top1");
  const [ours, compilers] = [outcomeOf("frozen", test), outcomeOf("compiler", test)];
  return (
    <section className="study stack" aria-label="The study">
      <div className="card padded stack">
        <h2>The study, frozen at Culprit's first release</h2>
        <p className="aside">
          It compares methods on the same programs, by the same rules. It does not measure this version.
        </p>
        {RESULTS.runs.frozen?.tests.everyday && (
          <Choice legend="Test programs" isBare labels={TEST_NAMES} value={test} onChange={setTest} />
        )}
        {ours && compilers && (
          <p>
            On {count(ours.programs)} {DESCRIPTIONS[test]}, the first suspect of that release is right{" "}
            <strong className="ours">{whole(ours.top1.mean)}</strong> of the time. The compiler's location is
            right <strong className="compilers">{whole(compilers.top1.mean)}</strong> of the time.
          </p>
        )}
      </div>
      <section className="card padded stack" aria-label="Beside other methods">
        <div className="row">
          <h2>Beside other methods</h2>
          <div className="push">
            <Choice legend="Figure" isBare labels={FIGURE_NAMES} value={figure} onChange={setFigure} />
          </div>
        </div>
        <p className="aside">{FIGURE_MEANINGS[figure]} Whiskers are 95% intervals.</p>
        <Comparison test={test} figure={figure} />
      </section>
      <ThresholdCurve test={test} />
      <Limits />
    </section>
  );
}
