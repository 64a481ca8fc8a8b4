import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { colours } from "./colours.ts";

/** An OCaml editor. `label` is its name for screen readers, and `isPlain` leaves out the colours. */
export const ocamlEditor = (label: string, isPlain = false): Extension => [
  lineNumbers(),
  history(),
  // One suspect may have several spans.
  EditorState.allowMultipleSelections.of(true),
  drawSelection(),
  bracketMatching(),
  // Spaces from slides look like any other, and the compiler refuses them.
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
  EditorView.lineWrapping,
  isPlain ? [] : colours,
  // Tab is left to move the focus, so that the editor never traps the keyboard.
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  // A dropped file is opened by the page, not inserted into the text.
  EditorView.domEventHandlers({ drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0 }),
];
