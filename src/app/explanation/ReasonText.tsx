import type { ReactNode } from "react";
import type { Reason } from "../../analysis/diagnosis.ts";
import { wordsFor } from "../../analysis/presentation.ts";
import { Prose } from "../controls/Prose.tsx";
import { LineLink } from "../verdicts/LineLink.tsx";

interface Props {
  source: string;
  reason: Reason;
  /** Also says what to write instead. */
  withRemedy?: boolean;
}

export function ReasonText({ source, reason, withRemedy = false }: Props): ReactNode {
  return (
    <>
      {reason.note && (
        <p className="misunderstanding">
          <Prose text={wordsFor(reason, withRemedy)} />
        </p>
      )}
      {(["is", "needs"] as const).map((side) => {
        const statement = reason[side];
        return (
          statement && (
            <p key={side} className="linked">
              {statement.span ? <LineLink source={source} span={statement.span} side={side} /> : <span />}
              <Prose text={statement.text} />
            </p>
          )
        );
      })}
      {reason.difference && (
        <p className="note">
          <Prose text={reason.difference} />
        </p>
      )}
      {reason.readAs && (
        <div className="read-as">
          <span className="aside">OCaml reads it as</span>
          <pre>{reason.readAs}</pre>
        </div>
      )}
    </>
  );
}
