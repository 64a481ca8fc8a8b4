import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { activateHover, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { TypeHover } from "../../analysis/diagnosis.ts";
import { percent } from "../../analysis/presentation.ts";
import type { Span } from "../../syntax/span.ts";
import { marksField } from "./marks.ts";

export type TypeLookup = (source: string, offset: number) => Promise<TypeHover | undefined>;

interface Fact extends Span {
  label: string;
  text: string;
}

async function factsAt(state: EditorState, offset: number, typeAt: TypeLookup): Promise<Fact[]> {
  const { suspects, errors, warnings } = state.field(marksField);
  const isHere = ({ from, to }: Span): boolean => from <= offset && offset < to;
  const typed = await typeAt(state.doc.toString(), offset);
  // The number is that of the panel: a token's own blame only sets its shade.
  const narrowest = suspects
    .filter(isHere)
    .sort((a, b) => a.to - a.from - (b.to - b.from))
    .slice(0, 1);
  return [
    ...narrowest.map((suspect) => ({ ...suspect, label: "Suspect", text: percent(suspect.p) })),
    ...(typed ? [{ ...typed, label: "Type", text: typed.type }] : []),
    ...[...errors, ...warnings]
      .filter(isHere)
      .map((span) => ({ ...span, label: "Compiler", text: span.message })),
  ];
}

function listOf(facts: readonly Fact[]): HTMLElement {
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const list = element("dl", "");
  list.className = "cm-facts";
  for (const { label, text } of facts) list.append(element("dt", label), element("dd", text));
  return list;
}

/** Shows the suspect's probability, the type and the compiler's message under the pointer, or on Ctrl-I at the cursor. */
export function factsOnHover(typeAt: TypeLookup): Extension {
  const tooltip = hoverTooltip(
    async ({ state }, position, side) => {
      const facts = await factsAt(state, side < 0 ? position - 1 : position, typeAt);
      const [first] = facts;
      if (!first) return null;
      return { pos: first.from, end: first.to, above: true, create: () => ({ dom: listOf(facts) }) };
    },
    { hideOnChange: true },
  );
  const tellAtCursor = (view: EditorView): boolean => {
    const { from } = view.state.selection.main;
    const side = /\S/.test(view.state.sliceDoc(from, from + 1)) ? 1 : -1;
    activateHover(view, from, side, {
      tooltip,
      until: ({ docChanged, selection }) => docChanged || !!selection,
    });
    void factsAt(view.state, side < 0 ? from - 1 : from, typeAt).then((facts) => {
      const words = facts.map(({ label, text }) => `${label}: ${text}`).join(". ");
      view.dispatch({ effects: EditorView.announce.of(words || "Nothing is known here.") });
    });
    return true;
  };
  return [tooltip, Prec.high(keymap.of([{ key: "Mod-i", run: tellAtCursor }]))];
}
