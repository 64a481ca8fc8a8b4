import type { ReactNode } from "react";
import type { Result } from "../state/engine.ts";
import { LineLink } from "./LineLink.tsx";

const MOST_SHOWN = 20;

/** What is worth knowing but is no error: the compiler's warnings, and functions not written yet. */
export function Remarks({ result: { source, diagnosis } }: { result: Result }): ReactNode {
  const { warnings, unwritten } = diagnosis;
  const rest = (items: readonly unknown[]): ReactNode =>
    items.length > MOST_SHOWN && <p className="aside">And {items.length - MOST_SHOWN} more.</p>;
  return (
    <>
      {warnings.length > 0 && (
        <section className="card padded stack" aria-label="Warnings">
          <h2>The compiler warns</h2>
          {warnings.slice(0, MOST_SHOWN).map((warning) => (
            <div key={`${warning.from}-${warning.to}-${warning.message}`} className="linked">
              <LineLink source={source} span={warning} />
              <pre className="message">{warning.message}</pre>
            </div>
          ))}
          {rest(warnings)}
        </section>
      )}
      {unwritten.length > 0 && (
        <section className="card padded stack" aria-label="Not written yet">
          <h2>Not written yet</h2>
          {unwritten.slice(0, MOST_SHOWN).map(({ name, span }) => (
            <p key={`${name}-${span?.from}`} className="linked">
              {span ? <LineLink source={source} span={span} /> : <span className="aside">missing</span>}
              <code>{name}</code>
            </p>
          ))}
          {rest(unwritten)}
        </section>
      )}
    </>
  );
}
