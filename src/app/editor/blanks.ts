import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { type Command, Decoration, EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { type Blank, blanksIn } from "../../syntax/blanks.ts";
import { sameSpan } from "../../syntax/span.ts";

// A blank is part of the text, so it outlives a reload and travels in a link. CodeMirror's own snippets do not,
// and cannot be spread over several edits.

/** What could fill the blank that begins at `from`. */
export interface Choices {
  from: number;
  names: readonly string[];
}

const blanksField = StateField.define<Blank[]>({
  create: ({ doc }) => blanksIn(doc.toString()),
  update: (blanks, { docChanged, newDoc }) => (docChanged ? blanksIn(newDoc.toString()) : blanks),
});

export const setChoices = StateEffect.define<Choices[]>();

const choicesField = StateField.define<Choices[]>({
  create: () => [],
  update: (choices, { changes, effects }) =>
    effects.find((effect) => effect.is(setChoices))?.value ??
    choices.map((each) => ({ ...each, from: changes.mapPos(each.from, 1) })),
});

function select(view: EditorView, blank: Blank | undefined): boolean {
  if (blank)
    view.dispatch({
      selection: { anchor: blank.from, head: blank.to },
      scrollIntoView: true,
      userEvent: "select",
    });
  return blank !== undefined;
}

/** Past the last blank, Tab moves the focus as usual. */
const selectNext: Command = (view) =>
  select(
    view,
    view.state.field(blanksField).find(({ from }) => from >= view.state.selection.main.to),
  );

const selectPrevious: Command = (view) =>
  select(
    view,
    view.state.field(blanksField).findLast(({ to }) => to < view.state.selection.main.from),
  );

function fill(view: EditorView, { from, to }: Blank, insert: string): void {
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input.complete",
  });
  view.focus();
  selectNext(view);
}

function choicesTooltip(state: EditorState): Tooltip | null {
  const blank = state.field(blanksField).find((each) => sameSpan(each, state.selection.main));
  const names = state.field(choicesField).findLast(({ from }) => from === blank?.from)?.names ?? [];
  if (!blank || names.length === 0) return null;
  return {
    pos: blank.from,
    create(view) {
      const dom = Object.assign(document.createElement("div"), {
        className: "cm-choices",
        role: "group",
        ariaLabel: "In scope",
      });
      const buttons = names.map((name) =>
        Object.assign(document.createElement("button"), {
          type: "button",
          textContent: name,
          onclick: () => fill(view, blank, name),
        }),
      );
      dom.append("In scope", ...buttons);
      return { dom };
    },
  };
}

const frame = Decoration.mark({ class: "cm-blank" });

/** Frames each `⟨type⟩`. A click or Tab selects one whole, so that typing replaces it, and shows its choices. */
export const blanks: Extension = [
  blanksField,
  choicesField,
  EditorView.outerDecorations.compute([blanksField], (state) =>
    Decoration.set(state.field(blanksField).map(({ from, to }) => frame.range(from, to))),
  ),
  showTooltip.compute([blanksField, choicesField, "selection"], choicesTooltip),
  keymap.of([{ key: "Tab", run: selectNext, shift: selectPrevious }]),
  EditorView.domEventHandlers({
    click(_, view) {
      const { empty, head } = view.state.selection.main;
      return (
        empty &&
        select(
          view,
          view.state.field(blanksField).find(({ from, to }) => from < head && head < to),
        )
      );
    },
  }),
];
