import type { ReactNode } from "react";
import type { Edge } from "../../analysis/model.ts";
import { quoted } from "../verdicts/wording.ts";

interface Props {
  words: string[];
  above: Edge[];
  below: Edge[];
  /** Asked of the edges below. */
  isRight(edge: Edge): boolean;
}

const FONT_SIZE = 13;
/** That of the monospaced font. */
const CHARACTER_WIDTH = 0.6 * FONT_SIZE;
const GAP = 11;
const LONGEST_WORD = 14;
const HIGHEST_ARC = 80;
/** From the middle of the line of tokens to the foot of an arc. */
const CLEARANCE = 11;

/** Two trees on one line of tokens. */
export function ArcDiagram({ words, above, below, isRight }: Props): ReactNode {
  let width = 0;
  const tokens = words.map((word) => {
    const text = quoted(word, { from: 0, to: word.length }, LONGEST_WORD);
    const room = text.length * CHARACTER_WIDTH + GAP;
    width += room;
    return { text, x: width - room / 2 };
  });
  const endsOf = (edge: Edge): number[] => edge.map((token) => tokens[token]?.x ?? 0);
  function heightOf(edge: Edge): number {
    const [left = 0, right = 0] = endsOf(edge);
    return (HIGHEST_ARC * (right - left)) / (right - left + 130);
  }
  function arc(edge: Edge, side: 1 | -1): string {
    const [left = 0, right = 0] = endsOf(edge);
    const foot = side * CLEARANCE;
    return `M${left} ${foot}A${(right - left) / 2} ${heightOf(edge)} 0 0 ${side < 0 ? 1 : 0} ${right} ${foot}`;
  }
  const reach = (edges: Edge[]): number => CLEARANCE + 2 + Math.max(0, ...edges.map(heightOf));
  const height = reach(above) + reach(below);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do.
    <figure className="arcs" tabIndex={0} aria-label="The two trees">
      <svg
        width={width}
        height={height}
        viewBox={`0 ${-reach(above)} ${width} ${height}`}
        fontSize={FONT_SIZE}
        aria-hidden="true"
      >
        {above.map((edge) => (
          <path key={edge.join()} className="real" d={arc(edge, -1)} />
        ))}
        {tokens.map(({ text, x }) => (
          <text key={x} x={x}>
            {text}
          </text>
        ))}
        {below.map((edge) => (
          <path key={edge.join()} className={isRight(edge) ? "right" : "wrong"} d={arc(edge, 1)} />
        ))}
      </svg>
    </figure>
  );
}
