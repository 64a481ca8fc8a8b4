import { EditorView } from "@codemirror/view";
import { type RefObject, useEffect, useRef } from "react";
import { useSheet } from "../state/sheet.ts";

/** A ref for a pane, whose editor scrolls to the place that a step reveals, but never under a typing hand. */
export function useScrollTo(offset: number | undefined, step: number): RefObject<HTMLElement | null> {
  const pane = useRef<HTMLElement>(null);
  const key = useSheet((sheet) => sheet.key);
  const followed = useRef("");
  useEffect(() => {
    const view = pane.current && EditorView.findFromDOM(pane.current);
    const moment = `${key} ${step}`;
    if (!view || offset === undefined || (view.hasFocus && followed.current === moment)) return;
    followed.current = moment;
    const yMargin = 2 * view.defaultLineHeight;
    view.dispatch({
      effects: EditorView.scrollIntoView(Math.min(offset, view.state.doc.length), { yMargin }),
    });
  }, [offset, key, step]);
  return pane;
}
