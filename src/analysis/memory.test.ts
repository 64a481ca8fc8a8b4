import { queryObjects } from "node:v8";
import { expect, test } from "vitest";
import { loadCompiler } from "../compiler/load.ts";
import { Checker } from "../project/checker.ts";
import { diagnosisOf } from "./diagnose.ts";
import { hoverAt } from "./hover.ts";
import { diagnosed } from "./testing.ts";

/** Each meets one of the compiler's global tables. */
const programsFor = (n: number): string[] => [
  `let r${n} = ref []\nlet x = r${n} + 1`,
  `module M${n} = struct let r = ref None end\nlet g x = Missing${n}.x`,
  `(** ${n} *)\nlet[@inline] f${n} (Some y) = let z = y in \`T${n} [@@deprecated]`,
  `type t = A${n}\nlet a = A${n}\ntype t = B\nlet b = (a = B`,
];

/** Every block of OCaml's is an array. They are counted after collecting garbage. */
const liveBlocks = (): number => queryObjects(Array, { format: "count" });

test("nothing of an edit is kept but in the checker's memory of results", async () => {
  const compiler = loadCompiler();
  async function edit(from: number, to: number): Promise<void> {
    const checker = new Checker(compiler);
    for (let n = from; n < to; n++) {
      for (const source of programsFor(n)) {
        await diagnosisOf({ source, expected: `val r${n} : 'a list ref` }, { checker }, "checked");
        await hoverAt({ checker }, { source }, 5);
      }
    }
  }
  await edit(100, 105);
  const before = liveBlocks();
  await edit(105, 125);
  expect(liveBlocks() - before).toBeLessThan(20);
});

test("that memory forgets old results", () => {
  const checker = new Checker(loadCompiler());
  const resultOf = (n: number): object =>
    checker.check(checker.compiler.initialScope, { kind: "let", text: `let a = ${n}`, tokens: [] });
  const first = resultOf(0);
  expect(resultOf(0)).toBe(first);
  for (let n = 1; n <= 2000; n++) resultOf(n);
  expect(resultOf(0)).not.toBe(first);
});

test("a weak variable has one name in a diagnosis, whatever was checked before", async () => {
  for (const name of ["r", "s"]) {
    const { definitions, compiler } = await diagnosed(
      `let q = ref []\nlet ${name} = ref []\nlet x = ${name} + 1`,
      {},
      "checked",
    );
    expect(definitions[1]?.signature).toBe(`val ${name} : '_weak2 list ref`);
    expect(compiler?.message).toContain("'weak2 list ref");
  }
});
