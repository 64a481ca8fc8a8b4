import { type ReactNode, useId, useMemo } from "react";
import { useEngine } from "../state/engine.ts";
import { lineOf } from "../verdicts/wording.ts";
import { localFunctionsIn, type Traced, trace, useConsole } from "./sheet-run.ts";

const keyOf = (traced: Traced | undefined): string => (traced ? `${traced.name} ${traced.nth ?? ""}` : "");

/** Picks the function whose calls are shown. */
export function TraceChoice(): ReactNode {
  const id = useId();
  const result = useEngine((engine) => engine.result);
  const traced = useConsole((state) => state.traced);
  const options = useMemo(() => {
    const signatures = result?.diagnosis.definitions.flatMap(({ signature = "" }) =>
      signature.split(/\n(?=val )/),
    );
    const names = signatures?.flatMap((signature) => /^val ([\w']+) :.*->/s.exec(signature)?.[1] ?? []);
    const source = result?.source ?? "";
    return [
      ...[...new Set(names)].map((name) => ({ name, label: name })),
      ...localFunctionsIn(source).map(({ name, nth, at }) => ({
        name,
        nth,
        label: `${name}, line ${lineOf(source, { from: at, to: at })}`,
      })),
    ];
  }, [result]);
  // A function that is broken for the moment stays chosen.
  const isListed = !traced || options.some((each) => keyOf(each) === keyOf(traced));
  const all = isListed ? options : [...options, { ...traced, label: traced.name }];
  if (all.length === 0) return null;
  return (
    <div className="trace-choice push">
      <label htmlFor={id}>Trace</label>
      <select
        id={id}
        value={keyOf(traced)}
        onChange={({ target }) => trace(all.find((each) => keyOf(each) === target.value))}
      >
        <option value="">Nothing</option>
        {all.map((each) => (
          <option key={keyOf(each)} value={keyOf(each)}>
            {each.label}
          </option>
        ))}
      </select>
    </div>
  );
}
