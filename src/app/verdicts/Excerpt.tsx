import type { CSSProperties, ReactNode } from "react";
import type { Span } from "../../syntax/span.ts";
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
  const before = source.slice(source.lastIndexOf("\n", span.from - 1) + 1, span.from).trimStart();
  const [after = ""] = source.slice(span.to, span.to + WIDTH).split("\n");
  const spare = WIDTH - code.length;
  const roomAfter = Math.min(after.length, Math.max(Math.floor(spare / 2), spare - before.length));
  const room = spare - roomAfter;
  // Context is cut at a space, since half a name reads as another name.
  const lead = before.length > room ? `…${before.slice(before.length - room).replace(/^\S*/, "")}` : before;
  const trail = after.length > roomAfter ? `${after.slice(0, roomAfter).replace(/\S*$/, "")}…` : after;
  return (
    <code className="excerpt">
      {spare > 1 && lead}
      <mark className={p === undefined ? "as-compiler" : "as-blame"} style={{ "--p": p } as CSSProperties}>
        {code}
      </mark>
      {spare > 1 && trail}
    </code>
  );
}
