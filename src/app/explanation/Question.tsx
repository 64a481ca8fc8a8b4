import type { ReactNode } from "react";
import type { Question as Asked } from "../../analysis/diagnosis.ts";
import { Prose } from "../controls/Prose.tsx";
import { focusEditor } from "../source/editor-commands.ts";
import { editSheet, useSheet } from "../state/sheet.ts";
import { useView } from "../state/show.ts";
import { chooseFile, subjectPath } from "../state/subject.ts";

interface Props {
  question: Asked;
}

function answer(line: string): void {
  const path = subjectPath();
  if (path) chooseFile(path);
  editSheet({ expected: `${useSheet.getState().expected.trimEnd()}\n${line}`.trimStart() });
  // The question is about to go, and the keyboard's place should not go with it.
  requestAnimationFrame(focusEditor);
}

/** Two repairs are about as likely, and the student knows which was meant. */
export function Question({ question: { text, answers } }: Props): ReactNode {
  // In practice the expected types are part of the exercise.
  const isPractice = useView(({ show }) => show?.mode === "practice");
  if (isPractice) return null;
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
