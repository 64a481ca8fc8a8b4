import type { ReactNode } from "react";
import type { DiagnosedError, Suspect } from "../../analysis/diagnosis.ts";
import { Prose } from "../controls/Prose.tsx";
import { Suspects } from "../verdicts/Suspects.tsx";
import { evidenceInWords, isText, standsFor } from "./wording.ts";

interface Props {
  source: string;
  error: DiagnosedError;
  suspect: Suspect;
}

export function Evidence({ source, error, suspect }: Props): ReactNode {
  const { input = [] } = error;
  const features = input.findLast((position) => standsFor(position, suspect))?.features ?? [];
  return (
    <section className="card padded stack" aria-label="Evidence">
      <h2>The evidence for a suspect</h2>
      <div className="evidence">
        <Suspects source={source} error={error} />
        {isText(input) ? (
          <p className="aside">Text only is on, so the model gets no evidence from the compiler.</p>
        ) : (
          <div className="stack">
            <ul className="findings" aria-label="Findings">
              {evidenceInWords(features).map((finding) => (
                <li key={finding}>
                  <Prose text={finding} />
                </li>
              ))}
            </ul>
            <details>
              <summary className="aside">All {features.length} features, as the model gets them</summary>
              <code className="aside">{features.join("  ")}</code>
            </details>
          </div>
        )}
      </div>
    </section>
  );
}
