import { useEffect, useState } from "react";
import type { Diagnosis } from "../../analysis/diagnosis.ts";
import { countErrors } from "../engine/counts.ts";
import { checkAside } from "../engine/live.ts";
import type { Subject } from "../engine/subject.ts";
import type { Draft } from "../formats/draft.ts";

const DEBOUNCE_MS = 150;

/** Asks once a question has stopped changing. Nothing until the answer is to this very question. */
function useAnswer<Question, Answer>(
  question: Question | undefined,
  ask: (question: Question) => Promise<Answer>,
): Answer | undefined {
  const json = JSON.stringify(question);
  const [known, setKnown] = useState<{ json: string; answer: Answer }>();
  useEffect(() => {
    if (json === undefined) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const answer = await ask(JSON.parse(json));
      if (isWanted) setKnown({ json, answer });
    }, DEBOUNCE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [json, ask]);
  return known?.json === json ? known?.answer : undefined;
}

const verdictOn = (subject: Subject): Promise<Diagnosis | "failed"> =>
  checkAside(subject).catch(() => "failed");

/** The compiler's verdict on a text that is not in the editor. */
export const useCheckedAside = (subject: Subject | undefined): Diagnosis | "failed" | undefined =>
  useAnswer(subject, verdictOn);

async function unsoundOthers(draft: Draft): Promise<string[]> {
  const paths: string[] = [];
  for await (const [path, count] of countErrors(draft, checkAside, draft.file))
    if (count !== 0) paths.push(path);
  return paths;
}

const NONE: string[] = [];

/** Which of the `others` of a draft that is not in the editor do not check. */
export function useUnsoundOthers(draft: Draft | undefined): string[] | undefined {
  const paths = useAnswer(draft?.others && draft, unsoundOthers);
  return draft?.others ? paths : NONE;
}
