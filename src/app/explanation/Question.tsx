import type { ReactNode } from "react";
import type { Question as Asked } from "../../analysis/diagnosis.ts";
import { Prose } from "../controls/Prose.tsx";
import { editSheet, useSheet } from "../state/sheet.ts";

interface Props {
  question: Asked;
}

function answer(line: string): void {
  const { expected = "" } = useSheet.getState();
  editSheet({ expected: `${expected.trimEnd()}\n${line}`.trimStart() });
}

/** Two repairs are about as likely, and the student knows which was meant. */
export function Question({ question: { text, answers } }: Props): ReactNode {
  return (
    <fieldset className="question">
      <legend>
        <Prose text={text} />
      </legend>
      {answers.map(({ text, expected }) => (
        <button
          key={expected}
          type="button"
          className="button"
          title={expected}
          onClick={() => answer(expected)}
        >
          <span>
            <Prose text={text} />
          </span>
        </button>
      ))}
      <p className="aside">Your answer is added to the expected types.</p>
    </fieldset>
  );
}
