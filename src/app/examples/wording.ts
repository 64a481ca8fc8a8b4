import type { Trial } from "../../analysis/running.ts";
import type { Note } from "../editor/notes.ts";
import type { Tried } from "./trials.ts";

const oneLine = (text = ""): string => text.replace(/\s*\n\s*/g, " ").trim();

export function inWords({ status, actual, message }: Trial): string {
  if (status === "passed") return "passes";
  if (status === "failed")
    return actual === undefined ? oneLine(message) || "is false" : `got ${oneLine(actual)}`;
  return oneLine(
    message
      ?.replace(/^Error: /, "")
      .replace(/(?<!\.)\nHint: /, ". ")
      .replace(/`(\S+)`/g, "$1"),
  );
}

const MARKS: Record<Note["tone"], string> = { good: "✓", bad: "✗", plain: "" };

export const notesOf = ({ lines }: Tried): Note[] =>
  lines.map((line) => {
    const tone = line.status === "passed" ? "good" : line.status === "unchecked" ? "plain" : "bad";
    const text = tone === "good" ? MARKS.good : `${MARKS[tone]} ${inWords(line)}`.trim();
    return { from: line.from, to: line.to, text, tone, isTinted: true };
  });

export function scoreOf({ lines }: Tried): { text: string; tone: Note["tone"] } {
  const passed = lines.filter(({ status }) => status === "passed").length;
  const hasFailed = lines.some(({ status }) => status !== "passed" && status !== "unchecked");
  return {
    text: `${passed} of ${lines.length} pass`,
    tone: hasFailed ? "bad" : passed === lines.length ? "good" : "plain",
  };
}

export function trialsAloud(tried: Tried | undefined): string {
  if (!tried || tried.trouble) return "";
  const first = tried.lines.find(({ status }) => status !== "passed");
  return `Examples: ${scoreOf(tried).text}.${first ? ` ${first.text}: ${inWords(first)}` : ""}`;
}
