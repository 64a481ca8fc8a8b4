import fc from "fast-check";
import { expect, test } from "vitest";
import { checker } from "../analysis/testing.ts";
import { statusOf } from "../compiler/status.ts";
import { checkFile } from "../project/snapshot.ts";
import { applyEdits } from "../syntax/span.ts";
import { repairsWithoutTypes } from "./advise.ts";
import { filled } from "./blanks.ts";
import { isOfferable } from "./repair.ts";

const SOUND = `type shape = Dot | Box of int * int
(* Sums the areas. *)
let rec total shapes =
  match shapes with
  | [] -> 0
  | Dot :: rest -> total rest
  | Box (w, h) :: rest ->
    let area = w * h in
    if area > 0 then area + total rest else total rest
let () =
  for i = 1 to 2 do
    Printf.printf "%d" (total [Box (i, 2); Dot])
  done
`;

test("whichever token is lost or doubled, a fix removes its error and keeps the comments", () => {
  const tokens = checker.compiler.tokens(SOUND);
  const countOf = (source: string, status: string): number =>
    checkFile(checker, { text: source }).failures.filter((failure) => statusOf(failure) === status).length;
  let fixes = 0;
  const holds = fc.property(fc.constantFrom(...tokens), fc.boolean(), (token, isDoubled) => {
    const broken = applyEdits(SOUND, [{ ...token, insert: isDoubled ? `${token.text} ${token.text}` : "" }]);
    const file = checkFile(checker, { text: broken });
    for (const failure of file.failures.filter((each) => statusOf(each) !== "type-error")) {
      for (const { edits } of repairsWithoutTypes({ file: file, failure }).filter(isOfferable)) {
        const fixed = applyEdits(broken, filled(edits));
        const isSyntax = statusOf(failure) === "syntax-error";
        expect(countOf(fixed, "syntax-error")).toBeLessThanOrEqual(
          countOf(broken, "syntax-error") - Number(isSyntax),
        );
        expect(fixed).toContain("(* Sums the areas. *)");
        expect(applyEdits(broken, edits)).not.toMatch(/failwith|assert|Obj\.magic/);
        fixes++;
      }
    }
  });
  fc.assert(holds, { seed: 3, numRuns: 60 });
  expect(fixes).toBeGreaterThan(20);
}, 120_000);
