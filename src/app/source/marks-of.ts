import type { Message, Suspect } from "../../analysis/diagnosis.ts";
import { spansOf } from "../../analysis/presentation.ts";
import { type Span, sameSpan } from "../../syntax/span.ts";
import type { Place } from "../editor/marks.ts";

/** The compiler reports an unexpected end of file with an empty span, which could not be seen. */
export function visible<T extends Span>(source: string, span: T): T {
  if (span.from < span.to) return span;
  const to = source.slice(0, span.to).trimEnd().length;
  const lastCharacter = [...source.slice(Math.max(0, to - 2), to)].at(-1) ?? "";
  return { ...span, from: to - lastCharacter.length, to };
}

export const underlines = (source: string, messages: readonly Message[]): Message[] =>
  messages.map((message) => visible(source, message));

/** The two sides of a suspect's reason, and every span of a suspect that has several. */
export function placesOf(suspect: Suspect | undefined): Place[] {
  const sides = (["is", "needs"] as const).flatMap((role): Place[] => {
    const span = suspect?.reason?.[role]?.span;
    return span ? [{ ...span, role }] : [];
  });
  const unframed = (suspect?.also ? spansOf(suspect) : []).filter(
    (span) => !sides.some((side) => side.file === span.file && sameSpan(side, span)),
  );
  return [...sides, ...unframed.map((span): Place => ({ ...span, role: "is" }))];
}
