import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { likelySuspects, spansOf } from "../../analysis/presentation.ts";
import { overlaps } from "../../syntax/span.ts";
import { Prose } from "../controls/Prose.tsx";
import { useFocusedSuspect } from "../state/focus.ts";
import { ModelLoading } from "./ModelLoading.tsx";
import { Suspects } from "./Suspects.tsx";

interface Props {
  source: string;
  error: DiagnosedError;
}

const UNREADABLE =
  "OCaml could not read this definition. The cause is at the underline, or somewhere before it.";
const UNKNOWN = "OCaml does not know this name here. Check its spelling, and that it is defined further up.";

/** Our own account of a syntax or scope error, in which the model has no part. */
export function PlainWords({ source, error }: Props): ReactNode {
  const words = useFocusedSuspect(error)?.reason?.is.text ?? error.hint;
  const suspects = likelySuspects(error);
  const addsPlaces = suspects.flatMap(spansOf).some((span) => span.file || !overlaps(span, error.compiler));
  return (
    <section className="verdict card padded stack" aria-label="Hint">
      <h2>In plain words</h2>
      <p>
        <Prose text={words ?? (error.status === "syntax-error" ? UNREADABLE : UNKNOWN)} />
      </p>
      {addsPlaces && <Suspects source={source} error={{ ...error, suspects }} />}
      <ModelLoading />
    </section>
  );
}
