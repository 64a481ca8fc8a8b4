import { describe, expect, test } from "vitest";
import { textOf } from "../syntax/span.ts";
import { drain, run, sharedRunner } from "./testing.ts";

const kindsOf = ({ phrases }) => phrases.map(({ outcome }) => outcome.kind);

function started(source, options) {
  const session = sharedRunner().start(options);
  session.submit(source);
  return session;
}

function typed(session, text) {
  session.submit(text);
  return drain(session);
}

describe("a file", () => {
  test("gives each phrase its span and answer, whatever its line ends and characters", () => {
    const source =
      '\uFEFF#!/usr/bin/env ocaml\r\n(* 🐫 *) let s = "é"\r\n;; String.length s;;\r\n"é", 1 + "é"';
    const { phrases, answers } = run(source);
    expect(phrases.map((phrase) => textOf(source, phrase))).toEqual([
      'let s = "é"',
      "String.length s",
      '"é", 1 + "é"',
    ]);
    expect(answers.slice(0, 2)).toEqual(['val s : string = "é"', "- : int = 2"]);
    expect(textOf(source, phrases[2].outcome.at)).toBe('"é"');
  });

  test("runs what checks around broken definitions, and never an older meaning of their names", () => {
    const result = run(`let min a b = a +. 1
let least = min 1 2
let twice = 2 * least
let first = List.hd []
let next = first + 1
let unclosed x = (x +
let used = unclosed 1
let fine = let min = max in min 1 2`);
    expect(kindsOf(result)).toEqual([
      "rejected",
      "skipped",
      "skipped",
      "raised",
      "skipped",
      "rejected",
      "skipped",
      "done",
    ]);
    expect(result.phrases[2].outcome.needs).toBe("least");
  });

  test("as a script, runs nothing if any of it does not parse", () => {
    const result = run('let () = print_string "ran"\nlet x = (', { isScript: true });
    expect([result.stdout, kindsOf(result)]).toEqual(["", ["rejected"]]);
  });

  test("keeps output with its phrase, also from Format, and joins a character that comes in pieces", () => {
    const session = started(
      'Format.printf "a";; print_char (Char.chr 195);; print_char (Char.chr 169); prerr_string "!"',
    );
    const events = [];
    for (let state = "running"; state === "running"; ) {
      const progress = session.advance();
      events.push(...progress.events.map((event) => event.text ?? event.kind));
      state = progress.state;
    }
    expect(events).toEqual([
      "started",
      "a",
      "finished",
      "started",
      "",
      "finished",
      "started",
      "é",
      "!",
      "finished",
    ]);
  });

  test("numbers weak type variables from 1 in every run, and no run settles another's", () => {
    expect(run("let r = ref [];; r := [1]").answers[0]).toBe("val r : '_weak1 list ref = {contents = []}");
    expect(run("let r = ref [];; r := ['a']").answers).toEqual([
      "val r : '_weak1 list ref = {contents = []}",
      "- : unit = ()",
    ]);
  });

  test("that is too deep for the compiler is refused, and the next run is sound", () => {
    const deep = `let x = ${"succ (".repeat(10_000)}0${")".repeat(10_000)}`;
    expect(run(deep).answers).toEqual([expect.stringContaining("nested too deeply")]);
    expect(kindsOf(run('let id x = x;; id 1, id "a";; 1 + "a"'))).toEqual(["done", "done", "rejected"]);
  });
});

describe("a session", () => {
  test("waits for a whole line, and for the end of the input", () => {
    const session = started('print_string "name? "; read_line ();; read_line ()');
    expect(drain(session)).toMatchObject({ stdout: "name? ", state: "waiting" });
    session.giveInput("Ad");
    expect(drain(session)).toMatchObject({ answers: [], state: "waiting" });
    session.giveInput("a\n");
    expect(drain(session)).toMatchObject({ answers: ['- : string = "Ada"'], state: "waiting" });
    session.endInput();
    expect(drain(session)).toMatchObject({ answers: ["Exception: End_of_file."], state: "idle" });
    expect(typed(session, 'Scanf.scanf " %d" succ').state).toBe("waiting");
    session.giveInput("41\n");
    expect(drain(session).answers).toEqual(["- : int = 42"]);
  });

  test("stops between two slices, and keeps its definitions, also when a new one fails at the prompt", () => {
    const session = started("let x = 1;; while true do () done;; let x = 2");
    for (let slice = 0; slice < 5; slice++) expect(session.advance().state).toBe("running");
    session.stop();
    expect(kindsOf(drain(session))).toEqual(["stopped"]);
    expect(kindsOf(typed(session, "let x = x +. 1."))).toEqual(["rejected"]);
    expect(typed(session, "x").answers).toEqual(["- : int = 1"]);
  });
});

describe("a trace", () => {
  const lines = (calls, depth = 0) =>
    calls.flatMap((call) => [
      `${" ".repeat(depth)}${call.arguments.join(" ")} = ${call.result ?? `raise ${call.raised}`}`,
      ...lines(call.calls, depth + 1),
    ]);
  const traced = (source, trace) =>
    run(source, { trace }).phrases.flatMap((phrase) => lines(phrase.trace?.calls ?? []));

  test("prints a polymorphic function's values at the types of each use", () => {
    const source = `let rec last ~or_else = function [] -> or_else | [x] -> x | _ :: rest -> last ~or_else rest
      let on_ints = last ~or_else:(-1)
      let _ = last ~or_else:None [None; Some 'a']
      let _ = List.map on_ints [[]]`;
    expect(traced(source, { name: "last" })).toEqual([
      "~or_else:None [None; Some 'a'] = Some 'a'",
      " ~or_else:None [Some 'a'] = Some 'a'",
      "~or_else:(-1) [] = -1",
    ]);
  });

  test("finds a local function by its place, and shows exceptions", () => {
    const source = `let f n = let go n = n in go n
      let g n = let rec go n = if n = 0 then raise Exit else go (n - 1) in go n
      let _ = f 5 + try g 1 with Exit -> 0`;
    expect(traced(source, { name: "go", at: source.indexOf("rec go") + 4 })).toEqual([
      "1 = raise Stdlib.Exit",
      " 0 = raise Stdlib.Exit",
    ]);
  });

  test("is cut after its limit, from where a loop needs no stack again", () => {
    const options = { trace: { name: "count" }, limits: { stack: 100_000 } };
    const [, { outcome, trace }] = run(
      "let rec count n = if n = 0 then 0 else count (n - 1);; count 100_000",
      options,
    ).phrases;
    expect([outcome.text, trace.isCut, trace.calls[0].result]).toEqual(["- : int = 0", true, "0"]);
  });
});
