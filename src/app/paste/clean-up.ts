import { editBetween } from "../../editor/difference.ts";
import { applyEdits, type Edit } from "../../syntax/span.ts";
import { findMess } from "./mess.ts";

export interface CleanUp {
  causes: string[];
  edit: Edit;
}

/** A transcript with curly quotes, inside a fence. */
const MOST_LAYERS = 3;

/** Everything that copying did to a text, undone in one edit. */
export function cleanUpOf(source: string): CleanUp | undefined {
  const causes = new Set<string>();
  let text = source;
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const mess = findMess(text);
    if (!mess) break;
    causes.add(mess.cause);
    text = applyEdits(text, mess.edits);
  }
  return causes.size > 0 ? { causes: [...causes], edit: editBetween(source, text) } : undefined;
}
