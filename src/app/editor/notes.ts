import type { Range } from "@codemirror/state";
import { Decoration, WidgetType } from "@codemirror/view";
import type { Span } from "../../syntax/span.ts";

/** A few words at the end of the line on which some code ends. */
export interface Note extends Span {
  text: string;
  tone: "plain" | "good" | "bad";
  /** The whole line takes on the tone. */
  isTinted?: boolean;
}

const LONGEST_NOTE = 80;

class NoteWidget extends WidgetType {
  readonly #note: Note;

  constructor(note: Note) {
    super();
    this.#note = note;
  }

  override eq(other: NoteWidget): boolean {
    return other.#note.text === this.#note.text && other.#note.tone === this.#note.tone;
  }

  toDOM(): HTMLElement {
    const { text, tone } = this.#note;
    const isLong = text.length > LONGEST_NOTE;
    return Object.assign(document.createElement("span"), {
      className: `cm-note ${tone}`,
      textContent: isLong ? `${text.slice(0, LONGEST_NOTE)}…` : text,
      title: isLong ? text : "",
    });
  }
}

export function noteDecorations(note: Note, line: Span): Range<Decoration>[] {
  const widget = Decoration.widget({ widget: new NoteWidget(note), side: 1 }).range(line.to);
  return note.isTinted
    ? [Decoration.line({ class: `cm-tint-${note.tone}` }).range(line.from), widget]
    : [widget];
}
