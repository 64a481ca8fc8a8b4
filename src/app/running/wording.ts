import type { Outcome } from "../../analysis/running.ts";
import type { Note } from "../editor/notes.ts";
import type { RunState } from "./toplevel.ts";
import type { Entry } from "./transcript.ts";

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ").trim();

/** What stands beside a phrase in the editor: a value, a function's type, or what went wrong. */
function inBrief(outcome: Outcome): string {
  const text = oneLine(outcome.text);
  if (outcome.kind === "raised") return `raises ${oneLine(outcome.exception)}`;
  if (outcome.kind === "rejected" || outcome.kind === "skipped") return "not run";
  if (outcome.kind !== "done") return text.replaceAll("`", "");
  const [, type, value] = /^(?:val \S+|val \( \S+ \)|-) : (.*?) = (.*)$/.exec(text) ?? [];
  if (value === undefined || (type === "unit" && text.startsWith("-"))) return "";
  if (/\nval /.test(outcome.text)) return text;
  return value === "<fun>" ? `: ${type}` : `= ${value}`;
}

export const notesOf = ({ phrases }: Entry): Note[] =>
  phrases.flatMap(({ from, to, outcome }): Note[] => {
    const text = outcome && inBrief(outcome);
    const isFine = /^(done|exited|stopped|rejected|skipped)$/.test(outcome?.kind ?? "");
    return text ? [{ from, to, text, tone: isFine ? "plain" : "bad" }] : [];
  });

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** How the latest entry is doing. */
export function statusOf({ status, entries, wasStopped, trouble }: RunState): string {
  if (status !== "idle")
    return { loading: "Starting…", running: "Running…", waiting: "Waiting for input" }[status];
  if (wasStopped || trouble) return "Stopped";
  const kinds = entries.at(-1)?.phrases.map(({ outcome }) => outcome?.kind);
  if (!kinds) return "Not run yet";
  const count = (...wanted: Outcome["kind"][]): number =>
    kinds.filter((kind) => kind && wanted.includes(kind)).length;
  if (count("limit", "crashed") > 0) return "Ended early";
  const remarks = [
    count("raised") && counted(count("raised"), "exception"),
    count("rejected", "skipped") && `${counted(count("rejected", "skipped"), "phrase")} not run`,
  ].filter(Boolean);
  return remarks.length > 0 ? `Finished, with ${remarks.join(" and ")}` : "Finished";
}

const LONGEST_ALOUD = 300;

/** The status, with the latest output and value, for a screen reader. */
export function runAloud(state: RunState): string {
  const { output = [], outcome } = state.entries.at(-1)?.phrases.at(-1) ?? {};
  if (state.entries.length === 0) return "";
  if (state.status === "running") return statusOf(state);
  return `${statusOf(state)}. ${output.at(-1)?.text.slice(-LONGEST_ALOUD) ?? ""} ${outcome?.text.slice(0, LONGEST_ALOUD) ?? ""}`;
}
