import type { CSSProperties, ReactNode } from "react";
import type { MeasuredSet } from "./sets.ts";
import { count, whole } from "./wording.ts";

/** One set of programs, and how Culprit does on it. */
export function SetFigures({ set: { title, programs, origin, figures } }: { set: MeasuredSet }): ReactNode {
  const { compilerTop1, top1, repairs } = figures;
  const shares = [
    { label: "Compiler", share: compilerTop1, look: "compilers" },
    { label: "First suspect", share: top1, look: "ours" },
    { label: "First fix", share: repairs?.helped, look: "ours" },
    { label: "Sure", share: repairs?.sure },
    { label: "Right if sure", share: repairs?.sure ? repairs.trust : undefined },
  ];
  return (
    <li className="stack">
      <h3>{title}</h3>
      <dl className="shares">
        {shares.map(
          ({ label, share, look }) =>
            share !== undefined && (
              <div key={label} className={look} style={{ "--share": `${share}%` } as CSSProperties}>
                <dt>{label}</dt>
                <dd>{whole(share)}</dd>
              </div>
            ),
        )}
      </dl>
      <p className="aside">
        {count(figures.programs)} {programs}. {origin}
        {repairs &&
          repairs.programs < figures.programs &&
          ` Fixes are scored on the ${count(repairs.programs)} whose repair is known.`}
      </p>
    </li>
  );
}
