import { contains, lineMark, positionOf, type Span, shifted, textOf } from "./span.ts";

/** Code from a file, or some glue that belongs to none. */
export type Passage = { path: string; text: string; span: Span } | string;

interface Stretch extends Span {
  path: string;
  /** From an offset here to one in its file. */
  shift: number;
}

/** One file's text with passages of others set into it. Each stretch keeps its own line numbers. */
export class Joined {
  text = "";
  readonly #path: string;
  readonly #stretches: Stretch[] = [];

  constructor(
    path: string,
    text: string,
    insertions: readonly { at: number; passages: readonly Passage[] }[],
  ) {
    this.#path = path;
    let from = 0;
    for (const { at, passages } of insertions.toSorted((a, b) => a.at - b.at)) {
      if (at > from) this.#add({ path, text, span: { from, to: at } });
      for (const passage of passages) this.#add(passage);
      from = at;
    }
    this.#add({ path, text, span: { from, to: text.length } });
  }

  /** Where a span of the joined text stands in its own file. Nothing if it takes in any glue. */
  placeOf<T extends Span>(span: T): T | undefined {
    const stretch = this.#stretches.find((each) => contains(each, span));
    return (
      stretch && {
        ...shifted(span, stretch.shift),
        ...(stretch.path !== this.#path && { file: stretch.path }),
      }
    );
  }

  /** Where a span of the main file stands in the joined text. */
  spanFor<T extends Span>(span: T): T {
    const own = this.#stretches.findLast(
      ({ path, from, shift }) => path === this.#path && from + shift <= span.from,
    );
    return shifted(span, -(own?.shift ?? 0));
  }

  #add(passage: Passage): void {
    if (typeof passage === "string") {
      this.text += `\n${passage}`;
      return;
    }
    const { path, text, span } = passage;
    const { line, column } = positionOf(text, span.from);
    this.text += `\n${lineMark(path, line)}${" ".repeat(column)}`;
    const from = this.text.length;
    this.text += textOf(text, span);
    this.#stretches.push({ from, to: this.text.length, path, shift: span.from - from });
  }
}
