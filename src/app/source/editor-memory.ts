import { historyField, isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import type { EditorView, EditorViewConfig } from "@codemirror/view";
import { editBetween } from "../../syntax/edits.ts";

const FIELDS = { history: historyField };

/** What an editor leaves to the next one on the same file: its undo history, its selection and its scrolling. */
export class EditorMemory {
  #left: { state: EditorState; scrollTo: EditorViewConfig["scrollTo"] } | undefined;

  keep(view: EditorView): void {
    this.#left = { state: view.state, scrollTo: view.scrollSnapshot() };
  }

  /** What has changed meanwhile, as by a fix that reaches into several files, becomes a step that can be undone. */
  recall(doc: string, extensions: Extension): EditorViewConfig {
    if (!this.#left) return { doc, extensions };
    const state = EditorState.fromJSON(this.#left.state.toJSON(FIELDS), { extensions }, FIELDS);
    const before = state.doc.toString();
    if (before === doc) return { state, scrollTo: this.#left.scrollTo };
    return {
      state: state.update({ changes: editBetween(before, doc), annotations: isolateHistory.of("full") })
        .state,
    };
  }
}
