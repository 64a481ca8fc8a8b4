import { type ChangeDesc, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Blame, Message } from "../../analysis/diagnosis.ts";
import type { Span } from "../../syntax/span.ts";
import { type Note, noteDecorations } from "./notes.ts";

/** A framed piece of code: the two sides of a reason, or a guess and its answer in practice. */
export interface Place extends Span {
  role: "is" | "needs" | "guess" | "cause";
}

export interface Marks {
  /** Underlined with a wave. */
  errors: readonly Message[];
  /** Underlined with dots. */
  warnings: readonly Message[];
  /** Shaded, the more the likelier. */
  blame: readonly Blame[];
  /** Not drawn: the hover tells their probabilities. */
  suspects: readonly Blame[];
  places: readonly Place[];
  /** Results of running, after the code that gave them. */
  notes: readonly Note[];
  /** Tokens with less blame are not shaded. */
  threshold: number;
}

export const NO_MARKS: Marks = {
  errors: [],
  warnings: [],
  blame: [],
  suspects: [],
  places: [],
  notes: [],
  threshold: 0.5,
};

/** Replaces the kinds of mark that it names. The others stay. */
export const setMarks = StateEffect.define<Partial<Marks>>();

function moved<T extends Span>(spans: readonly T[], changes: ChangeDesc): T[] {
  return spans
    .map((span) => ({ ...span, from: changes.mapPos(span.from, 1), to: changes.mapPos(span.to, -1) }))
    .filter(({ from, to }) => from < to);
}

/** Marks follow the text until fresh ones come. Only a token that is itself edited loses its blame. */
export const marksField = StateField.define<Marks>({
  create: () => NO_MARKS,
  update(before, { changes, docChanged, effects }) {
    let marks = before;
    if (docChanged) {
      const isIntact = ({ from, to }: Span): boolean => !changes.touchesRange(from, to);
      marks = {
        threshold: marks.threshold,
        errors: moved(marks.errors, changes),
        warnings: moved(marks.warnings, changes),
        blame: moved(marks.blame.filter(isIntact), changes),
        suspects: moved(marks.suspects.filter(isIntact), changes),
        places: moved(marks.places.filter(isIntact), changes),
        notes: moved(marks.notes.filter(isIntact), changes),
      };
    }
    for (const effect of effects) if (effect.is(setMarks)) marks = { ...marks, ...effect.value };
    return marks;
  },
});

function layer(decorate: (marks: Marks) => [Span, Decoration][]): Extension {
  return EditorView.decorations.compute([marksField], (state): DecorationSet => {
    const ranges = decorate(state.field(marksField)).flatMap(([{ from, to }, mark]): Range<Decoration>[] =>
      from < to && to <= state.doc.length ? [mark.range(from, to)] : [],
    );
    return Decoration.set(ranges, true);
  });
}

const error = Decoration.mark({ class: "cm-compiler-error" });
const warning = Decoration.mark({ class: "cm-compiler-warning" });
const shade = (p: number): Decoration =>
  Decoration.mark({ class: "cm-blame", attributes: { style: `--p: ${p}`, "data-p": String(p) } });

/** Shows the marks that `setMarks` gives. Later layers wrap earlier ones, so no token splits an underline. */
export const marks: Extension = [
  marksField,
  EditorView.decorations.compute([marksField], (state) => {
    const notes = state.field(marksField).notes.filter(({ to }) => to <= state.doc.length);
    return Decoration.set(
      notes.flatMap((note) => noteDecorations(note, state.doc.lineAt(note.to))),
      true,
    );
  }),
  layer(({ blame, threshold }) =>
    blame.filter(({ p }) => p >= threshold).map((token) => [token, shade(token.p)]),
  ),
  layer(({ places }) => places.map((place) => [place, Decoration.mark({ class: `cm-place-${place.role}` })])),
  layer(({ errors, warnings }) => [
    ...errors.map((span): [Span, Decoration] => [span, error]),
    ...warnings.map((span): [Span, Decoration] => [span, warning]),
  ]),
];
