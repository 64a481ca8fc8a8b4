import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Span } from "../../syntax/span.ts";
import { baseName } from "../formats/paths.ts";
import { selectInEditor } from "../source/editor-commands.ts";
import { useSourceOf } from "../state/engine.ts";
import { lineOf } from "./wording.ts";

interface Props {
  source: string;
  span: Span;
  /** Frames it as the editor frames that side of a reason. */
  side?: "is" | "needs";
}

export function LineLink({ source, span, side }: Props): ReactNode {
  const text = useSourceOf(source)(span);
  return (
    <button type="button" className={clsx("line-link", side)} onClick={() => selectInEditor(source, span)}>
      {span.file && `${baseName(span.file)}, `}line {lineOf(text, span)}
    </button>
  );
}
