import type { ReactNode } from "react";
import type { Kind } from "../../analysis/diagnosis.ts";
import { type Example, lessonOn } from "../../analysis/lessons.ts";
import { Prose } from "../controls/Prose.tsx";

function marked({ code, marks }: Example): ReactNode {
  const pieces = marks.flatMap(({ from, to }, index) => [
    code.slice(marks[index - 1]?.to ?? 0, from),
    <mark key={from}>{code.slice(from, to)}</mark>,
  ]);
  return [...pieces, code.slice(marks.at(-1)?.to ?? 0)];
}

export function LessonCard({ kind }: { kind: Kind }): ReactNode {
  const { title, rule, wrong, right } = lessonOn(kind);
  return (
    <section className="short-lesson stack" aria-label="Lesson">
      <h3>
        <Prose text={title} />
      </h3>
      <p>
        <Prose text={rule} />
      </p>
      {Object.entries({ Wrong: wrong, Right: right }).map(([label, example]) => (
        <figure key={`${kind} ${label}`} className={label.toLowerCase()}>
          <figcaption>{label}</figcaption>
          <pre>{marked(example)}</pre>
        </figure>
      ))}
    </section>
  );
}
