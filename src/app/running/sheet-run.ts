import { create, useStore } from "zustand";
import type { SessionOptions } from "../../analysis/running.ts";
import { isToken, lexemesOf } from "../../syntax/lexer.ts";
import { textOf } from "../../syntax/span.ts";
import { checkedPathsOf, isSameCode, type Subject, subjectOf } from "../engine/subject.ts";
import type { Draft } from "../formats/draft.ts";
import { isImplementation } from "../formats/paths.ts";
import { useScreen } from "../state/screen.ts";
import { useSheet } from "../state/sheet.ts";
import { useView } from "../state/show.ts";
import { type RunState, Toplevel } from "./toplevel.ts";

// Running the program in the editor. Nothing here happens until the user asks.

export const toplevel = new Toplevel();

export const useRun = <T>(select: (state: RunState) => T): T => useStore(toplevel.store, select);

/** A function that can be traced. `nth` tells local ones of the same name apart. */
export interface Traced {
  name: string;
  nth?: number;
}

interface Console {
  /** What was run last. */
  subject?: Subject;
  traced?: Traced;
  /** What has been entered at the prompt, oldest first. It lasts as long as the tab. */
  history: string[];
  /** What stands there now. */
  typed: string;
}

export const useConsole = create<Console>(() => ({ history: [], typed: "" }));

/** Where the recursive helpers inside definitions are named. */
export function localFunctionsIn(source: string): (Required<Traced> & { at: number })[] {
  const counts = new Map<string, number>();
  const tokens = [...lexemesOf(source)].filter(isToken);
  return tokens.flatMap((token, index) => {
    const [keyword, named] = [tokens[index - 1], tokens[index + 1]];
    const isLocal = keyword && keyword.from > 0 && source[keyword.from - 1] !== "\n";
    const name = isLocal && named && textOf(source, token) === "rec" ? textOf(source, named) : "";
    if (!named || !/^[a-z_]/.test(name)) return [];
    const nth = (counts.get(name) ?? 0) + 1;
    counts.set(name, nth);
    return { name, nth, at: named.from };
  });
}

function optionsFor(source: string): SessionOptions {
  const { traced } = useConsole.getState();
  const local =
    traced?.nth &&
    localFunctionsIn(source).find(({ name, nth }) => name === traced.name && nth === traced.nth);
  return { trace: traced && { name: traced.name, at: local ? local.at : undefined } };
}

/** The file of a project that Run runs: the open one, its implementation, or else the one that ran last. */
export function pathToRun(sheet: Draft): string | undefined {
  const paths = checkedPathsOf(sheet).filter(isImplementation);
  const wishes = [sheet.file?.replace(/(?<=\.ml)i$/i, ""), useConsole.getState().subject?.path];
  return wishes.find((wish) => wish && paths.includes(wish)) ?? paths[0];
}

const toRun = (): Subject => subjectOf(useSheet.getState(), pathToRun(useSheet.getState()));

/** Runs the program, and then anything given as if from the prompt. */
export function runProgram(...typed: string[]): void {
  const subject = toRun();
  const { source, path, files } = subject;
  useConsole.setState({ subject });
  useScreen.setState({ panel: "run" });
  void toplevel.run([source, ...typed], { ...optionsFor(source), path, files });
}

/** The prompt always sees the program as it stands, so one that has changed is run first. */
export function enter(typed: string): void {
  useConsole.setState(({ history }) => ({
    history: [...history.filter((each) => each !== typed), typed],
    typed: "",
  }));
  const { subject } = useConsole.getState();
  if (subject && isSameCode(subject, toRun()) && toplevel.holds(subject.source))
    void toplevel.evaluate(typed);
  else runProgram(typed);
}

/** Runs again, with all that was typed at the prompt, so that the calls show at once. */
export function trace(traced: Traced | undefined): void {
  useConsole.setState({ traced });
  runProgram(
    ...toplevel.store
      .getState()
      .entries.slice(1)
      .map(({ source }) => source),
  );
}

export function runOnShortcut(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || useScreen.getState().dialog) return;
  // The editor has its own use for these keys.
  event.preventDefault();
  event.stopPropagation();
  runProgram();
}

useSheet.subscribe(({ key }, before) => {
  if (key === before.key) return;
  void toplevel.clear();
  useConsole.setState({ traced: undefined, subject: undefined });
  if (useScreen.getState().panel === "run") useScreen.setState({ panel: "verdicts" });
});

// A lecture and practice have no Stop.
useView.subscribe(({ show }) => show && void toplevel.stop());
