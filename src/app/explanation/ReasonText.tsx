import type { ReactNode } from "react";
import type { Reason } from "../../analysis/diagnosis.ts";
import { Prose } from "../controls/Prose.tsx";
import { LineLink } from "../verdicts/LineLink.tsx";

interface Props {
  source: string;
  reason: Reason;
}

export function ReasonText({ source, reason }: Props): ReactNode {
  return (
    <>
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
      {reason.readAs && (
        <div className="read-as">
          <span className="aside">OCaml reads it as</span>
          <pre>{reason.readAs}</pre>
        </div>
      )}
      {reason.note && (
        <p className="note">
          <Prose text={reason.note} />
        </p>
      )}
    </>
  );
}
