import { join } from "node:path";
import { eventsIn, type LoggedPhrase, logsIn } from "../logs/events.ts";
import { digest } from "../shared/digest.ts";
import { recordsIn } from "../shared/json-lines.ts";
import type { FoundFile } from "./source-file.ts";

const DEFINED_NAME = /^let (?:rec )?(\w+)/;
const PHRASE_END = /;;\n/;
/** Keeps the course's own test harness out, while a student's trial calls stay in. */
const TRIAL_CALL = /^let _ =/;

function problemsIn(clone: string): Set<string> {
  const pairs = recordsIn<{ problem: string }>(join(clone, "data/derived/sp14/pairs.json"));
  return new Set(Array.from(pairs, ({ problem }) => problem));
}

function* acceptedPhrases(log: string): Generator<Required<LoggedPhrase>> {
  const seen = new Set<string>();
  for (const { ocaml = [] } of eventsIn(log)) {
    for (const { min, ...phrase } of ocaml) {
      if (phrase.type !== "" || !min || seen.has(min)) continue;
      seen.add(min);
      yield { min, ...phrase };
    }
  }
}

/** Each accepted solution to a homework problem with what it needs, as the student typed it. */
export function readSp14(clone: string): FoundFile[] {
  const problems = problemsIn(clone);
  const files = new Map<string, FoundFile>();
  for (const log of logsIn(clone)) {
    const asTyped = new Map<string, string>();
    for (const phrase of acceptedPhrases(log)) {
      const printed = phrase.min
        .split(PHRASE_END)
        .map((each) => each.trim())
        .filter(Boolean);
      const last = printed.at(-1) ?? "";
      asTyped.set(last, phrase.in.trim());
      const names = printed.map((each) => DEFINED_NAME.exec(each)?.[1] ?? "");
      const problem = names.findLast((name) => problems.has(name));
      if (!problem || (problem !== names.at(-1) && !TRIAL_CALL.test(last))) continue;
      const text = printed.map((each) => `${(asTyped.get(each) ?? each).replace(/;$/, "; ")};;\n`).join("\n");
      const path = `${problem}/${digest(text)}.ml`;
      files.set(path, { origin: "sp14", project: "sp14", path, unit: `sp14/${problem}`, text });
    }
  }
  return [...files.values()];
}
