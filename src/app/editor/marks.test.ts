import { EditorState } from "@codemirror/state";
import { describe, expect, it } from "vitest";
import { marks, marksField, setMarks } from "./marks.ts";

const marked = EditorState.create({ doc: "one two three", extensions: marks }).update({
  effects: setMarks.of({
    errors: [{ from: 4, to: 13, message: "" }],
    blame: [
      { from: 0, to: 3, p: 0.9 },
      { from: 8, to: 13, p: 0.6 },
    ],
  }),
}).state;

describe("marks", () => {
  it("follow an edit, except the blame of the token that was edited", () => {
    const { blame, errors } = marked.update({ changes: { from: 1, insert: "xx" } }).state.field(marksField);
    expect(blame).toEqual([{ from: 10, to: 15, p: 0.6 }]);
    expect(errors).toMatchObject([{ from: 6, to: 15 }]);
  });

  it("go when their text is replaced", () => {
    const replaced = marked.update({ changes: { from: 0, to: 13, insert: "something else" } }).state;
    expect(replaced.field(marksField)).toMatchObject({ errors: [], blame: [] });
  });

  it("stay when only another kind is set", () => {
    const { blame } = marked.update({ effects: setMarks.of({ errors: [] }) }).state.field(marksField);
    expect(blame).toHaveLength(2);
  });
});
