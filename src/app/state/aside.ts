import { useEffect, useState } from "react";
import type { Diagnosis } from "../../analysis/diagnosis.ts";
import { checkAside } from "../engine/live.ts";
import { withPlainBreaks } from "../formats/draft.ts";

const DEBOUNCE_MS = 150;

interface Answer {
  source: string;
  expected: string;
  verdict: Diagnosis | "failed";
}

/** The compiler's verdict on a text that is not in the editor. Nothing until it is known for this very text. */
export function useCheckedAside(source: string | undefined, expected = ""): Answer["verdict"] | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (source === undefined) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const request = { source: withPlainBreaks(source), expected: withPlainBreaks(expected) };
      const verdict = await checkAside(request).catch(() => "failed" as const);
      if (isWanted) setAnswer({ source, expected, verdict });
    }, DEBOUNCE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source, expected]);
  return answer?.source === source && answer?.expected === expected ? answer.verdict : undefined;
}
