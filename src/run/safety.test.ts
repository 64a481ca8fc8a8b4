import fc from "fast-check";
import { expect, test } from "vitest";
import { library } from "#runner";
import { drain, run, sharedRunner } from "./testing.ts";

const LIMITS = { steps: 3_000_000, output: 1000, memory: 2 ** 20, stack: 100_000 };
const endOf = (source) => run(source, { limits: LIMITS }).phrases.at(-1).outcome;

test.each([
  ["steps", "let rec loop () = try loop () with _ -> while true do () done in loop ()"],
  ["steps", "let rec a = 1 :: a and b = 1 :: b in a = b"],
  ["steps", `Str.(string_match (regexp {|\\(a*\\)*b|}) (String.make 60 'a') 0)`],
  ["steps", "let b = Bytes.create 100_000 in while true do Bytes.fill b 0 100_000 'a' done"],
  ["output", 'while true do try print_string "again" with _ -> () done'],
  ["memory", "let rec grow l = grow (1 :: l) in grow []"],
  ["memory", 'let rec grow s = grow (s ^ s) in grow "a"'],
  ["memory", "Array.make 1_000_000_000_000 0"],
  ["memory", "let rec l = [||] :: l in Array.concat l"],
  ["memory", "let rec nest () = try nest () with effect _, _ -> () in nest ()"],
  ["memory", 'let out = open_out "f" in while true do output_string out "some text, again and again" done'],
])("ends at the limit of %s: %s", (limit, source) => {
  expect(endOf(source)).toMatchObject({ kind: "limit", limit });
});

test("endless recursion raises Stack_overflow, which a program can catch", () => {
  const endless = "let rec endless n = 1 + endless n in";
  expect(endOf(`${endless} endless 0`).text).toBe("Stack overflow during evaluation (looping recursion?).");
  expect(endOf(`${endless} try endless 0 with Stack_overflow -> -1`).text).toBe("- : int = -1");
});

test("an exception's own printer cannot flood the host", () => {
  const { text, exception } = endOf(
    "Printexc.register_printer (fun _ -> Some (String.make 500_000 'a')); raise Exit",
  );
  expect([text.length, exception.length]).toEqual([100_001, 100_001]);
});

test("garbage does not count against the limit of memory", () => {
  expect(endOf("for _ = 1 to 100 do ignore (List.init 1000 Fun.id) done").kind).toBe("done");
});

test("steps are counted alike however the input arrives, and output is kept up to its limit", () => {
  const source = "let a = read_line () in let b = read_line () in (a, b, Sys.time ())";
  const session = sharedRunner().start();
  session.submit(source);
  for (const character of "ab\ncd\n") {
    drain(session);
    session.giveInput(character);
  }
  expect(drain(session).answers).toEqual(run(source, { input: "ab\ncd\n" }).answers);
  expect(run('while true do print_string "abc" done', { limits: LIMITS }).stdout).toHaveLength(1000);
});

test.each([
  ['Sys.command "true"', "Other processes are not available"],
  ["Unix.(socket PF_INET SOCK_STREAM 0)", "Sockets and the network are not available"],
  ["Domain.(join (spawn ignore))", "Domains and threads are not available"],
  ['Unix.stat "."', "Unix.stat is not available"],
  ['open_in "package.json"', "No such file or directory"],
  ['Sys.getenv "PATH"', "Not_found"],
  ['external f : string -> unit = "caml_js_eval_string";; f "1"', "caml_js_eval_string is not available"],
  ['external f : unit -> unit = "constructor";; f ()', "constructor is not available"],
])("%s raises", (source, words) => {
  expect(endOf(source)).toMatchObject({ kind: "raised", exception: expect.stringContaining(words) });
});

test("no run sees what another did to a literal, the library or the files", () => {
  const source = `let text = "abc"
    let seen = (text, string_of_bool true, Sys.file_exists "f", Random.int 1000)
    let () = List.iter (fun s -> Bytes.set (Bytes.unsafe_of_string s) 0 'X') [text; string_of_bool true]
    let () = close_out (open_out "f")`;
  expect(run(source).answers).toEqual(run(source).answers);
});

test("any primitive, given any values, ends in an outcome and leaves the next run sound", () => {
  const names = Object.values(library).flatMap((unit) =>
    JSON.parse(unit).relocations.flatMap(([, kind, name]) => (kind === "primitive" ? [name] : [])),
  );
  const value = fc.constantFrom(
    "0",
    "3",
    "(-1)",
    "max_int",
    "1.5",
    '"text"',
    "[1; 2]",
    "succ",
    "stdout",
    "2L",
    "(ref 0)",
  );
  const call = fc.tuple(fc.constantFrom(...new Set(names)), fc.array(value, { minLength: 1, maxLength: 5 }));
  fc.assert(
    fc.property(call, ([name, values]) => {
      const type = [...values, ""].map((_, index) => `'a${index}`).join(" -> ");
      const { kind } = endOf(`external f : ${type} = "${name}";; Hashtbl.hash (f ${values.join(" ")})`);
      expect(["done", "raised", "crashed", "limit", "exited"]).toContain(kind);
    }),
    { seed: 1, numRuns: 80 },
  );
  for (const forged of [
    "(Obj.magic 1 : int -> int) 2",
    "(Obj.magic 1 : string)",
    "fst (fst (Obj.magic 0))",
  ]) {
    expect(endOf(forged).kind).toBe("crashed");
  }
  expect(endOf("List.rev [1; 2]").text).toBe("- : int list = [2; 1]");
});
