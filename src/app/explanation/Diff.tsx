import type { ReactNode } from "react";
import type { Edit } from "../../syntax/span.ts";
import { lineOf } from "../verdicts/wording.ts";
import { hunksOf, type Piece } from "./hunks.ts";

interface Props {
  source: string;
  edits: readonly Edit[];
}

const marked = (pieces: readonly Piece[], Changed: "del" | "ins"): ReactNode =>
  // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have no identity but their order.
  pieces.map(({ text, isChanged }, index) => (isChanged ? <Changed key={index}>{text}</Changed> : text));

export function Diff({ source, edits }: Props): ReactNode {
  return hunksOf(source, edits).map((hunk) => (
    <div key={hunk.from} className="diff">
      <div className="before">
        <span aria-hidden>{lineOf(source, hunk)} −</span>
        <span className="unseen">Line {lineOf(source, hunk)} before:</span>
        <code>{marked(hunk.before, "del")}</code>
      </div>
      <div className="after">
        <span aria-hidden>+</span>
        <span className="unseen">After:</span>
        <code>{marked(hunk.after, "ins")}</code>
      </div>
    </div>
  ));
}
