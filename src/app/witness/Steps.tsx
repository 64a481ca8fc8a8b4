import "./witness.css";
import { clsx } from "clsx";
import { Fragment, type ReactNode, useState } from "react";
import type { WitnessStep } from "../../analysis/witness.ts";
import { Prose } from "../controls/Prose.tsx";
import { LineLink } from "../verdicts/LineLink.tsx";
import type { Found } from "./found.ts";
import { introductionOf, keySteps, WITHOUT_WITNESS } from "./telling.ts";

interface Props {
  source: string;
  found: Found | undefined;
  /** How many steps are shown until more are asked for. */
  most: number;
}

const MORE_AT_A_TIME = 40;

/** A run that goes wrong, step by step, with the part that is worked out next marked in each. */
export function Steps({ source, found, most }: Props): ReactNode {
  const [room, setRoom] = useState(most);
  if (typeof found !== "object") {
    return <p className="no-witness">{found ? WITHOUT_WITNESS[found] : "Trying small inputs…"}</p>;
  }
  const { steps, why } = found;
  const shown = keySteps(steps, room);
  return (
    <>
      <p>
        <Prose text={introductionOf(found)} />
      </p>
      <ol className="witness-steps" aria-label="Steps of the run">
        {shown.map((index, place) => {
          const { before, focus, after, span } = steps[index] as WitnessStep;
          const skipped = index - (shown[place - 1] ?? -1) - 1;
          const isStuck = index === steps.length - 1;
          return (
            <Fragment key={index}>
              {skipped > 0 && (
                <li className="skipped">
                  <span aria-hidden>⋮</span>
                  <button type="button" onClick={() => setRoom(room + MORE_AT_A_TIME)}>
                    {skipped} more {skipped > 1 ? "steps" : "step"}
                  </button>
                </li>
              )}
              <li className={clsx(isStuck && "stuck")}>
                <span aria-hidden>{index > 0 && "→"}</span>
                <code>
                  {before}
                  <mark>{focus}</mark>
                  {after}
                </code>
                {isStuck && span && <LineLink source={source} span={span} />}
              </li>
            </Fragment>
          );
        })}
      </ol>
      <p>
        <strong>Stuck.</strong> <Prose text={why} />
      </p>
    </>
  );
}
