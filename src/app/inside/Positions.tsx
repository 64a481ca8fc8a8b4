import { clsx } from "clsx";
import type { CSSProperties, ReactNode } from "react";
import type { ShownPosition } from "../../analysis/diagnosis.ts";
import { percent } from "../../analysis/presentation.ts";
import type { Span } from "../../syntax/span.ts";
import type { Result } from "../state/engine.ts";
import { isText, labelOf, standsFor } from "./wording.ts";

interface Props {
  result: Result;
  input: ShownPosition[];
  suspect: Span | undefined;
}

const MOST_SHOWN = 400;
/** Less blame than this is left out, so that the eye finds the rest. */
const FAINTEST = 0.01;

export function Positions({ result: { source, diagnosis }, input, suspect }: Props): ReactNode {
  const blames = new Map(diagnosis.tokens.flatMap(({ from, p, file }) => (file ? [] : [[from, p]])));
  return (
    <>
      <p className="aside">
        {isText(input)
          ? "One position for each token."
          : "One position for each piece of syntax, outermost first. Code that the checks cleared is folded into one."}{" "}
        Blame is shown from {percent(FAINTEST)} up.
      </p>
      <ol className="positions" aria-label="Positions">
        {input.slice(0, MOST_SHOWN).map((position, index) => {
          const p = position.tokens[0] && blames.get(position.tokens[0].from);
          const isShaded = p !== undefined && p >= FAINTEST;
          return (
            <li
              // biome-ignore lint/suspicious/noArrayIndexKey: a position is nothing but its place.
              key={index}
              className={clsx(isShaded && "as-blame", p === undefined && "wordless")}
              style={{ "--p": p } as CSSProperties}
              aria-current={suspect && standsFor(position, suspect)}
            >
              <code>{labelOf(source, position)}</code>
              {isShaded && <small>{percent(p)}</small>}
            </li>
          );
        })}
      </ol>
      {input.length > MOST_SHOWN && <p className="aside">…and {input.length - MOST_SHOWN} more.</p>}
    </>
  );
}
