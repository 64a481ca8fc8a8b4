import type { ReactNode } from "react";
import type { Kind } from "../../analysis/diagnosis.ts";
import { lessonOn } from "../../analysis/lessons.ts";
import { Prose } from "../controls/Prose.tsx";
import { Snippet } from "../running/Snippet.tsx";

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
          <Snippet {...example} name={`the ${label.toLowerCase()} example`} />
        </figure>
      ))}
    </section>
  );
}
