import { type ReactNode, Suspense } from "react";
import type { Kind, Steps } from "../../analysis/diagnosis.ts";
import { sidesOf } from "../../analysis/presentation.ts";
import { Prose } from "../controls/Prose.tsx";
import { onDemand } from "../offline/on-demand.tsx";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { LineLink } from "../verdicts/LineLink.tsx";
import { Disclosure } from "./Disclosure.tsx";

const LessonCard = onDemand(async () => (await import("./LessonCard.tsx")).LessonCard);

interface Props {
  source: string;
  steps?: Steps;
  kind?: Kind;
}

/** The steps and the lesson, each on request. A lesson shows a repair, so it is withheld with the fixes. */
export function More({ source, steps, kind }: Props): ReactNode {
  const isOffered = useSheet(offersFixes);
  return (
    <>
      {steps && (
        <Disclosure label="Follow the types, step by step">
          {sidesOf(steps).map(([heading, statements]) => (
            <section key={heading} className="steps">
              <h3>{heading}</h3>
              <ol>
                {statements.map(({ text, span }) => (
                  <li key={`${span?.from} ${text}`} className="linked">
                    {span ? <LineLink source={source} span={span} /> : <span />}
                    <Prose text={text} />
                  </li>
                ))}
              </ol>
            </section>
          ))}
        </Disclosure>
      )}
      {kind && isOffered && (
        <Disclosure label="A short lesson on this">
          <Suspense>
            <LessonCard kind={kind} />
          </Suspense>
        </Disclosure>
      )}
    </>
  );
}
