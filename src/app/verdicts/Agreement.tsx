import { Equal, EqualApproximately, EqualNot, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { Prose } from "../controls/Prose.tsx";
import type { Result } from "../state/engine.ts";
import { agreementOf, lineOf, nameOfError } from "./wording.ts";

interface Props {
  result: Result;
  error: DiagnosedError;
}

const ICONS = { agree: Equal, overlap: EqualApproximately, disagree: EqualNot } satisfies Record<
  string,
  LucideIcon
>;

/** The line above the two verdicts. Until the model has spoken, it holds the compiler's alone. */
export function Agreement({ result, error }: Props): ReactNode {
  const agreement = agreementOf(result, error);
  const Icon = agreement && ICONS[agreement.kind];
  return (
    <p className="headline">
      {Icon && <Icon size="1.6em" aria-hidden />}
      <span>
        <strong>{agreement?.headline ?? `${nameOfError(error)}.`}</strong>{" "}
        <Prose
          text={agreement?.detail ?? `The compiler stops on line ${lineOf(result.source, error.compiler)}.`}
        />
      </span>
    </p>
  );
}
