import { type ReactNode, useState } from "react";
import { type Call, MOST_TRACED_CALLS, type Trace } from "../../analysis/running.ts";
import { Coloured } from "../controls/Coloured.tsx";

interface Props {
  name: string;
  calls: readonly Call[];
  depth: number;
}

/** Calls start folded at every so many levels, since a deep recursion would run off the side. */
const LEVELS_OPEN = 12;

function Branch({ name, call, depth }: Omit<Props, "calls"> & { call: Call }): ReactNode {
  const [isOpen, setOpen] = useState((depth + 1) % LEVELS_OPEN !== 0);
  const line = (
    <code>
      <Coloured code={[name, ...call.arguments].join(" ")} />{" "}
      {call.result !== undefined ? (
        <span className="call-result">= {call.result}</span>
      ) : (
        <span className="call-result bad">{call.raised ? `raises ${call.raised}` : "never returned"}</span>
      )}
    </code>
  );
  if (call.calls.length === 0) return <li className="leaf">{line}</li>;
  return (
    <li>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{line}</summary>
        {isOpen && <Calls name={name} calls={call.calls} depth={depth + 1} />}
      </details>
    </li>
  );
}

function Calls({ name, calls, depth }: Props): ReactNode {
  return (
    <ol>
      {calls.map((call, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the calls have no identity but their order.
        <Branch key={index} name={name} call={call} depth={depth} />
      ))}
    </ol>
  );
}

/** Each call of the traced function, with its result, above the calls that it made. */
export function CallTree({ trace: { name, calls, isCut } }: { trace: Trace }): ReactNode {
  return (
    <figure className="call-tree" aria-label={`Calls of ${name}`}>
      <Calls name={name} calls={calls} depth={0} />
      {isCut && <p className="aside">These are the first {MOST_TRACED_CALLS.toLocaleString("en")} calls.</p>}
    </figure>
  );
}
