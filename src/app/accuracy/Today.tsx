import type { ReactNode } from "react";
import type { ProductFigures } from "../../../study/product.ts";
import { SetFigures } from "./SetFigures.tsx";
import { measuredSets } from "./sets.ts";
import { count, whole } from "./wording.ts";

interface Props {
  figures: Partial<Record<string, ProductFigures>>;
}

const MEANINGS = {
  Compiler: "How often the place where the compiler stops is the mistake.",
  "First suspect": "How often the place that Culprit lists first is the mistake.",
  "First fix":
    "How often the fix or sketch that is shown first is the repair that the author meant. To type-check is not enough, and showing none counts as a miss.",
  Sure: "How often the first fix is marked “Probably what you meant”, at 50% or more.",
  "Right if sure": "How many of the fixes with that mark are what the author meant.",
};

/** How this version does on each set of programs that it was measured on. */
export function Today({ figures }: Props): ReactNode {
  const sets = measuredSets(figures);
  const [lead] = sets;
  if (!lead) return null;
  const { programs, top1, compilerTop1, repairs } = lead.figures;
  return (
    <>
      <section className="card padded stack" aria-label="This version">
        <h2>How often this version is right</h2>
        <p>
          On {count(programs)} {lead.programs}, Culprit's first suspect is right{" "}
          <strong className="ours">{whole(top1)}</strong> of the time, and the compiler's place{" "}
          <strong className="compilers">{whole(compilerTop1)}</strong>.
          {repairs && (
            <>
              {" "}
              Its first fix is what the author meant <strong className="ours">{whole(repairs.helped)}</strong>{" "}
              of the time.
            </>
          )}
        </p>
        <ul className="sets">
          {sets.map((set) => (
            <SetFigures key={set.title} set={set} />
          ))}
        </ul>
      </section>
      <section className="card padded stack" aria-label="What the figures mean">
        <h2>What the figures mean</h2>
        <dl className="meanings">
          {Object.entries(MEANINGS).map(([label, meaning]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p className="aside">
          Programs that guided the design flatter it, and a hundred programs give a figure only to within
          about ten points. On your own course it may do worse.
        </p>
      </section>
    </>
  );
}
