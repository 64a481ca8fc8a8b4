import type { ReactNode } from "react";
import { titleOf } from "../formats/program.ts";
import { editSheet, useSheet } from "../state/sheet.ts";

export function TitleField(): ReactNode {
  const title = useSheet((sheet) => sheet.title);
  const guessed = useSheet(titleOf);
  return (
    <input
      className="field seamless"
      aria-label="Program title"
      placeholder={guessed}
      spellCheck={false}
      value={title}
      onChange={({ target }) => editSheet({ title: target.value })}
    />
  );
}
