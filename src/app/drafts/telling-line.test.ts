import { expect, it } from "vitest";
import { draftOf } from "../formats/draft.ts";
import { tellingLine } from "./telling-line.ts";

it("tells drafts of one title apart by a line, and adds nothing to others", () => {
  const all = [
    { title: "hw.ml", source: "let a = 1\nlet b = 2" },
    { title: "hw.ml", source: "let a = 1\n  let b = 3" },
    { title: "other.ml", source: "let a = 1\nlet b = 4" },
  ].map((program) => draftOf(program));
  expect(all.map((draft) => tellingLine(draft, all))).toEqual(["let b = 2", "let b = 3", undefined]);
});
