import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inRunner, natively } from "../../tools/running/sides.ts";
import { sharedRunner } from "./testing.ts";

const SAMPLES = new URL("samples/", import.meta.url);

function expectAsNative(source, mode) {
  const native = natively(source, mode);
  const own = inRunner(sharedRunner(), source, mode);
  expect(native.output + native.errors).not.toMatch(/^Error/m);
  expect(own.output).toBe(native.output);
  expect(own.status).toBe(native.status);
}

test.each(readdirSync(SAMPLES))("%s gets the output, answers and exit status of native OCaml", (file) => {
  const source = readFileSync(new URL(file, SAMPLES), "utf8");
  expectAsNative(source, "script");
  // The toplevel runs `at_exit` as it ends, where a session stays open.
  expectAsNative(source.replace(/^at_exit.*/m, ""), "toplevel");
});

test("long lists, sequences and chains keep their value and their order of evaluation", () => {
  const items = Array.from({ length: 400 }, (_, index) => index);
  const noisy = items.map((item) => `(print_int ${item}; ${item})`);
  expectAsNative(
    `let numbers = [${noisy.join("; ")}]
     let empties = [${items.map(() => "[]").join("; ")}]
     let () = ${items.map((item) => `print_int ${item}`).join("; ")}
     let sum = ${noisy.join(" + ")}
     let own = let ( + ) = ( - ) in ${noisy.slice(0, 40).join(" + ")}
     let pick n = ${items
       .slice(0, 200)
       .map((item) => `if n = ${item} then "${item}" else `)
       .join("")} "none"
     let picked = List.map pick [0; 199; 200]`,
    "toplevel",
  );
});
