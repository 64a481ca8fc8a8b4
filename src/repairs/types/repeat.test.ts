import { expect, test } from "vitest";
import { BLAME_BUDGET, examine } from "../../analysis/examine.ts";
import { checker } from "../../analysis/testing.ts";
import { checkFile } from "../../project/snapshot.ts";
import { applyEdits } from "../../syntax/span.ts";
import { isOfferable } from "../repair.ts";
import { repeatsOf } from "./repeat.ts";

const CHANGE = /«(.*?)¦(.*?)»/gs;

test.each([
  "let f () = let n = ref 1 in «n¦!n» + «n¦!n» * «n¦!n»",
  "let f a b = min«(a, b)¦ a b» + max«(a, 1)¦ a 1» + min«(2, b)¦ 2 b»",
  "let get (t : int list) i = List.nth t i\nlet f (t : int list) = get«¦ t» 0 + get«¦ t» 1 + get«¦ t» 2",
  "type v = I of int\ntype e = C of v | N\nlet f (e : e) = match e with «I 0¦C (I 0)» -> 0 | «I 1¦C (I 1)» -> 1 | _ -> 2",
])("one slip in several places is one repair: %j", async (marked) => {
  const source = marked.replace(CHANGE, "$1");
  const file = checkFile(checker, { text: source });
  const { typed, repairs } = await examine({ file, failure: file.failures[0] }, BLAME_BUDGET);
  const whole = (await repeatsOf(typed.whatIf, typed.evidence, repairs, 60)).filter(isOfferable);
  expect(whole.map(({ edits }) => applyEdits(source, edits))).toContain(marked.replace(CHANGE, "$2"));
});
