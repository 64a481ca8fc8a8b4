import type { CSSProperties, ReactNode } from "react";
import type { Span } from "../../ocaml/span.ts";
import { quoted } from "./wording.ts";

interface Props {
  source: string;
  span: Span;
  /** Shades the span as the model's, this strongly. Without it, the span is underlined as the compiler's. */
  p?: number;
}

const WIDTH = 26;

/** A span's code, with as much of its line around it as fits. */
export function Excerpt({ source, span, p }: Props): ReactNode {
  const code = quoted(source, span, WIDTH);
  const room = Math.floor((WIDTH - code.length) / 2);
  const before = source.slice(source.lastIndexOf("\n", span.from - 1) + 1, span.from).trimStart();
  const [after = ""] = source.slice(span.to, span.to + WIDTH).split("\n");
  // Context is cut at a space, since half a name reads as another name.
  const lead = before.length > room ? `…${before.slice(before.length - room).replace(/^\S*/, "")}` : before;
  const trail = after.length > room ? `${after.slice(0, room).replace(/\S*$/, "")}…` : after;
  return (
    <code className="excerpt">
      {room > 1 && lead}
      <mark className={p === undefined ? "as-compiler" : "as-blame"} style={{ "--p": p } as CSSProperties}>
        {code}
      </mark>
      {room > 1 && trail}
    </code>
  );
}
