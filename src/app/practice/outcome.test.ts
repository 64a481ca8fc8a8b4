import { describe, expect, it } from "vitest";
import { diagnosed } from "../../analysis/testing.ts";
import type { Program } from "../formats/program.ts";
import { EXAMPLES } from "../gallery/gallery.ts";
import { afterExamples, outcomeOf } from "./outcome.ts";

/** The kind of outcome, or why the exercise was evaded. */
async function judged({ source, expected, repair }: Omit<Program, "title">, edited: string): Promise<string> {
  const check = (text: string) => diagnosed(text, { expected }, "checked");
  const exercise = {
    source,
    original: await check(source),
    answer: repair ? await check(repair) : undefined,
  };
  const outcome = outcomeOf(exercise, await check(edited));
  return outcome.kind === "evaded" ? outcome.why : outcome.kind;
}

const HALF = "let half x = x /. 2";
const MISSPELT = "let lenght l = List.length l\nlet n = length []";

it.each([
  [HALF, HALF, "failing"],
  [HALF, "let half x = x /. 2.0", "repaired"],
  [HALF, "let two = 2.0\nlet half x = x /. two", "repaired"],
  [HALF, "let halve x = x /. 2.0", "`half` is no longer defined"],
  [HALF, `(* ${HALF} *)`, "`half` is no longer defined"],
  [HALF, 'let half x = failwith "later"', "`half` is only a stub"],
  [HALF, "let half x = assert false", "`half` is only a stub"],
  [HALF, 'let half x = raise (Failure "TODO")', "`half` is only a stub"],
  [HALF, 'let todo _ = failwith ""\nlet half x = todo x', "`todo` is only a stub"],
  ["let f x = x + 1\nlet y = f 1.0", "let f x = x + 1", "`y` is no longer defined"],
  ["let n = 1\nlet () = print_string n", "let n = 1", "The code with the mistake is gone"],
  ["let n = 1\nlet () = print_string n", "let n = 1\nlet () = print_int n", "repaired"],
  [`let rest _ = failwith ""\n${HALF}`, `let rest _ = failwith ""\n${HALF}.`, "repaired"],
  [MISSPELT, MISSPELT.replace("lenght", "length"), "repaired"],
  ["let f x =\nlet y = x + 1\nlet z = y in z", "let f x =\nlet y = x + 1 in\nlet z = y in z", "repaired"],
  ["let one = 1", "let one = 1", "sound"],
])("judges %j, edited to %j", async (source, edited, outcome) => {
  expect(await judged({ source }, edited)).toContain(outcome);
});

it("requires what the expected types name, even if the exercise never defined it", async () => {
  const program = { source: "let halve x = x / 2", expected: "val half : int -> int" };
  expect(await judged(program, program.source)).toContain("`half` is expected");
  expect(await judged(program, "let half x = x / 2")).toBe("repaired");
});

it("does not require what the author's own repair removes", async () => {
  const repair = "let n = 1 + 2";
  expect(await judged({ source: "let m = 2.0\nlet n = 1 + m", repair }, repair)).toBe("repaired");
});

it.each(EXAMPLES)("accepts the gallery's repair of $title, also without knowing it", async (example) => {
  expect(await judged({ ...example, repair: undefined }, example.repair)).toBe("repaired");
});

describe("a repair that type-checks", () => {
  const tried = (...trials) => ({
    lines: trials.map((trial, index) => ({ text: `f ${index} = 0`, ...trial })),
  });
  const [passed, failed] = [{ status: "passed" }, { status: "failed", actual: "7" }];

  it("must pass the examples, and end on them", () => {
    expect(afterExamples(tried(passed, passed))).toEqual({ kind: "repaired" });
    expect(afterExamples(tried(passed, failed)).why).toBe("It fails `f 1 = 0`: got `7`");
    expect(afterExamples(tried({ status: "limit" })).why).toBe("It does not come to an end on `f 0 = 0`.");
  });

  it("is not held to an example that the author's repair fails", () => {
    expect(afterExamples(tried(passed, failed), tried(passed, failed)).kind).toBe("repaired");
  });

  it("is not judged if the examples could not be run", () => {
    expect(afterExamples({ lines: [], trouble: "No runner." }).kind).toBe("unjudged");
  });
});
