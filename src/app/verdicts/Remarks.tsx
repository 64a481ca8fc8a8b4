import type { ReactNode } from "react";
import { WarningHelp } from "../explanation/WarningHelp.tsx";
import type { Result } from "../state/engine.ts";
import { LineLink } from "./LineLink.tsx";
import { RemarkList } from "./RemarkList.tsx";
import { lineOf, quoted, unwrapped } from "./wording.ts";

const LONGEST_QUOTE = 60;

/** What is no error, but keeps a program from being done: each kind on a card of its own. */
export function Remarks({ result: { source, expected, diagnosis } }: { result: Result }): ReactNode {
  return (
    <>
      <RemarkList label="Expected types not applied" items={diagnosis.expectationProblems}>
        {(problem) => (
          <>
            <span className="aside">line {lineOf(expected, problem)}</span>
            <div className="remark">
              <code>{expected.split("\n")[lineOf(expected, problem) - 1]?.slice(0, 4 * LONGEST_QUOTE)}</code>
              <pre className="message">{unwrapped(problem.message)}</pre>
            </div>
          </>
        )}
      </RemarkList>
      <RemarkList label="Warnings" title="The compiler warns" items={diagnosis.warnings}>
        {(warning) => (
          <>
            <LineLink source={source} span={warning} />
            <div className="remark">
              <code>{quoted(source, warning, LONGEST_QUOTE)}</code>
              <WarningHelp source={source} warning={warning} />
            </div>
          </>
        )}
      </RemarkList>
      <RemarkList label="Not written yet" items={diagnosis.unwritten}>
        {({ name, span }) => (
          <>
            {span ? <LineLink source={source} span={span} /> : <span className="aside">missing</span>}
            <code>{name}</code>
          </>
        )}
      </RemarkList>
    </>
  );
}
