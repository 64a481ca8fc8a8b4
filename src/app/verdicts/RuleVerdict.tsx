import { Ban, RefreshCcw } from "lucide-react";
import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { spansOf } from "../../analysis/presentation.ts";
import { Prose } from "../controls/Prose.tsx";
import { Excerpt } from "./Excerpt.tsx";
import { LineLink } from "./LineLink.tsx";
import { nameOfError } from "./wording.ts";

interface Props {
  source: string;
  error: DiagnosedError;
}

const MOST_PLACES = 5;

/** An error that neither the compiler nor the model has found: a broken rule of the exercise, or a circle of files. */
export function RuleVerdict({ source, error }: Props): ReactNode {
  const Icon = error.cause === "cycle" ? RefreshCcw : Ban;
  const places = error.suspects[0] ? spansOf(error.suspects[0]) : [error.compiler];
  return (
    <>
      <p className="headline">
        <Icon size="1.6em" aria-hidden />
        <strong>{nameOfError(error)}.</strong>
      </p>
      <section className="card padded stack" aria-label="Hint">
        <p>
          <Prose text={error.hint ?? error.compiler.message} />
        </p>
        {places.slice(0, MOST_PLACES).map((span) => (
          <p key={span.from} className="linked">
            <LineLink source={source} span={span} />
            <Excerpt source={source} span={span} />
          </p>
        ))}
      </section>
    </>
  );
}
